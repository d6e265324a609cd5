import type {Entry} from '../engine/entry.ts';
import type {Letters} from '../engine/letters.ts';
import type {Vocabulary} from '../engine/vocabulary.ts';
import type {Reading, ReadOptions} from '../lists/read-list.ts';
import type {Language} from '../messages/languages.ts';
import type {Messages} from '../messages/messages.ts';
import {applyChange, type Change, type JournalEntry, type Store} from '../progress/changes.ts';
import {type Progress, roundKeyOf} from '../progress/progress.ts';
import {playerKey, type Settings} from '../progress/settings.ts';
import type {LastPlayed} from '../words/choose.ts';
import type {ShippedFiles} from '../words/shipped.ts';
import type {BrokenSubject, Subject} from '../words/subject.ts';
import type {Classroom} from './classroom.ts';
import type {Desk} from './desk.ts';
import type {Difficulty, Overrides} from './difficulties.ts';
import type {Shelf} from './shelf.ts';
import type {Next, Watch} from './step.ts';
import type {Venue} from './venue.ts';

/** The text, words and pictures that the game plays with, in one language. */
export type Content = {
  readonly language: Language;
  readonly say: Messages;
  /** What the subject menu offers. The player's own lists join it when it is first shown. */
  readonly subjects: ReadonlyArray<Subject | BrokenSubject>;
  readonly hasOwnLists: boolean;
  /** The shipped subjects, whatever the menu offers. */
  readonly themed: readonly Subject[];
  readonly dictionary: Subject;
  readonly calendar: () => readonly Entry[];
  readonly letters: () => Letters;
  /** Reads a language's vocabulary for the solver; null for a language that has none. */
  readonly vocabulary: (language: string) => (() => Vocabulary) | null;
  /** A shipped subject in any language, since a round may have been dealt in another. */
  readonly shippedSubject: (language: string, id: string) => Subject | undefined;
  readonly shipped: ShippedFiles;
  readonly art: (path: string) => string | undefined;
};

/** The flags that any mode may read. A mode with flags of its own extends this type. */
export type PlayFlags = Overrides & {
  /** A seed that the player gave ignores the history, so that a class gets the same words. */
  readonly seed?: number;
  readonly subject?: Subject;
  /** The whole of the list that the command line names. */
  readonly list?: Subject;
  readonly difficulty?: Difficulty;
};

/** All the data as one file. Loading only adds. Both throw an error that can be shown as it is. */
export type Backups = {
  readonly make: (say: Messages) => string;
  readonly load: (bytes: Uint8Array, say: Messages) => {readonly rounds: number; readonly lists: number};
};

/** The disk and the clock. A mode reaches them only through a task step. */
export type Services = {
  readonly store: Store;
  /** The catalogue in use, which the player may change. */
  readonly say: () => Messages;
  readonly loadContent: (language: Language) => Promise<Content>;
  readonly withOwnLists: (content: Content) => Promise<Content>;
  readonly shelf: () => Promise<Shelf>;
  readonly backups: () => Promise<Backups>;
  readonly classroom: () => Promise<Classroom>;
  readonly desk: Desk;
  /** Reads the list at a path of the desk, or in these bytes. */
  readonly readList: (
    source: string | {readonly name: string; readonly bytes: Uint8Array},
    options: ReadOptions,
    say: Messages['lists'],
    watch?: Watch,
  ) => Promise<Reading>;
  /** The game as one HTML file or, given a lesson as plain data, a page that is just that lesson. */
  readonly page: (lesson?: unknown) => Promise<string>;
  readonly today: () => string;
};

/** What the full-screen and plain games are both started with. */
export type GameOptions = {
  readonly content: Content;
  readonly flags: PlayFlags;
  /** The saved settings, with the flags laid over them. */
  readonly settings: Settings;
  readonly settingsFault?: 'damaged' | 'newer';
  readonly venue: Venue;
  /** A random number for this launch. It is the seed unless the player gives one, and it makes ids unique. */
  readonly launchSeed: number;
  readonly firstStep: Next;
  /** Takes the place of the home menu, on a page that is only a lesson. */
  readonly ownHome?: Next;
  readonly services: Services;
};

/** All that a mode may look at when it decides what comes next. */
export type ModeContext = Omit<GameOptions, 'firstStep' | 'services'> & {
  readonly progress: Progress;
  readonly today: string;
  /** Both count from this launch. With `--seed`, `playedHere` takes the place of the history. */
  readonly roundsOpened: number;
  readonly playedHere: LastPlayed;
  /** The last answers to the subject and difficulty menus. `subject` is an id. */
  readonly chosen?: {readonly subject: string; readonly difficulty: Difficulty};
  /** The latest things to save, in order. Modes only add to it; the front end hands it to the store. */
  readonly journal: readonly JournalEntry[];
};

export function newContext({firstStep, services, ...options}: GameOptions, progress: Progress): ModeContext {
  return {...options, progress, today: services.today(), roundsOpened: 0, playedHere: new Map(), journal: []};
}

export function seedOf({flags, launchSeed}: ModeContext): number {
  return flags.seed ?? launchSeed;
}

/** Different for each round that any window opens. */
export function newId({today, launchSeed, roundsOpened}: ModeContext): string {
  return `${today}-${launchSeed.toString(36)}-${roundsOpened}`;
}

/** The journal is saved after every key, so only its end is ever needed. */
const journalLength = 16;

/** A change that is saved already, by this window or another, is left out. */
function withChange(context: ModeContext, change: Change): ModeContext {
  const {progress, journal, settings, playedHere, roundsOpened} = context;
  if (change.kind === 'round' && progress.rounds.has(roundKeyOf(change.record))) return context;
  const isKnown = progress.player === '' || progress.players.has(playerKey(progress.player));
  if (change.kind === 'player' && isKnown) return context;
  if (change.kind === 'expedition' && progress.expeditions.has(change.record.id)) return context;
  if (change.kind === 'drop' && !progress.kept.some(({id}) => id === change.id)) return context;
  return {
    ...context,
    progress: applyChange(progress, change),
    settings: change.kind === 'settings' ? {...settings, ...change.settings} : settings,
    playedHere:
      change.kind === 'round'
        ? new Map(playedHere).set(change.record.answer.toLowerCase(), roundsOpened)
        : playedHere,
    journal: [...journal.slice(-journalLength), {...change, player: progress.player}],
  };
}

export function withChanges(context: ModeContext, changes: readonly Change[]): ModeContext {
  return changes.reduce(withChange, context);
}
