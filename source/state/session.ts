import type {Entry} from '../engine/entry.ts';
import type {Vocabulary} from '../engine/vocabulary.ts';
import type {BrokenSubject, Subject} from '../words/subject.ts';
import type {Difficulty, Overrides} from './difficulties.ts';
import {type Memory, remember} from './memory.ts';
import type {SavedRecord} from './records.ts';

/** What comes from outside and stays the same for a whole launch. */
export type World = {
  readonly subjects: ReadonlyArray<Subject | BrokenSubject>;
  readonly dictionary: Subject;
  readonly calendar: () => readonly Entry[];
  /** One for each stage of the scene. */
  readonly captions: readonly string[];
  readonly seed: number;
  /** A seed that the player gave ignores the history, so that a class gets the same words. */
  readonly seedGiven: boolean;
  readonly overrides: Overrides;
};

/** The menus that flags have answered. */
export type Preset = {readonly subject?: Subject; readonly difficulty?: Difficulty; readonly daily?: string};

export type Session = {
  readonly world: World;
  readonly memory: Memory;
  /** What this launch has to save, in order. */
  readonly journal: readonly SavedRecord[];
};

export function newSession(world: World, memory: Memory): Session {
  return {world, memory: world.seedGiven ? {...memory, lastPlayed: new Map()} : memory, journal: []};
}

export function withRecord(session: Session, record: SavedRecord): Session {
  return {...session, memory: remember(session.memory, [record]), journal: [...session.journal, record]};
}

/** Where rounds are kept. Trouble with the disk never stops a game. */
export type Store = {
  /** Whether reading takes long enough to notice. */
  readonly isLong: boolean;
  readonly read: () => Memory;
  /** Gives a warning the first time that something goes wrong, and null otherwise. */
  readonly save: (record: SavedRecord) => string | null;
};

/** What the full-screen and plain games are both started with. */
export type Launch = {
  readonly world: World;
  readonly preset: Preset;
  readonly store: Store;
  readonly vocabulary: () => Vocabulary;
};
