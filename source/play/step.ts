import type {Change} from '../progress/changes.ts';
import type {Ending, SceneName} from '../scene/shot.ts';
import type {Subject} from '../words/subject.ts';
import {type ModeContext, type Services, withChanges} from './context.ts';
import type {Mode, Score} from './mode.ts';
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

/** A banner is a picture of few rows, which leaves most of the page to the text. */
export type Picture = {
  readonly scene: SceneName;
  readonly stage?: number;
  readonly ending?: Ending;
  /** On the chart: the branch that was taken on each leg. */
  readonly forks?: readonly number[];
  readonly emblem?: string;
  readonly banner?: boolean;
};

/** `state` is the mode's own plain data, such as a score or a place in a list. */
export type RoundStep<State = unknown> = {
  readonly kind: 'round';
  readonly mode: Mode<State>;
  readonly state: State;
  readonly round: Round;
};

export type SubjectStep = {
  readonly kind: 'subjects';
  readonly pick: (subject: Subject) => Next;
  /** The id of the subject that the cursor starts on. */
  readonly usual?: string;
};

export type DifficultyStep = {
  readonly kind: 'difficulty';
  readonly choices: readonly Choice[];
  readonly usual: number;
  readonly back: Next;
};

export type Table = {
  readonly heading: readonly string[];
  readonly rows: ReadonlyArray<{readonly cells: readonly string[]; readonly tone?: 'good' | 'bad' | 'quiet'}>;
  /** A table that is too wide pages sideways, and this many columns stay in view. */
  readonly fixedColumns?: number;
  /** Where a click on a row, or on a column's heading, leads. */
  readonly pickRow?: (row: number) => Next;
  readonly pickColumn?: (column: number) => Next;
  /** Puts the cursor in the table, in place of the choices: arrows move it, and Enter picks. */
  readonly focus?: {readonly on: 'rows' | 'columns'; readonly at: number};
};

/** Choices with details stand in a column, which scrolls; others stand side by side. */
export type MenuStep = {
  readonly kind: 'menu';
  readonly title: string;
  readonly picture: Picture;
  readonly lives?: {readonly lives: number; readonly maxLives: number};
  readonly scores?: readonly Score[];
  readonly headline?: string;
  /** A small window may leave these out. */
  readonly notes?: readonly string[];
  readonly problem?: string;
  readonly table?: Table;
  readonly choices: readonly Choice[];
  readonly usual?: number;
  readonly back: Next;
  /** Takes pasted text, such as the path of a file dropped on the terminal. */
  readonly paste?: (text: string) => Next;
};

export type QuestionStep = {
  readonly kind: 'question';
  readonly title: string;
  readonly picture: Picture;
  readonly prompt: string;
  readonly label: string;
  /** What the field starts with, and the most characters that it takes. */
  readonly text?: string;
  readonly limit: number;
  readonly isSecret?: boolean;
  /** The plain game takes many lines, up to one that says /done. */
  readonly takesLines?: boolean;
  readonly problem?: string;
  readonly note?: string;
  readonly answer: (text: string) => Next;
  /** Something else to do with the text. Only the full screen offers it, so a menu must lead there too. */
  readonly other?: {readonly label: string; readonly answer: (text: string) => Next};
  /** What the plain game does if its input ends here. Usually it just stops. */
  readonly unanswered?: Next;
  readonly back: Next;
};

/** How long work hears that the player has given up on it, and says what it is doing. */
export type Watch = {readonly signal: AbortSignal; readonly report: (news: string) => void};

/** Work that needs the disk. The screen stays as it was until it is done, with whatever the work reports. */
export type TaskStep = {
  readonly kind: 'task';
  readonly run: (services: Services, watch: Watch) => Promise<Next>;
  /** Where Esc leads meanwhile. Without it, the work cannot be stopped. */
  readonly back?: Next;
};

export type Step = (
  | RoundStep
  | SubjectStep
  | DifficultyStep
  | MenuStep
  | QuestionStep
  | TaskStep
  | {readonly kind: 'home' | 'stats' | 'quit'}
) & {
  /** Set by a step that changes the context on its way in. */
  readonly context?: ModeContext;
  /** Shown until the next key. The plain game sends it to stderr. */
  readonly warning?: string;
  /** Lines to leave in the terminal. */
  readonly share?: string;
};

/** A choice that stands in a column. */
export const row = (label: string, next: Next, ...details: string[]): Choice => ({label, details, next});

export const home: Next = (context) => context.ownHome?.(context) ?? {kind: 'home'};

export const quit: Next = () => ({kind: 'quit'});

/** Goes on to `next` with a part of the context changed. */
export function changing(changes: Partial<ModeContext>, next: Next): Next {
  return (before) => {
    const context = {...before, ...changes};
    return {context, ...next(context)};
  };
}

/** Work on the disk that may fail. `failed` gets the reason, in words that can be shown. */
export function trying(
  work: (services: Services, context: ModeContext) => Promise<Next>,
  failed: (problem: string) => Next,
): Next {
  return (context) => ({
    kind: 'task',
    run: (services) => work(services, context).catch((error: Error) => failed(error.message)),
  });
}

export function saving(changes: readonly Change[], next: Next): Next {
  return (context) => changing(withChanges(context, changes), next)(context);
}
