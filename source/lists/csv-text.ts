export {csvOf} from './clean-csv.ts';
