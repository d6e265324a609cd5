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
  /** This many hits running mend a life. */
  readonly mendsAfter?: number;
  /** The board ends at the last letter found, so that the answer's length is hidden. */
  readonly fog?: boolean;
  /** A miss with one of these letters costs a second life. */
  readonly dearLetters?: string;
  /** This many misses running burn one more life. */
  readonly burnsAfter?: number;
  /** A lantern lights only the last blank, and not the first too. */
  readonly dimLanterns?: boolean;
};

/** The one rule of each of the expedition's seas. */
export const seaRules = {
  tropics: {mendsAfter: 3},
  fog: {fog: true},
  ice: {dearLetters: 'aeiou'},
  volcano: {burnsAfter: 2},
} as const satisfies Record<string, Partial<Rules>>;

export type Sea = keyof typeof seaRules;

export function seaOf(rules: Rules): Sea | undefined {
  return (Object.keys(seaRules) as Sea[]).find((sea) =>
    Object.keys(seaRules[sea]).every((rule) => rule in rules),
  );
}

export type HintRules = Pick<Rules, 'posAt' | 'clueAt' | 'hintsForSale'>;

export const maxLives = 9;

export const hintRules = {
  late: {posAt: 2, clueAt: 1, hintsForSale: true},
  always: {posAt: maxLives, clueAt: maxLives, hintsForSale: true},
  never: {posAt: 0, clueAt: 0, hintsForSale: false},
} as const satisfies Record<string, HintRules>;
