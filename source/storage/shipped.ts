import {lettersOf} from '../engine/alphabet.ts';
import {type Letters, latinLetters} from '../engine/letters.ts';
import {readVocabulary, type Vocabulary} from '../engine/vocabulary.ts';
import {poolOf} from '../words/pools.ts';
import {readShipped, type ShippedEntry, type ShippedFiles} from '../words/shipped.ts';
import {once, type Subject, titleOf} from '../words/subject.ts';

/** The words that come with the game in one language. Each file is read when first asked for. */
export type Shipped = {
  readonly subjects: () => Subject[];
  /** A language with no dictionary of its own has all its subjects' words instead. */
  readonly dictionary: Subject;
  readonly firstWords: Subject;
  readonly calendar: () => ShippedEntry[];
  readonly letters: () => Letters;
  readonly sevenLetterWords: () => string[];
  /** The `dictionary` course game's own copy, whose clues never change. */
  readonly courseDictionary: () => ShippedEntry[];
  readonly vocabulary: () => Vocabulary;
};

export function openShipped(files: ShippedFiles, language = 'en'): Shipped {
  const folder = `words/${language}`;
  const read = (path: string): string => files.text(`${folder}/${path}`) ?? '';
  const letters = once(() => (language === 'en' ? latinLetters : lettersOf(['a'], language)));
  function subjectOf(id: string, readEntries: () => ShippedEntry[]): Subject {
    const entries = once(readEntries);
    return {id, name: titleOf(id), kind: 'shipped', pool: (pool) => poolOf(entries(), pool), letters};
  }
  const ids = once(() =>
    files
      .list(`${folder}/subjects`)
      .flatMap((file) => (file.endsWith('.tsv') ? file.slice(0, -4) : []))
      .sort(),
  );
  const inSubject = (id: string): ShippedEntry[] => readShipped(read(`subjects/${id}.tsv`));
  const inSubjects = (): ShippedEntry[] => ids().flatMap(inSubject);

  function inDictionary(): ShippedEntry[] {
    const text = read('dictionary.tsv');
    return text === '' ? inSubjects() : readShipped(text);
  }

  const firstWords = once(() => {
    const entries = new Map(
      [...inSubjects(), ...inDictionary()].reverse().map((entry) => [entry.answer, entry]),
    );
    return read('first-words.txt')
      .split(/\r?\n/)
      .flatMap((answer) => entries.get(answer) ?? []);
  });

  return {
    subjects: once(() => ids().map((id) => subjectOf(id, () => inSubject(id)))),
    dictionary: subjectOf('dictionary', inDictionary),
    firstWords: {...subjectOf('first-words', firstWords), pool: firstWords, alwaysShowsClue: true},
    calendar: once(() => readShipped(read('daily.tsv'))),
    letters,
    sevenLetterWords: () => read('words07.txt').trim().split('\n'),
    courseDictionary: () => readShipped(read('course.tsv')),
    vocabulary: once(() => readVocabulary(read('vocabulary.txt'))),
  };
}
