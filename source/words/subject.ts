import {lettersOf} from '../engine/alphabet.ts';
import {groupBy} from '../engine/collections.ts';
import type {Entry} from '../engine/entry.ts';
import type {Letters} from '../engine/letters.ts';
import type {PoolName} from './pools.ts';
import {tidy} from './text.ts';

/** The id of a word's subject, if that is known, and the game's language when the word was first dealt. */
export type Origin = {readonly subject?: string; readonly dealtIn?: string};

/** A source of words. Its functions read on first use and always give the same result. */
export type Subject = {
  /** The same in every language, which the name is not. A shipped subject's is the stem of its file. */
  readonly id: string;
  readonly name: string;
  readonly kind: 'shipped' | 'own';
  readonly pool: (pool: PoolName) => readonly Entry[];
  readonly letters: () => Letters;
  readonly alwaysShowsClue?: boolean;
  /** For a player's own list: its path in the data folder, or its full path if it is elsewhere. */
  readonly file?: string;
  /** What such a list calls itself, which its `name` may qualify to tell it from another. */
  readonly ownName?: string;
  /** What was guessed about the list, shown when a game on it starts. */
  readonly notice?: string;
};

/** A file in the player's subjects folder that could not be read. */
export type BrokenSubject = {
  readonly id: string;
  readonly name: string;
  readonly kind: 'broken';
  readonly problem: string;
  readonly file: string;
};

/** The prefix keeps a player's list apart from a shipped subject of the same name. */
export const ownId = (name: string): string => `own:${name}`;

export const isOwnId = (id: string): boolean => id.startsWith(ownId(''));

export function once<Value>(compute: () => Value): () => Value {
  let cached: {value: Value} | undefined;
  return () => {
    cached ??= {value: compute()};
    return cached.value;
  };
}

export function titleOf(fileStem: string): string {
  return fileStem.replace(/[-_]+/g, ' ').replace(/^./u, (first) => first.toUpperCase());
}

export function listNameOf(path: string): string {
  return titleOf(tidy(path.replace(/^.*[\\/]/s, '').replace(/(?<=.)\.[^.]*$/, ''))).trim();
}

/** What editors and file managers leave beside a list. */
export const junkFileName: RegExp = /^[.~]|~$|^(desktop\.ini|thumbs\.db)$/i;

export function isCalled(subject: Pick<Subject, 'id' | 'name'>, name: string): boolean {
  const plain = (text: string): string => titleOf(text).normalize().toLowerCase();
  return [subject.name, subject.id].map(plain).includes(plain(name));
}

/** A list as a whole, then each value of its subject column. Every word plays at every difficulty. */
export function ownSubjects(
  listName: string,
  entries: readonly Entry[],
  language?: string,
): [Subject, ...Subject[]] {
  const letters = once(() =>
    lettersOf(
      entries.map(({answer}) => answer),
      language,
    ),
  );
  const subjectOf = (name: string, words: readonly Entry[]): Subject => ({
    id: ownId(name),
    name,
    kind: 'own',
    pool: () => words,
    letters,
  });
  const groups = groupBy(entries, ({subject}) => subject?.toLowerCase());
  groups.delete(undefined);
  const [first, ...rest] = [...groups.values()].map((words) => subjectOf(words[0].subject ?? '', words));
  if (first?.pool('all').length === entries.length) return [first];
  return [subjectOf(listName, entries), ...(first ? [first, ...rest] : [])];
}
