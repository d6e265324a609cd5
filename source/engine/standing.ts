import {crossOut, maskWord, revealLetter} from './board.ts';
import type {Entry} from './entry.ts';
import {charactersOf, keyOf, keysOf} from './letters.ts';
import type {Rules} from './rules.ts';

export type Move =
  | {readonly kind: 'guess'; readonly letter: string}
  | {readonly kind: 'solve'; readonly text: string}
  | {readonly kind: 'hint'}
  | {readonly kind: 'give-up'};

/** What a move that counted did. */
export type Effect =
  | {readonly kind: 'hit' | 'miss' | 'repeated-miss' | 'bought-letter'; readonly letter: string}
  | {readonly kind: 'solved' | 'wrong-answer' | 'bought-clue' | 'gave-up'};

/** Why a move changed nothing. */
export type Slip =
  | {readonly kind: 'already-hit' | 'already-missed' | 'off-pad'; readonly letter: string}
  | {readonly kind: 'already-tried' | 'no-letters' | 'no-hints' | 'last-life' | 'over'};

export type Outcome = Effect | Slip;

/** Where a game stands after some moves. */
export type Standing = {
  readonly lives: number;
  readonly board: string;
  /** The alphabet, with the letters played crossed out. */
  readonly pad: string;
  readonly missed: readonly string[];
  readonly wrongAnswers: readonly string[];
  readonly clueBought: boolean;
};

export type Status = 'playing' | 'won' | 'lost';

export type Terms = {readonly rules: Rules; readonly alphabet: string; readonly entry: Entry};

export type Step = {readonly outcome: Outcome; readonly standing: Standing};

/** What counts in an attempt at the whole answer. Keyboards without ß spell it ss. */
export function spellingOf(text: string): string {
  return keysOf(text).join('').replaceAll('ß', 'ss');
}

export function opening({rules, alphabet, entry}: Terms): Standing {
  const board = maskWord(entry.answer);
  return {lives: rules.lives, board, pad: alphabet, missed: [], wrongAnswers: [], clueBought: false};
}

export function statusOf({entry}: Terms, {board, lives}: Standing): Status {
  if (board === entry.answer) return 'won';
  return lives === 0 ? 'lost' : 'playing';
}

export function isClueOpen({rules}: Terms, {clueBought, lives}: Standing): boolean {
  return clueBought || lives <= rules.clueAt;
}

/** A slip hands back the very same standing. */
export function step(terms: Terms, standing: Standing, move: Move): Step {
  if (statusOf(terms, standing) !== 'playing') return {outcome: {kind: 'over'}, standing};
  switch (move.kind) {
    case 'guess':
      return guess(terms, standing, move.letter);
    case 'solve':
      return solve(terms, standing, move.text);
    case 'hint':
      return buyHint(terms, standing);
    case 'give-up':
      return {outcome: {kind: 'gave-up'}, standing: {...standing, lives: 0}};
  }
}

function guess({rules, alphabet, entry}: Terms, standing: Standing, typed: string): Step {
  const letter = keyOf(typed);
  if (letter === null) return {outcome: {kind: 'no-letters'}, standing};
  if (!alphabet.includes(letter)) return {outcome: {kind: 'off-pad', letter}, standing};
  const lives = standing.lives - 1;
  if (standing.missed.includes(letter)) {
    return rules.repeatsCost
      ? {outcome: {kind: 'repeated-miss', letter}, standing: {...standing, lives}}
      : {outcome: {kind: 'already-missed', letter}, standing};
  }
  if (!standing.pad.includes(letter)) return {outcome: {kind: 'already-hit', letter}, standing};
  const pad = crossOut(letter, standing.pad);
  const {found, current} = revealLetter(entry.answer, letter, standing.board);
  return found
    ? {outcome: {kind: 'hit', letter}, standing: {...standing, pad, board: current}}
    : {
        outcome: {kind: 'miss', letter},
        standing: {...standing, pad, lives, missed: [...standing.missed, letter]},
      };
}

function solve({entry}: Terms, standing: Standing, text: string): Step {
  const attempt = spellingOf(text);
  if (attempt === '') return {outcome: {kind: 'no-letters'}, standing};
  if (attempt === spellingOf(entry.answer)) {
    return {outcome: {kind: 'solved'}, standing: {...standing, board: entry.answer}};
  }
  if (standing.wrongAnswers.includes(attempt)) return {outcome: {kind: 'already-tried'}, standing};
  const wrongAnswers = [...standing.wrongAnswers, attempt];
  return {outcome: {kind: 'wrong-answer'}, standing: {...standing, wrongAnswers, lives: standing.lives - 1}};
}

function buyHint(terms: Terms, standing: Standing): Step {
  if (!terms.rules.hintsForSale) return {outcome: {kind: 'no-hints'}, standing};
  if (standing.lives === 1) return {outcome: {kind: 'last-life'}, standing};
  const lives = standing.lives - 1;
  if (terms.entry.clue !== null && !isClueOpen(terms, standing)) {
    return {outcome: {kind: 'bought-clue'}, standing: {...standing, lives, clueBought: true}};
  }
  const shown = charactersOf(standing.board);
  const hidden = charactersOf(terms.entry.answer).filter((character, index) => character !== shown[index]);
  const [letter = ''] = keysOf(hidden.join(''));
  return {
    outcome: {kind: 'bought-letter', letter},
    standing: {...guess(terms, standing, letter).standing, lives},
  };
}
