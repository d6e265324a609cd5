import {crossOut, revealLetter} from './board.ts';
import {clearOfFog, stretched} from './fog.ts';
import {charactersOf, keyOf, keysOf} from './letters.ts';
import type {Effect, Move, Tool, Twist} from './moves.ts';
import {secretOf} from './notes.ts';
import {cellsOf, isClueOpen, type Ruling, type Standing, statusOf, type Terms} from './standing.ts';
import {
  isRightAnswer,
  type Misfit,
  misfitOf,
  nearMissOf,
  spellsAlike,
  wronglyAccented,
} from './whole-answer.ts';

export const soundingLetters = 3;

const netGuesses = 4;

export const carpenterRepairs = 3;

/** What a move does to a game with one answer. */
export function ruleOn(terms: Terms, standing: Standing, move: Move): Ruling {
  if (statusOf(terms, standing) !== 'playing') return {outcome: {kind: 'over'}, standing};
  switch (move.kind) {
    case 'guess':
      return guess(terms, standing, move.letter);
    case 'solve':
      return solve(terms, standing, move.text, move.wasWrong);
    case 'hint':
      return buyHint(terms, standing);
    case 'tool':
      return applyTool(terms, standing, move.tool);
    case 'give-up':
      return {outcome: {kind: 'gave-up'}, standing: {...standing, lives: 0}};
  }
}

const withTwist = (effect: Effect, twist: Twist | undefined): Effect => (twist ? {...effect, twist} : effect);

/** A clue that came with the last life has been read, so it stays. */
function mended(terms: Terms, standing: Standing, lives: number): Standing {
  return {
    ...standing,
    lives: Math.min(terms.rules.lives, standing.lives + lives),
    isClueBought: isClueOpen(terms, standing),
  };
}

function hit(terms: Terms, standing: Standing, effect: Effect): Ruling {
  const {rules} = terms;
  const run = Math.max(0, standing.streak) + 1;
  const isDue = run === rules.mendsAfter;
  const mends = isDue && standing.lives < rules.lives;
  return {
    outcome: withTwist(effect, mends ? 'mended' : undefined),
    standing: {
      ...(mends ? mended(terms, standing, 1) : standing),
      streak: isDue ? 0 : run,
      safeGuesses: Math.max(0, standing.safeGuesses - 1),
    },
  };
}

function miss({rules}: Terms, standing: Standing, effect: Effect): Ruling {
  const {lives, streak, safeGuesses} = standing;
  if (safeGuesses > 0)
    return {
      outcome: withTwist(effect, 'netted'),
      standing: {...standing, streak: 0, safeGuesses: safeGuesses - 1},
    };
  const run = Math.max(0, -streak) + 1;
  const burns = run === rules.burnsAfter;
  const isDear = 'letter' in effect && rules.dearLetters?.includes(effect.letter);
  const twist = burns ? 'burned' : isDear ? 'dear' : undefined;
  return {
    outcome: withTwist(effect, twist),
    standing: {...standing, lives: Math.max(0, lives - (twist ? 2 : 1)), streak: burns ? 0 : -run},
  };
}

function reveal(terms: Terms, standing: Standing, letter: string): {found: boolean; standing: Standing} {
  const {found, current} = revealLetter(
    secretOf(terms.entry.answer, terms.rules),
    letter,
    standing.board,
    terms,
  );
  return {found, standing: {...standing, board: current, pad: crossOut(letter, standing.pad)}};
}

function guess(terms: Terms, standing: Standing, typed: string): Ruling {
  const letter = keyOf(typed, terms);
  if (letter === null) return {outcome: {kind: 'no-letters'}, standing};
  if (!terms.alphabet.includes(letter)) return {outcome: {kind: 'off-pad', letter}, standing};
  if (standing.missed.includes(letter)) {
    return terms.rules.repeatsCost
      ? miss(terms, standing, {kind: 'repeated-miss', letter})
      : {outcome: {kind: 'already-missed', letter}, standing};
  }
  if (standing.soundings.some(({letters, present}) => present === 0 && letters.includes(letter)))
    return {outcome: {kind: 'ruled-out', letter}, standing};
  if (!standing.pad.includes(letter)) return {outcome: {kind: 'already-hit', letter}, standing};
  if (standing.sounding) return sound(terms, standing, [...standing.sounding, letter]);
  const {found, standing: after} = reveal(terms, standing, letter);
  return found
    ? hit(terms, after, {kind: 'hit', letter})
    : miss(terms, {...after, missed: [...after.missed, letter]}, {kind: 'miss', letter});
}

