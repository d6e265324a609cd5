import {readdirSync, readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {readShipped} from '../../source/words/shipped.ts';

const folder = new URL('../../words/en/', import.meta.url);
const read = (path) => readFileSync(new URL(path, folder), 'utf8');

const subjects = readdirSync(new URL('subjects', folder)).flatMap((name) =>
  readShipped(read(`subjects/${name}`)),
);
const dictionary = readShipped(read('dictionary.tsv'));
const calendar = readShipped(read('daily.tsv'));
const entries = [...subjects, ...dictionary];

test('an answer has one familiarity in every list, whatever its capitals', () => {
  const all = [...entries, ...calendar];
  const labels = new Map(all.map(({answer, familiarity}) => [answer.toLowerCase(), familiarity]));
  expect(all.filter(({answer, familiarity}) => labels.get(answer.toLowerCase()) !== familiarity)).toEqual([]);
});

test("the daily calendar has the dictionary's words and parts of speech", () => {
  const originals = new Map(dictionary.map(({answer, pos}) => [answer, pos]));
  expect(calendar.filter(({answer, pos}) => originals.get(answer) !== pos)).toEqual([]);
});

describe('the first words', () => {
  const words = read('first-words.txt').trimEnd().split('\n');

  test('are at least 150 distinct words of three to five letters, in order', () => {
    expect(words.length).toBeGreaterThanOrEqual(150);
    expect(words.filter((word) => !/^[a-z]{3,5}$/.test(word))).toEqual([]);
    expect(words).toEqual([...new Set(words)].sort());
  });

  test('each has an entry, and all its entries are familiar, short and not titles', () => {
    const entriesOf = (word) => entries.filter(({answer}) => answer.toLowerCase() === word);
    const suitsAChild = ({pos, clue, familiarity}) =>
      familiarity === 1 && pos !== 'proper noun' && clue.length <= 70;
    expect(words.filter((word) => entriesOf(word).length === 0)).toEqual([]);
    expect(words.flatMap(entriesOf).filter((entry) => !suitsAChild(entry))).toEqual([]);
  });
});
