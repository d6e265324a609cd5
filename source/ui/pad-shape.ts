import {padColumnsOf} from '../app/cursor.ts';
import type {Density} from './density.ts';

export type PadShape = {
  /** The keys to a row, and the columns of each. */
  readonly across: number;
  readonly keyWidth: number;
  readonly hasFrames: boolean;
  readonly width: number;
  readonly height: number;
};

/** A framed key is three rows high. */
export const keyHeight = 3;

/** What the rest of a round needs, with the least of a picture. */
const otherRows = 18;

/** More keys to a row would leave no room beside the pad for the lives. */
const mostAcross = 15;

export function padShape({columns, rows, isLarge, keyWidth}: Density, alphabet: string): PadShape {
  const shape = (across: number, keyWidth: number, hasFrames: boolean): PadShape => {
    const height = Math.ceil([...alphabet].length / across) * (hasFrames ? keyHeight : 1);
    return {across, keyWidth, hasFrames, width: across * keyWidth, height};
  };
  const framed = shape(
    padColumnsOf(alphabet, Math.min(mostAcross, Math.floor(columns / keyWidth))),
    keyWidth,
    true,
  );
  return isLarge && framed.height + otherRows <= rows ? framed : shape(padColumnsOf(alphabet), 3, false);
}
