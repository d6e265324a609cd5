export {describeReading} from './describe.ts';
