import type {SavedRecord} from '../progress/records.ts';
import type {Subject} from '../words/subject.ts';
import type {ModeContext} from './context.ts';
import type {Round} from './round.ts';

// A mode leads the player from step to step. The full screen and the plain game each know how to
// show every kind of step, and neither knows which mode it came from.

export type Next = (context: ModeContext) => Step;

export type Choice = {
  readonly label: string;
  /** Columns beside the label, and shorter ones for a narrow window. */
  readonly details?: readonly string[];
  readonly briefDetails?: readonly string[];
  /** Shown while the cursor is on this choice. */
  readonly note?: string;
  readonly next: Next;
};

export type Result = {
  readonly note?: string;
  /** The first is the usual one. The front end adds the review and the ways out. */
  readonly choices: readonly Choice[];
  readonly back: Next;
  /** Lines to leave in the terminal. */
  readonly share?: string;
};

/** What a mode decides about a round that it has dealt. */
export type Mode = {
  readonly title: (round: Round) => string;
  /** Called after each move that counted. */
  readonly save: (round: Round) => SavedRecord[];
  readonly result: (context: ModeContext, round: Round) => Result;
};

export type RoundStep = {readonly kind: 'round'; readonly round: Round; readonly mode: Mode};

export type SubjectStep = {readonly kind: 'subjects'; readonly pick: (subject: Subject) => Next};

export type DifficultyStep = {
  readonly kind: 'difficulty';
  readonly choices: readonly Choice[];
  readonly usual: number;
  readonly back: Next;
};

export type QuestionStep = {
  readonly kind: 'question';
  readonly title: string;
  readonly prompt: string;
  readonly label: string;
  /** What the field starts with, and the most characters that it takes. */
  readonly text: string;
  readonly limit: number;
  readonly problem?: string;
  readonly note?: string;
  readonly answer: (text: string) => Next;
  readonly back: Next;
};

export type Step = (
  | RoundStep
  | SubjectStep
  | DifficultyStep
  | QuestionStep
  | {readonly kind: 'home' | 'stats' | 'quit'}
) & {
  /** Set by a step that changes the context on its way in. */
  readonly context?: ModeContext;
};

export const home: Next = () => ({kind: 'home'});

export const quit: Next = () => ({kind: 'quit'});
