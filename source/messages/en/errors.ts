import {count} from './grammar.ts';

export const errors = {
  /** Why a file could not be used. Each ends another sentence. */
  causes: {
    denied: 'permission denied',
    readOnly: 'the disk is read-only',
    full: 'the disk is full',
    folderInTheWay: 'a folder is in the way',
    fileInTheWay: 'a file is in the way',
  },
  cannotWrite: (cause: string): string => `The output cannot be written: ${cause}.`,
  historyUnreadable: (path: string, cause: string): string =>
    `${path}: cannot be read (${cause}). Mend that, or set WORD_KRAKEN_HOME to another folder.`,
  historyUnsaved: (cause: string): string => `Your history cannot be saved: ${cause}.`,
  notAFile: (name: string): string => `${name}: is not an ordinary file.`,
  listNotice: (skipped: number, path: string): string =>
    `${skipped > 0 ? `${count(skipped, {one: '# line was', other: '# lines were'})} skipped` : 'The layout was guessed'}. See: word-kraken check "${path}"`,
  unnamedList: 'My list',
};
