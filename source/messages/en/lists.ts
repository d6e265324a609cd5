/** What the reader of word lists, and `check`, say. A problem follows the file's name and a colon. */
export const lists = {
  file: {
    tooLarge: (megabytes: number): string => `is larger than ${megabytes} MB. Split it into smaller lists.`,
    folder: 'is a folder. Name a file inside it.',
    missing: 'no such file. Check its name and folder.',
    unreadable: (cause: string): string => `cannot be read (${cause}).`,
    noSeededWords: 'holds no words. Put one word on each line.',
  },
};

export type ListMessages = typeof lists;
