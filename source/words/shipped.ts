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

/** Our own lists have one strict layout, so they start without the general reader and its libraries. */
export function readShipped(text: string): ShippedEntry[] {
  const lines = text.trimEnd().split('\n').slice(1);
  return lines.map((line) => {
    const cells = line.split('\t');
    return {
      answer: cells[0] ?? '',
      pos: cells[1] || null,
      clue: cells[2] || null,
      subject: null,
      familiarity: Number(cells[3] ?? 2),
      misses: Number(cells[4] || ungraded),
    };
  });
}
