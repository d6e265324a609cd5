import {getTries} from '../engine/lives.ts';
import {hintRules, type Rules} from '../engine/rules.ts';
import type {PoolName} from '../words/pools.ts';

export type HintMode = keyof typeof hintRules;

export type Difficulty = {
  readonly id: string;
  readonly name: string;
  readonly lives: number;
  readonly hints: HintMode;
  readonly pool: PoolName;
  readonly blank: string;
  readonly repeatsCost: boolean;
  readonly dodges: boolean;
  /** What sets it apart, in a few words and then in full. */
  readonly brief: string;
  readonly about: string;
};

const usual = {hints: 'late', blank: '_', repeatsCost: false, dodges: false} as const;

export const normal: Difficulty = {
  ...usual,
  id: 'normal',
  name: 'Normal',
  lives: getTries(1),
  pool: 'middle',
  brief: 'a fair voyage',
  about: 'everyday words, a fair voyage',
};

export const difficulties: readonly Difficulty[] = [
  {
    ...usual,
    id: 'easy',
    name: 'Easy',
    lives: getTries(0),
    pool: 'easier',
    brief: 'calm waters',
    about: 'words that a child knows',
  },
  normal,
  {
    ...usual,
    id: 'hard',
    name: 'Hard',
    lives: getTries(2),
    pool: 'harder',
    brief: 'tricky words',
    about: 'the words that sink most ships',
  },
  {
    ...usual,
    id: 'classic',
    name: 'Classic',
    lives: 6,
    hints: 'never',
    pool: 'all',
    blank: '.',
    repeatsCost: true,
    brief: 'repeats cost',
    about: 'no hints, and a repeated miss costs a life',
  },
  {
    ...usual,
    id: 'sly',
    name: 'Sly',
    lives: 9,
    hints: 'never',
    pool: 'all',
    dodges: true,
    brief: 'the word changes',
    about: 'the kraken keeps changing the word to dodge you',
  },
];

/** What `--lives` and `--hints` ask for. */
export type Overrides = {readonly lives?: number; readonly hints?: HintMode};

/** `late` is the default, so it gives Classic no hints; and a word that keeps changing has no clue. */
export function hintsOf(difficulty: Difficulty, {hints = 'late'}: Overrides): HintMode {
  return hints === 'late' || difficulty.dodges ? difficulty.hints : hints;
}

export function rulesOf(difficulty: Difficulty, overrides: Overrides): Rules {
  return {
    lives: overrides.lives ?? difficulty.lives,
    repeatsCost: difficulty.repeatsCost,
    ...hintRules[hintsOf(difficulty, overrides)],
  };
}
