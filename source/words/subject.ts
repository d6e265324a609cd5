import {lettersOf} from '../engine/alphabet.ts';
import type {Entry} from '../engine/entry.ts';
import type {Letters} from '../engine/letters.ts';
import {type PoolName, poolOf} from './pools.ts';
import type {ShippedEntry} from './shipped.ts';

/** The id of a word's subject, if that is known, and the game's language when the word was first dealt. */
export type Origin = {readonly subject?: string; readonly dealtIn?: string};

/** A source of words. Its functions read on first use and always give the same result. */
export type Subject = {
  /** The same in every language, which the name is not. A shipped subject's is the stem of its file. */
  readonly id: string;
  readonly name: string;
  readonly kind: 'shipped' | 'own' | 'practice';
  readonly pool: (pool: PoolName) => readonly Entry[];
  readonly letters: (entry: Entry) => Letters;
  /** In Practice: where the word first came from. */
  readonly origin?: (entry: Entry) => Origin;
  readonly alwaysShowsClue?: boolean;
  /** Numbered after all the others in the plain menu, whose numbers scripts rely on. */
  readonly comesLast?: boolean;
  /** Shown when a game starts, if the list had lines skipped or its layout was guessed. */
  readonly notice?: string;
};

/** A file in the player's subjects folder that could not be read. */
export type BrokenSubject = {
  readonly id: string;
  readonly name: string;
  readonly kind: 'broken';
  readonly problem: string;
  readonly comesLast?: boolean;
};

type Named = Pick<Subject, 'id' | 'name' | 'comesLast'>;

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

export function isCalled(subject: Named, name: string): boolean {
  const plain = (text: string): string => titleOf(text).normalize().toLowerCase();
  return [subject.name, subject.id].map(plain).includes(plain(name));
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
    id: ownId(name),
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

export function inPlainOrder<Each extends Named>(subjects: readonly Each[]): Each[] {
  return subjects.toSorted((a, b) => Number(a.comesLast ?? false) - Number(b.comesLast ?? false));
}

function numberRepeats<Each extends Named>(subjects: readonly Each[], field: 'id' | 'name'): Each[] {
  const taken = new Set(subjects.map((subject) => subject[field].toLowerCase()));
  const counts = new Map<string, number>();
  const numbered = new Map<Each, Each>();
  for (const subject of inPlainOrder(subjects)) {
    const key = subject[field].toLowerCase();
    let count = (counts.get(key) ?? 0) + 1;
    // A second "Week" must not become "Week 2" when there is a list of that name.
    while (count > 1 && taken.has(`${key} ${count}`)) count++;
    counts.set(key, count);
    if (count > 1) numbered.set(subject, {...subject, [field]: `${subject[field]} ${count}`});
  }
  return subjects.map((subject) => numbered.get(subject) ?? subject);
}

/** Numbers later subjects that share a name or an id, so that the player and the game can tell them apart. */
export function withDistinctNames<Each extends Named>(subjects: readonly Each[]): Each[] {
  return numberRepeats(numberRepeats(subjects, 'id'), 'name');
}
