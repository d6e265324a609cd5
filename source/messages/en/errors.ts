export const errors = {
  /** Why a file could not be used. Each ends another sentence. */
  causes: {
    denied: 'permission denied',
    readOnly: 'the disk is read-only',
    full: 'there is no room left',
    folderInTheWay: 'a folder is in the way',
    fileInTheWay: 'a file is in the way',
    notAFile: 'it is not an ordinary file',
    noHome: 'there is no home folder, so set WORD_KRAKEN_HOME',
  },
  cannotWrite: (cause: string): string => `The output cannot be written: ${cause}.`,
  historyUnreadable: (path: string, cause: string): string =>
    `${path}: cannot be read (${cause}). Mend that, or set WORD_KRAKEN_HOME to another folder.`,
  historyUnsaved: (cause: string): string => `Your history cannot be saved: ${cause}.`,
  missing: 'there is no such file.',
  unreadable: (cause: string): string => `cannot be read (${cause}).`,
  tooLarge: (megabytes: number): string => `it is over ${megabytes} MB`,
  unsaved: (path: string, cause: string): string => `${path} cannot be saved: ${cause}.`,
  savedAs: (path: string): string => `Saved as ${path}`,
  seeCheck: (path: string): string => `See: word-kraken check "${path}"`,
  unnamedList: 'My list',
};
