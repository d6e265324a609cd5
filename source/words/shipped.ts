import type {Entry} from '../engine/entry.ts';

export type ShippedEntry = Entry & {
  /** 1: a child of eight knows it; 2: most children of twelve; 3: teenagers and adults. */
  readonly familiarity: number;
  /** The mean over the simulated players. */
  readonly misses: number;
};

/** The words and pictures that come with the game, by paths such as `words/en/daily.tsv`. */
export type ShippedFiles = {
  readonly text: (path: string) => string | undefined;
  readonly list: (folder: string) => string[];
};

/** A word added since the last grading counts as middling. */
const ungraded = 4;

/** A row below the header: answer, part of speech, clue, familiarity and misses. The last two may be missing. */
const row: RegExp = /\n([^\t\r\n]+)\t(.*?)\t([^\t\r\n]*)\t?(\d*)\t?(.*)/g;

/** Our own lists have one strict layout, so they start without the general reader and its libraries. */
export function readShipped(text: string): ShippedEntry[] {
  return Array.from(text.matchAll(row), (cells) => ({
    answer: cells[1] ?? '',
    pos: cells[2] || null,
    clue: cells[3] || null,
    subject: null,
    familiarity: Number(cells[4] || 2),
    misses: Number(cells[5] || ungraded),
  }));
}
