import type {KeyName} from './state.ts';

/** More would not fit the smallest window. */
const mostPadColumns = 13;

/** The keys to a row of the letter pad. Its rows are evened out, so that Spanish does not leave Z alone on a third. */
export function padColumnsOf(alphabet: string, most = mostPadColumns): number {
  const {length} = [...alphabet];
  return Math.ceil(length / Math.ceil(length / most));
}

export function wrapAround(index: number, count: number): number {
  return ((index % count) + count) % count;
}

export function directionOf(key: KeyName): number {
  return key === 'up' || key === 'left' ? -1 : 1;
}

/** In a grid laid out in runs (rows or columns) of one length, steps to the same place in the next or previous run. */
export function acrossRuns(index: number, count: number, runLength: number, direction: number): number {
  const run = wrapAround(Math.floor(index / runLength) + direction, Math.ceil(count / runLength));
  return Math.min(run * runLength + (index % runLength), count - 1);
}
