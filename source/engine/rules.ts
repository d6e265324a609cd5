import type {Tool} from './moves.ts';

export type Rules = {
  readonly lives: number;
  /** Whether repeating a miss costs another life. */
  readonly repeatsCost: boolean;
  /** The part of speech shows at this many lives or fewer; 0 for never. */
  readonly posAt: number;
  /** The clue shows at this many lives or fewer; 0 for never. */
  readonly clueAt: number;
  readonly hintsForSale: boolean;
  /** Lives already lost when the round begins. */
  readonly damage?: number;
  readonly tools?: readonly Tool[];
  /** The course games hide every letter, in brackets or not. */
  readonly guessesNotes?: boolean;
};

export type HintRules = Pick<Rules, 'posAt' | 'clueAt' | 'hintsForSale'>;

export const maxLives = 9;

export const hintRules = {
  late: {posAt: 2, clueAt: 1, hintsForSale: true},
  always: {posAt: maxLives, clueAt: maxLives, hintsForSale: true},
  never: {posAt: 0, clueAt: 0, hintsForSale: false},
} as const satisfies Record<string, HintRules>;
