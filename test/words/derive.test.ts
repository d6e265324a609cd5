import {describe, expect, test} from 'vitest';
import {readWords} from '../../scripts/words/data.ts';
import {derivedFiles} from '../../scripts/words/derived-files.ts';
import {entriesOf, languages, readFile} from '../../scripts/words/lists.ts';
import {readVocabulary} from '../../source/engine/vocabulary.ts';
import {isSpelledRight} from '../../source/words/knowledge.ts';

const read = (name: string): string => readFile('en', name);
const linesOf = (name: string): string[] => read(name).trimEnd().split('\n');

const obscenities = readWords('obscenities.txt');
const isUnfit = (word: string): boolean => !/^[a-z]+$/.test(word) || obscenities.has(word);

test.for(derivedFiles)('the script reproduces %s/%s', {timeout: 60_000}, ([language, name, derive]) => {
  // A diff of files this long would bury the remedy.
  expect(
    derive() === readFile(language, name),
    `words/${language}/${name} is out of date: run "npm run words"`,
  ).toBe(true);
});

describe('dictionary.tsv', () => {
  const entries = linesOf('dictionary.tsv')
    .slice(1)
    .map((line) => {
      const [answer = '', pos = '', clue = '', familiarity = ''] = line.split('\t');
      return {answer, pos, clue, familiarity};
    });

  test('holds clean words of three letters or more, in four parts of speech', () => {
    expect(entries.filter(({answer}) => answer.length < 3 || isUnfit(answer))).toEqual([]);
    expect(entries.filter(({clue}) => clue.match(/[a-z]+/g)?.some(isUnfit))).toEqual([]);
    expect(new Set(entries.map(({pos}) => pos))).toEqual(new Set(['noun', 'verb', 'adjective', 'adverb']));
  });

  test('has at least 1,200 words that a child of eight knows', () => {
    expect(entries.filter(({familiarity}) => familiarity === '1').length).toBeGreaterThanOrEqual(1200);
  });

  test('gives no two words the same clue', () => {
    const owners = new Map(entries.map(({answer, clue}) => [clue, answer]));
    expect(entries.filter(({answer, clue}) => owners.get(clue) !== answer)).toEqual([]);
  });

  test.for([
    ['apple', 'fruit'],
    ['banana', 'fruit'],
    ['dog', 'barks'],
    ['happy', 'joy'],
    ['house', 'building'],
    ['run', 'faster'],
    ['table', 'furniture'],
    ['taco', 'tortilla'],
    ['tiger', 'cat'],
    ['water', 'liquid'],
  ] as const)('has %s in its everyday sense', ([word, sign]) => {
    expect(entries.find(({answer}) => answer === word)).toMatchObject({
      clue: expect.stringContaining(sign),
      familiarity: '1',
    });
  });
});

const vocabularyOf = (language) => readVocabulary(readFile(language, 'vocabulary.txt'));
const wordsIn = (vocabulary) =>
  Array.from({length: 40}, (_, length) => vocabulary.groupsOf(length).flatMap(({words}) => words.split(' ')));

test.for(languages)('the vocabulary in %s holds distinct words, each under its length', (language) => {
  const vocabulary = vocabularyOf(language);
  const byLength = wordsIn(vocabulary);
  expect(vocabulary.letters.language).toBe(language);
  expect(byLength.flatMap((words, length) => words.filter((word) => word.length !== length))).toEqual([]);
  expect(new Set(byLength.flat()).size).toBe(byLength.flat().length);
  expect(byLength.flat().length).toBeGreaterThan(language === 'en' ? 50_000 : 20_000);
});

test("the English vocabulary holds clean words under SCOWL's levels", () => {
  expect([...new Set(read('vocabulary.txt').match(/(?<=^# )\d+/gm))].join(' ')).toBe('10 20 35 40 50 60');
  expect(wordsIn(vocabularyOf('en')).flat().filter(isUnfit)).toEqual([]);
});

describe.for([
  ['de', 'Arschloch', 'Vögeln', ''],
  ['es', 'mierda', 'cuchillo', 'ñ'],
  ['fr', 'connard', 'faire', ''],
])('the vocabulary in %s', ([language, rude, harmless, ownLetters]) => {
  const vocabulary = vocabularyOf(language);

  test('is spelled in the keys of its pad', () => {
    const letters = new Set(wordsIn(vocabulary).flat().join(''));
    expect([...letters].sort().join('')).toBe(`abcdefghijklmnopqrstuvwxyz${ownLetters}`);
  });

  test('has the words of every shipped answer', () => {
    expect(entriesOf(language).filter(({answer}) => !isSpelledRight(vocabulary, answer))).toEqual([]);
  });

  test('lacks an obscenity, but keeps an everyday word that a block list holds', () => {
    expect([rude, harmless].map((word) => isSpelledRight(vocabulary, word))).toEqual([false, true]);
  });

  test('carries the notice of its source', () => {
    expect(readFile(language, 'notices.txt')).toContain('Source dataset: OpenSubtitles 2024');
  });
});

test('words07.txt holds 1,466 distinct clean seven-letter words, with barrier where seed 17 lands', () => {
  const words = linesOf('words07.txt');
  expect(words).toHaveLength(1466);
  expect(new Set(words).size).toBe(1466);
  expect(words.filter((word) => word.length !== 7 || isUnfit(word))).toEqual([]);
  expect(words.indexOf('barrier')).toBe(1063);
});

test('notices.txt carries the notices of both sources', () => {
  expect(read('notices.txt')).toContain('WordNet 3.1 Copyright 2011 by Princeton University');
  expect(read('notices.txt')).toContain('Copyright 2000-2016 by Kevin Atkinson');
});
