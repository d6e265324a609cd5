import {runGame as run} from '../../../source/ui/run.tsx';
import {yogaLoaded} from './yoga.ts';

/** Starts the game once Yoga has loaded, which the real Yoga waits for as it is imported. */
export const runGame: typeof run = async (...args) => {
  await yogaLoaded;
  return run(...args);
};