function sound(terms: Terms, standing: Standing, letters: readonly string[]): Ruling {
  if (new Set(letters).size < letters.length) return {outcome: {kind: 'already-tried'}, standing};
  const outcome = {kind: 'sounded', letter: letters.at(-1) ?? ''} as const;
  if (letters.length < soundingLetters) return {outcome, standing: {...standing, sounding: letters}};
  const present = letters.filter((letter) => reveal(terms, standing, letter).found).length;
  return {
    outcome,
    standing: {...standing, sounding: null, soundings: [...standing.soundings, {letters, present}]},
  };
}

/** In fog any length may be right, and no reply may tell it. */
function misfitOnBoard(terms: Terms, standing: Standing, text: string): Misfit | null {
  const {isFogged} = standing;
  const all = cellsOf(terms, standing);
  const cells = isFogged ? stretched(clearOfFog(all), keysOf(text).length) : all;
  const misfit = misfitOf(text, terms.entry.answer, {...terms, ...standing, cells});
  return isFogged && misfit?.kind === 'wrong-length' ? {kind: 'misplaced'} : misfit;
}

function solve(terms: Terms, standing: Standing, text: string, wasWrong?: boolean): Ruling {
  const {answer} = terms.entry;
  if (!wasWrong) {
    if (keysOf(text).length === 0) return {outcome: {kind: 'no-letters'}, standing};
    if (wasWrong === false || isRightAnswer(text, answer, terms)) {
      const accented = wronglyAccented(text, answer, terms);
      return {outcome: {kind: 'solved', accented}, standing: {...standing, board: answer}};
    }
    if (standing.wrongAnswers.some((tried) => spellsAlike(text, tried, terms)))
      return {outcome: {kind: 'already-tried'}, standing};
    const misfit = nearMissOf(text, answer, terms) ?? misfitOnBoard(terms, standing, text);
    if (misfit) return {outcome: misfit, standing};
  }
  const wrongAnswers = [...standing.wrongAnswers, text];
  return miss(terms, {...standing, wrongAnswers}, {kind: 'wrong-answer', text});
}

/** The key of each blank, in the board's order. */
function hiddenLetters(terms: Terms, standing: Standing): string[] {
  const cells = cellsOf(terms, standing);
  return charactersOf(terms.entry.answer).flatMap((character, place) =>
    cells[place] === null ? (keyOf(character, terms) ?? '') : [],
  );
}

/** A lantern lights the first blank and the last, and their letters wherever else they occur. */
export function afterLantern(terms: Terms, standing: Standing): Standing {
  const hidden = hiddenLetters(terms, standing);
  const ends = new Set([...hidden.slice(0, terms.rules.dimLanterns ? 0 : 1), ...hidden.slice(-1)]);
  return [...ends].reduce((before, letter) => reveal(terms, before, letter).standing, standing);
}

function hasClueToOpen(terms: Terms, standing: Standing): boolean {
  return terms.entry.clue !== null && !isClueOpen(terms, standing);
}

function buyHint(terms: Terms, standing: Standing): Ruling {
  if (!terms.rules.hintsForSale) return {outcome: {kind: 'no-hints'}, standing};
  if (standing.lives === 1) return {outcome: {kind: 'last-life'}, standing};
  const paid = {...standing, lives: standing.lives - 1};
  if (hasClueToOpen(terms, standing))
    return {outcome: {kind: 'bought-clue'}, standing: {...paid, isClueBought: true}};
  const [letter = ''] = hiddenLetters(terms, standing);
  return {outcome: {kind: 'bought-letter', letter}, standing: reveal(terms, paid, letter).standing};
}

/** The standing after a tool is used, or null if the tool would change nothing. */
function workOf(terms: Terms, standing: Standing, tool: Tool): Standing | null {
  switch (tool) {
    case 'spyglass':
      return hasClueToOpen(terms, standing) ? {...standing, isClueBought: true} : null;
    case 'sounding': {
      const hasLetters = standing.pad.replaceAll('*', '').length >= soundingLetters;
      return standing.sounding === null && hasLetters ? {...standing, sounding: []} : null;
    }
    case 'net':
      return standing.safeGuesses > 0 ? null : {...standing, safeGuesses: netGuesses};
    case 'lantern':
      return {...afterLantern(terms, standing), isFogged: false};
    case 'carpenter':
      return standing.lives < terms.rules.lives ? mended(terms, standing, carpenterRepairs) : null;
  }
}

function applyTool(terms: Terms, standing: Standing, tool: Tool): Ruling {
  const place = standing.tools.indexOf(tool);
  const after = place < 0 ? null : workOf(terms, standing, tool);
  if (after === null) return {outcome: {kind: 'tool-idle'}, standing};
  return {outcome: {kind: 'tool', tool}, standing: {...after, tools: standing.tools.toSpliced(place, 1)}};
}
