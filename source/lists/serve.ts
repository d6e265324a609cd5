export {findAtOnce, serve} from './guard.ts';
