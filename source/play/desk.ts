import type {Messages} from '../messages/messages.ts';

export type Folder = {
  readonly path: string;
  readonly parent: string | null;
  /** Files first, then folders. */
  readonly entries: ReadonlyArray<{readonly name: string; readonly path: string}>;
};

/** The player's own files, outside the data folder. Each function throws an error that can be shown as it is. */
export type Desk = {
  /** Takes a path as a person types it or drops it. It gives the folder there, or the file's full path. */
  readonly open: (typed: string, from: string, say: Messages) => Folder | string;
  /** The system's own way to choose a file, which takes the place of browsing. Null if none was chosen. */
  readonly pick?: () => Promise<string | null>;
  /** The one true path of a file; undefined if there is none there. It never throws. */
  readonly placeOf: (path: string) => string | undefined;
  readonly read: (path: string, say: Messages) => Uint8Array;
  /** Gives a sentence that says where the file went. A name that is taken gets a number, unless it `replaces`. */
  readonly save: (name: string, content: string | Uint8Array, say: Messages, replaces?: boolean) => string;
};
