import type {KeyName} from './state.ts';

export function wrapAround(index: number, count: number): number {
  return ((index % count) + count) % count;
}

export function directionOf(key: KeyName): number {
  return key === 'up' || key === 'left' ? -1 : 1;
}

/**
 * In a grid laid out in runs (rows or columns) of one length, steps to the same place in the next or previous run.
 * With runs of one, that is the next or previous item.
 */
export function moved(index: number, count: number, runLength: number, arrow: KeyName): number {
  const run = wrapAround(Math.floor(index / runLength) + directionOf(arrow), Math.ceil(count / runLength));
  return Math.min(run * runLength + (index % runLength), count - 1);
}
