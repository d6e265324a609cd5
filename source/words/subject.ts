import {lettersOf} from '../engine/alphabet.ts';
import type {Entry} from '../engine/entry.ts';
import type {Letters} from '../engine/letters.ts';
import {type PoolName, poolOf} from './pools.ts';
import type {ShippedEntry} from './shipped.ts';

/** A source of words. Its functions read on first use and always give the same result. */
export type Subject = {
  /** The same in every language: the stem of a shipped subject's file, or Practice's id. A player's list has none. */
  readonly id?: string;
  readonly name: string;
  readonly kind: 'shipped' | 'own' | 'practice';
  readonly pool: (pool: PoolName) => readonly Entry[];
  readonly letters: (entry: Entry) => Letters;
  /** In Practice: the game's language when the word was lost. */
  readonly dealtIn?: (entry: Entry) => string;
  readonly alwaysShowsClue?: boolean;
  /** Numbered after all the others in the plain menu, whose numbers scripts rely on. */
  readonly comesLast?: boolean;
  /** Shown when a game starts, if the list had lines skipped or its layout was guessed. */
  readonly notice?: string;
};

/** A file in the player's subjects folder that could not be read. */
export type BrokenSubject = {
  readonly name: string;
  readonly kind: 'broken';
  readonly problem: string;
  readonly comesLast?: boolean;
};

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

export function isCalled(subject: {readonly name: string; readonly id?: string}, name: string): boolean {
  const plain = (text: string): string => titleOf(text).normalize().toLowerCase();
  return [subject.name, subject.id ?? subject.name].map(plain).includes(plain(name));
}

export function shippedSubject(
  id: string,
  name: string,
  read: () => readonly ShippedEntry[],
  letters: () => Letters,
): Subject {
  const entries = once(read);
  return {id, name, kind: 'shipped', pool: (pool) => poolOf(entries(), pool), letters};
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
    name,
    kind: 'own',
    pool: () => words,
    letters,
  });
  const groups = new Map<string, {name: string; words: Entry[]}>();
  for (const entry of entries) {
    if (entry.subject === null) continue;
    const key = entry.subject.toLowerCase();
    const group = groups.get(key);
    if (group) group.words.push(entry);
    else groups.set(key, {name: entry.subject, words: [entry]});
  }
  const [first, ...rest] = [...groups.values()].map(({name, words}) => subjectOf(name, words));
  if (first?.pool('all').length === entries.length) return [first];
  return [subjectOf(listName, entries), ...(first ? [first, ...rest] : [])];
}

type Named = {readonly name: string; readonly comesLast?: boolean};

export function inPlainOrder<Each extends Named>(subjects: readonly Each[]): Each[] {
  return subjects.toSorted((a, b) => Number(a.comesLast ?? false) - Number(b.comesLast ?? false));
}

/** Numbers later subjects that share a name, so that the menu and `--subject` can tell them apart. */
export function withDistinctNames<Each extends Named>(subjects: readonly Each[]): Each[] {
  const own = new Set(subjects.map(({name}) => name.toLowerCase()));
  const counts = new Map<string, number>();
  const renamed = new Map<Each, Each>();
  for (const subject of inPlainOrder(subjects)) {
    const key = subject.name.toLowerCase();
    let count = (counts.get(key) ?? 0) + 1;
    // A second "Week" must not become "Week 2" when there is a list of that name.
    while (count > 1 && own.has(`${key} ${count}`)) count++;
    counts.set(key, count);
    if (count > 1) renamed.set(subject, {...subject, name: `${subject.name} ${count}`});
  }
  return subjects.map((subject) => renamed.get(subject) ?? subject);
}
