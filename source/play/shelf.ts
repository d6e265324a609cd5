import type {Entry} from '../engine/entry.ts';
import type {Messages} from '../messages/messages.ts';

export type NewList = {
  readonly name: string;
  readonly entries: readonly Entry[];
  readonly language: string | null;
};

/** The lists in the data folder. Each function throws an error that can be shown as it is. */
export type Shelf = {
  /** The name that a file will have here, whether that is taken, and whether it is taken by that very file. */
  readonly placeFor: (
    original: string,
    say: Messages,
  ) => {name: string; isTaken: boolean; isOriginal: boolean};
  /** Gives the `file` that its subjects will have. A name that is taken gets a number, unless it `replaces`. */
  readonly save: (list: NewList, replaces: boolean, say: Messages) => string;
};
