import type {Entry} from '../engine/entry.ts';
import type {Reading, ReadOptions} from '../lists/read-list.ts';
import type {Messages} from '../messages/messages.ts';

export type Folder = {
  readonly path: string;
  readonly parent: string | null;
  /** Lists first, then folders. */
  readonly entries: ReadonlyArray<{readonly name: string; readonly path: string}>;
};

export type NewList = {
  /** The file that it was read from, which is never written to. */
  readonly original: string;
  readonly entries: readonly Entry[];
  readonly language: string | null;
};

/** The disk, as "Add a list" needs it. Each function throws an error that can be shown as it is. */
export type ListFiles = {
  /** Takes a path as a person types it or a terminal drops it. It gives the folder there, or the file's full path. */
  readonly open: (typed: string, from: string, say: Messages) => Folder | string;
  readonly read: (path: string, options: ReadOptions, say: Messages) => Promise<Reading>;
  /** The name that it will have on the menu, whether that is taken, and whether the list there may be replaced. */
  readonly placeFor: (
    original: string,
    say: Messages,
  ) => {name: string; isTaken: boolean; isOriginal: boolean};
  /** Gives the name that it was saved under: a numbered one if its own is taken, unless it `replaces`. */
  readonly save: (list: NewList, replaces: boolean, say: Messages) => string;
};
