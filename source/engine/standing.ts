import type {Entry} from './entry.ts';
import {charactersOf, type Letters} from './letters.ts';
import type {Outcome, Tool} from './moves.ts';
import {openingBoard} from './notes.ts';
import type {Rules} from './rules.ts';

/** Three letters, and how many of them are in the answer. */
export type Sounding = {readonly letters: readonly string[]; readonly present: number};

/** Where a game stands after some moves. */
export type Standing = {
  readonly lives: number;
  readonly board: string;
  /** The alphabet, with the letters played crossed out. */
  readonly pad: string;
  readonly missed: readonly string[];
  readonly wrongAnswers: readonly string[];
  readonly isClueBought: boolean;
  /** A lantern shows where the answer ends, so it lifts the fog for good. */
  readonly isFogged: boolean;
  readonly tools: readonly Tool[];
  /** How many more guesses the net makes safe. */
  readonly safeGuesses: number;
  /** The letters chosen so far while the sounding line is out; null when it is not. */
  readonly sounding: readonly string[] | null;
  readonly soundings: readonly Sounding[];
  /** The hits running, or below zero the misses, since the sea last mended or burned a life. */
  readonly streak: number;
};

export type Status = 'playing' | 'won' | 'lost';

/** All that a ruling depends on besides the moves: one answer, the rules and the pad. */
export type Terms = Letters & {readonly rules: Rules; readonly entry: Entry};

/** A move that changes nothing gives back the same standing object, which is how callers can tell. */
export type Ruling = {readonly outcome: Outcome; readonly standing: Standing};

export function opening({rules, alphabet, entry}: Terms): Standing {
  return {
    lives: rules.lives - (rules.damage ?? 0),
    board: openingBoard(entry.answer, rules),
    pad: alphabet,
    missed: [],
    wrongAnswers: [],
    isClueBought: false,
    isFogged: rules.fog === true,
    tools: rules.tools ?? [],
    safeGuesses: 0,
    sounding: null,
    soundings: [],
    streak: 0,
  };
}

export function statusOf({entry}: Terms, {board, lives}: Standing): Status {
  if (board === entry.answer) return 'won';
  return lives === 0 ? 'lost' : 'playing';
}

export function isClueOpen({rules}: Terms, {isClueBought, lives}: Standing): boolean {
  return isClueBought || lives <= rules.clueAt;
}

/** The board by character, with null for a hidden letter: an answer may hold a real `_`. */
export function cellsOf({entry}: Terms, {board}: Standing): Array<string | null> {
  const answer = charactersOf(entry.answer);
  return charactersOf(board).map((character, index) => (character === answer[index] ? character : null));
}
