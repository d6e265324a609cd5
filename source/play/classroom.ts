import type {Entry} from '../engine/entry.ts';
import type {Letters} from '../engine/letters.ts';
import {checksumOf} from '../progress/kept.ts';
import type {RoundRecord} from '../progress/records.ts';
import type {Register} from '../progress/report.ts';

/** A lesson as it is marked, whatever order its words came in. It is a stored format: see docs/lessons.md. */
export type Paper = {
  /** What a hand-in code knows it by. */
  readonly key: number;
  readonly draw?: number;
  readonly list: string;
  readonly subject?: string;
  readonly language?: string;
  readonly letters: Letters;
  /** In the order of their marks in a code. */
  readonly words: readonly Entry[];
};

export const paperId = ({key, subject = ''}: Paper): string =>
  `paper-${key.toString(36)}-${checksumOf(subject).toString(36)}`;

/** A round for each word of a lesson, whose outcome is still to be filled in. */
export function blankRounds(paper: Omit<Paper, 'key'>, player?: string): RoundRecord[] {
  return paper.words.map(({answer, pos, clue}) => ({
    id: `${paper.subject} ${answer}`,
    player,
    language: paper.language,
    mode: 'hand-in',
    subject: paper.list,
    subjectId: paper.subject,
    difficulty: 'normal',
    lives: 7,
    hints: 'always',
    letters: paper.letters.language,
    answer,
    pos,
    clue,
    moves: [],
    won: false,
  }));
}

/** A teacher's part of the data folder. Each function throws an error that can be shown as it is. */
export type Classroom = {
  /** The lessons that have been sent or collected, oldest first. */
  readonly papers: () => readonly Paper[];
  readonly remember: (paper: Paper) => void;
  readonly addRounds: (records: readonly RoundRecord[]) => void;
  readonly register: () => Register;
  /** From old names to new ones. A name that is taken merges the two pupils, and an empty one erases. */
  readonly rename: (names: ReadonlyMap<string, string>) => void;
};
