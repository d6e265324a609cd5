import type {Density, WindowSize} from './density.ts';

/** `across` is the keys to a row. A key of more than one row has a frame. */
type PadShape = {
  readonly across: number;
  readonly key: WindowSize;
  readonly width: number;
  readonly height: number;
};

const bareKey: WindowSize = {columns: 3, rows: 1};

/** The rest of a round needs this many rows for each row of one key, with the least of a picture. */
const restPerRow = 6;

/** More keys to a row would leave no room beside the pad for the lives. */
const mostAcross = 15;

/** More would not fit the smallest window. */
const mostBare = 13;

/** The largest keys that leave room for the rest of the round. */
export function padShape({columns, rows, keySizes}: Density, alphabet: string): PadShape {
  const {length} = [...alphabet];
  function shape(key: WindowSize, most: number): PadShape {
    // The rows are evened out, so that Spanish does not leave Z alone on a third.
    const down = Math.ceil(length / most);
    const across = Math.ceil(length / down);
    return {across, key, width: across * key.columns, height: down * key.rows};
  }
  const framed = keySizes.map((key) => shape(key, Math.min(mostAcross, Math.floor(columns / key.columns))));
  return framed.find(({height, key}) => height + restPerRow * key.rows <= rows) ?? shape(bareKey, mostBare);
}
