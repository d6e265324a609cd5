import {runGame as run} from '../../../source/ui/run.tsx';
import {yogaLoaded} from './yoga.ts';

export const runGame: typeof run = async (...args) => {
  await yogaLoaded;
  return run(...args);
};
