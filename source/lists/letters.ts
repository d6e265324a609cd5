export {withLetters} from './reading.ts';
