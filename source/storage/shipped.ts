import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {lettersOf} from '../engine/alphabet.ts';
import {type Letters, latinLetters} from '../engine/letters.ts';
import {readVocabulary, type Vocabulary} from '../engine/vocabulary.ts';
import {readShipped, type ShippedEntry} from '../words/shipped.ts';
import {once, type Subject, shippedSubject, titleOf} from '../words/subject.ts';
import {codeOf} from './failure.ts';

/** The words that come with the game in one language. Each file is read when first asked for. */
export type Shipped = {
  readonly subjects: () => Subject[];
  /** A language with no dictionary of its own has all its subjects' words instead. */
  readonly dictionary: Subject;
  readonly firstWords: Subject;
  readonly calendar: () => ShippedEntry[];
  readonly letters: () => Letters;
  readonly sevenLetterWords: () => string[];
  readonly vocabulary: () => Vocabulary;
};

/** Kept by folder, so that a change of language loses nothing that the solver has worked out. */
const vocabularies = new Map<string, Vocabulary>();

function vocabularyIn(folder: string): Vocabulary {
  const vocabulary =
    vocabularies.get(folder) ?? readVocabulary(readFileSync(join(folder, 'vocabulary.txt'), 'utf8'));
  vocabularies.set(folder, vocabulary);
  return vocabulary;
}

/** `names` has the subjects' names by id. One that it lacks is named after its file. */
export function openShipped(
  root: string,
  language = 'en',
  names: Readonly<Record<string, string>> = {},
): Shipped {
  const folder = join(root, 'words', language);
  const read = (path: string): string => readFileSync(join(folder, path), 'utf8');
  // English needs no rules from Intl, which is slow to load.
  const letters = once(() => (language === 'en' ? latinLetters : lettersOf(['a'], language)));
  const subjectOf = (id: string, entries: () => ShippedEntry[]): Subject =>
    shippedSubject(id, names[id] ?? titleOf(id), entries, letters);
  const files = once(() =>
    readdirSync(join(folder, 'subjects'))
      .filter((file) => file.endsWith('.tsv'))
      .sort(),
  );
  const inSubject = (file: string): ShippedEntry[] => readShipped(read(`subjects/${file}`));
  const inSubjects = (): ShippedEntry[] => files().flatMap(inSubject);
  const inDictionary = (): ShippedEntry[] =>
    existsSync(join(folder, 'dictionary.tsv')) ? readShipped(read('dictionary.tsv')) : inSubjects();

  const firstWords = once(() => {
    const entries = new Map(
      [...inSubjects(), ...inDictionary()].reverse().map((entry) => [entry.answer, entry]),
    );
    return read('first-words.txt')
      .split(/\r?\n/)
      .flatMap((answer) => entries.get(answer) ?? []);
  });

  return {
    subjects: once(() => files().map((file) => subjectOf(basename(file, '.tsv'), () => inSubject(file)))),
    dictionary: subjectOf('dictionary', inDictionary),
    firstWords: {
      ...subjectOf('first-words', firstWords),
      pool: firstWords,
      alwaysShowsClue: true,
      comesLast: true,
    },
    calendar: once(() => readShipped(read('daily.tsv'))),
    letters,
    sevenLetterWords: () => read('words07.txt').trim().split('\n'),
    vocabulary: () => vocabularyIn(folder),
  };
}

/** Reads a file of art/, or gives undefined if there is none. */
export function artIn(root: string): (path: string) => string | undefined {
  return (path) => {
    try {
      return readFileSync(join(root, 'art', path), 'utf8');
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined;
      throw error;
    }
  };
}
