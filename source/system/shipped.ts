import {readdirSync, readFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {readVocabulary, type Vocabulary} from '../engine/vocabulary.ts';
import {stageCount} from '../modes/narration.ts';
import {readShipped, type ShippedEntry} from '../words/shipped.ts';
import {once, type Subject, shippedSubject, titleOf} from '../words/subject.ts';
import {codeOf, Failure} from './failure.ts';

/** The art and words that come with the game. Each is read when first asked for. */
export type Shipped = {
  readonly subjects: () => Subject[];
  readonly dictionary: Subject;
  readonly calendar: () => ShippedEntry[];
  readonly sevenLetterWords: () => string[];
  readonly vocabulary: () => Vocabulary;
  readonly captions: () => string[];
  readonly art: (path: string) => string | undefined;
};

function readCaptions(text: string): string[] {
  const captions = text.trimEnd().split(/\r?\n/);
  const bad = captions.findIndex((caption, stage) => !/^[ -~]+$/.test(caption) || stage >= stageCount);
  if (bad < 0 && captions.length === stageCount) return captions;
  const line = (bad < 0 ? captions.length : bad) + 1;
  throw new Failure(
    1,
    `art/captions.txt:${line}: give ${stageCount} lines of plain ASCII, one for each stage.`,
  );
}

export function openShipped(root: string): Shipped {
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');
  const subjectIn = (path: string): Subject =>
    shippedSubject(titleOf(basename(path, '.tsv')), () => readShipped(read(path)));
  return {
    subjects: () =>
      readdirSync(join(root, 'words/en/subjects'))
        .filter((file) => file.endsWith('.tsv'))
        .sort()
        .map((file) => subjectIn(`words/en/subjects/${file}`)),
    dictionary: subjectIn('words/en/dictionary.tsv'),
    calendar: once(() => readShipped(read('words/en/daily.tsv'))),
    sevenLetterWords: () => read('words/en/words07.txt').trim().split('\n'),
    vocabulary: once(() => readVocabulary(read('words/en/vocabulary.txt'))),
    captions: () => readCaptions(read('art/captions.txt')),
    art(path) {
      try {
        return read(`art/${path}`);
      } catch (error) {
        if (codeOf(error) === 'ENOENT') return undefined;
        throw error;
      }
    },
  };
}
