import type {Entry} from '../engine/entry.ts';
import type {Vocabulary} from '../engine/vocabulary.ts';
import type {Messages} from '../messages/messages.ts';
import {type Progress, remember} from '../progress/progress.ts';
import type {SavedRecord} from '../progress/records.ts';
import type {Store} from '../progress/store.ts';
import type {BrokenSubject, Subject} from '../words/subject.ts';
import type {Difficulty, Overrides} from './difficulties.ts';
import type {Next} from './step.ts';

/** The text, words and pictures that the game plays with. */
export type Content = {
  readonly say: Messages;
  readonly subjects: ReadonlyArray<Subject | BrokenSubject>;
  readonly dictionary: Subject;
  readonly calendar: () => readonly Entry[];
  readonly vocabulary: () => Vocabulary;
  readonly captions: readonly string[];
  readonly art: (path: string) => string | undefined;
};

export type PlayFlags = Overrides & {
  readonly seed: number;
  /** A seed that the player gave ignores the history, so that a class gets the same words. */
  readonly seedGiven: boolean;
  /** Answers the subject menu until a round has been played. */
  readonly subject?: Subject;
  /** Answers the difficulty menu for good. */
  readonly difficulty?: Difficulty;
};

/** What the full-screen and plain games are both started with. */
export type GameOptions = {
  readonly content: Content;
  readonly flags: PlayFlags;
  readonly firstStep: Next;
  readonly store: Store;
  readonly today: () => string;
};

/** All that a mode may look at when it decides what comes next. */
export type ModeContext = Pick<GameOptions, 'content' | 'flags'> & {
  readonly progress: Progress;
  readonly today: string;
  /** The last answers to the subject and difficulty menus. */
  readonly chosen?: {readonly subject: Subject; readonly difficulty: Difficulty};
  /** What is to be saved, in order. Modes only add to it; the front end hands it to the store. */
  readonly journal: readonly SavedRecord[];
};

export function newContext({content, flags, today}: GameOptions, saved: Progress): ModeContext {
  const progress = flags.seedGiven ? {...saved, lastPlayed: new Map()} : saved;
  return {content, flags, progress, today: today(), journal: []};
}

export function withRecords(context: ModeContext, records: readonly SavedRecord[]): ModeContext {
  if (records.length === 0) return context;
  return {
    ...context,
    progress: remember(context.progress, records),
    journal: [...context.journal, ...records],
  };
}
