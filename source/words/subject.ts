import type {Entry} from '../engine/entry.ts';
import {alphabetOf} from '../engine/letters.ts';
import {type PoolName, poolOf} from './pools.ts';
import type {ShippedEntry} from './shipped.ts';

/** A source of words. Its functions read on first use and always give the same result. */
export type Subject = {
  readonly name: string;
  readonly kind: 'shipped' | 'own' | 'practice';
  readonly pool: (pool: PoolName) => readonly Entry[];
  readonly alphabet: (entry: Entry) => string;
};

/** A file in the player's subjects folder that could not be read. */
export type BrokenSubject = {readonly name: string; readonly kind: 'broken'; readonly problem: string};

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

export function isCalled(subject: {readonly name: string}, name: string): boolean {
  const plain = (text: string): string => titleOf(text).normalize().toLowerCase();
  return plain(subject.name) === plain(name);
}

export function shippedSubject(name: string, read: () => readonly ShippedEntry[]): Subject {
  const entries = once(read);
  return {
    name,
    kind: 'shipped',
    pool: (pool) => poolOf(entries(), pool),
    alphabet: once(() => alphabetOf(entries().map(({answer}) => answer))),
  };
}

/** A list as a whole, then each value of its subject column. Every word plays at every difficulty. */
export function ownSubjects(listName: string, entries: readonly Entry[]): [Subject, ...Subject[]] {
  const alphabet = once(() => alphabetOf(entries.map(({answer}) => answer)));
  const subjectOf = (name: string, words: readonly Entry[]): Subject => ({
    name,
    kind: 'own',
    pool: () => words,
    alphabet,
  });
  const groups = new Map<string, {name: string; words: Entry[]}>();
  for (const entry of entries) {
    if (entry.subject === null) continue;
    const key = entry.subject.toLowerCase();
    if (!groups.get(key)?.words.push(entry)) groups.set(key, {name: entry.subject, words: [entry]});
  }
  const [first, ...rest] = [...groups.values()].map(({name, words}) => subjectOf(name, words));
  if (first?.pool('all').length === entries.length) return [first];
  return [subjectOf(listName, entries), ...(first ? [first, ...rest] : [])];
}

/** Numbers later subjects that share a name, so that the menu and `--subject` can tell them apart. */
export function withDistinctNames<Named extends {readonly name: string}>(
  subjects: readonly Named[],
): Named[] {
  const counts = new Map<string, number>();
  return subjects.map((subject) => {
    const count = (counts.get(subject.name.toLowerCase()) ?? 0) + 1;
    counts.set(subject.name.toLowerCase(), count);
    return count === 1 ? subject : {...subject, name: `${subject.name} ${count}`};
  });
}
