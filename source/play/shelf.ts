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
  /** Puts a changed list in the place of a file, as the same list. It gives the `file` that it now has. */
  readonly edit: (file: string, list: NewList, say: Messages) => string;
  readonly remove: (file: string, say: Messages) => void;
  /** Where a file goes when it is changed or removed, if the game did not write it. It is never destroyed. */
  readonly refugeOf: (file: string) => string | undefined;
};

/** Without the characters that Windows forbids, or a start that would hide the file. */
export function safeFileName(name: string, say: Messages): string {
  return name.replace(/[<>:"/\\|?*]+|^[.~]+/g, ' ').trim() || say.errors.unnamedList;
}
