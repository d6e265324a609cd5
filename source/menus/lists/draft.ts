import type {ReadOptions} from '../../lists/layout.ts';
import type {Reading} from '../../lists/reading.ts';
import type {Next} from '../../play/step.ts';

/** A file on its way to the menu or into a game, with what the player has said about how to read it. */
export type Draft = {
  readonly path: string;
  readonly options: ReadOptions;
  /** The last reading that worked. */
  readonly reading?: Reading;
  /** The first choice. `again` returns to the preview, with a problem to show. */
  readonly use: 'add' | 'play';
  readonly done: (reading: Reading, options: ReadOptions, again: (problem?: string) => Next) => Next;
  readonly back: Next;
};

/** Reads the file again with these changes, and returns to the preview. */
export type Change = (changes: ReadOptions) => Next;
