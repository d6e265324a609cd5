import {readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {readWords} from '../../scripts/words/data.ts';
import {derivedFiles} from '../../scripts/words/derived-files.ts';

const read = (name: string): string =>
  readFileSync(new URL(`../../words/en/${name}`, import.meta.url), 'utf8');
const linesOf = (name: string): string[] => read(name).trimEnd().split('\n');

const obscenities = readWords('obscenities.txt');
const isUnfit = (word: string): boolean => !/^[a-z]+$/.test(word) || obscenities.has(word);

test.for(derivedFiles)('the script reproduces %s', {timeout: 60_000}, ([name, derive]) => {
  // A diff of files this long would bury the remedy.
  expect(derive() === read(name), `words/en/${name} is out of date: run "npm run words"`).toBe(true);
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

test('vocabulary.txt holds distinct clean words under their levels', () => {
  const lines = linesOf('vocabulary.txt');
  const words = lines.filter((line) => !line.startsWith('#'));
  expect(lines[0]).toBe('# 10');
  expect(lines.filter((line) => line.startsWith('#'))).toEqual([
    '# 10',
    '# 20',
    '# 35',
    '# 40',
    '# 50',
    '# 60',
  ]);
  expect(words.length).toBeGreaterThan(50_000);
  expect(new Set(words).size).toBe(words.length);
  expect(words.filter(isUnfit)).toEqual([]);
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
