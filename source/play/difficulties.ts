import {getTries} from '../engine/lives.ts';
import {hintRules, type Rules} from '../engine/rules.ts';
import type {PoolName} from '../words/pools.ts';

export type HintMode = keyof typeof hintRules;

export type Difficulty = {
  readonly id: 'easy' | 'normal' | 'hard' | 'classic' | 'sly';
  readonly lives: number;
  readonly hints: HintMode;
  readonly pool: PoolName;
  readonly blank: string;
  readonly repeatsCost: boolean;
  readonly dodges: boolean;
};

const usual = {hints: 'late', blank: '_', repeatsCost: false, dodges: false} as const;

export const normal: Difficulty = {...usual, id: 'normal', lives: getTries(1), pool: 'middle'};

export const difficulties: readonly Difficulty[] = [
  {...usual, id: 'easy', lives: getTries(0), pool: 'easier'},
  normal,
  {...usual, id: 'hard', lives: getTries(2), pool: 'harder'},
  {...usual, id: 'classic', lives: 6, hints: 'never', pool: 'all', blank: '.', repeatsCost: true},
  {...usual, id: 'sly', lives: 9, hints: 'never', pool: 'all', dodges: true},
];

export const difficultyCalled = (id: string): Difficulty =>
  difficulties.find((each) => each.id === id) ?? normal;

/** What `--lives` and `--hints` ask for. */
export type Overrides = {readonly lives?: number; readonly hints?: HintMode};

/** `late` is the default, so it leaves each difficulty its own hints. Sly's word keeps changing, so it has no clue. */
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
