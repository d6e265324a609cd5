import {readdirSync, readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import type {Entry} from '../../source/engine/entry.ts';
import {describeReading} from '../../source/lists/report.ts';
import {lists} from '../../source/messages/en/lists.ts';
import {read} from './reading.ts';

type Expected = {entries?: Entry[]; skippedLines?: number[]; answers?: string[]};

const folder: URL = new URL('../fixtures/lists/', import.meta.url);
const expected: Record<string, Expected> = JSON.parse(readFileSync(new URL('expected.json', folder), 'utf8'));
const sample = (name: string) => read(readFileSync(new URL(name, folder)), {}, name);

test('every sample has an expected reading', async () => {
  expect([...Object.keys(expected), 'expected.json', 'hard'].sort()).toEqual(readdirSync(folder).sort());
});

test.each(Object.entries(expected).filter(([, {entries}]) => entries))(
  '%s',
  async (name, {entries, skippedLines}) => {
    const reading = await sample(name);
    expect(reading.entries).toEqual(entries);
    expect(reading.skipped.map(({line}) => line)).toEqual(skippedLines);
  },
);

const hard = JSON.parse(readFileSync(new URL('hard/expected.json', folder), 'utf8'));

test.each(Object.entries(hard))(
  '%s, which is easy to misread',
  async (name, {answers, clues, subjects, distinctSubjects}) => {
    const {entries} = await sample(`hard/${name}`);
    const found = (field) => entries.map((entry) => entry[field]);
    expect(found('answer')).toEqual(answers);
    if (clues) expect(found('clue')).toEqual(clues);
    if (subjects) expect(found('subject')).toEqual(subjects);
    if (distinctSubjects) expect(new Set(found('subject')).size).toBe(distinctSubjects);
  },
);

test('a first column that repeats holds the subjects', async () => {
  const {entries} = await sample('subject-first.csv');
  expect(entries.map(({answer}) => answer)).toEqual(expected['subject-first.csv']?.answers);
  expect(new Set(entries.map(({subject}) => subject))).toEqual(new Set(['Saying', 'Hero']));
});

test('an empty file holds no words', async () => {
  await expect(sample('empty.txt')).rejects.toThrow('holds no words');
});

test('the report shows how a file was read, its subjects, its words and what was skipped', async () => {
  const reading = await read(
    'Pets\nWord,Clue,Topic,Level\ncat,purrs,Furry,1\n42,a number,Furry,2\neel,,Wet,3\n',
  );
  expect(describeReading('pets.csv', reading, lists)).toMatchInlineSnapshot(`
    "pets.csv: 2 words to play, 1 with a clue, 1 skipped.

    How it was read:
      The text is UTF-8.
      It is a table with a comma between columns.
      Line 1, "Pets", is a title.
      Line 2, "Word,Clue,Topic,Level", is the header.
      Column 1 ("Word") holds the answers.
      Column 2 ("Clue") holds the clues.
      Column 3 ("Topic") holds the subjects.
      Column 4 ("Level") is ignored.

    2 subjects:
      Furry (1)
      Wet (1)

    The words:
      cat
          clue: purrs
          subject: Furry
      eel
          subject: Wet

    Skipped:
      line 4: "42" is without a letter to guess"
  `);
});

test('the report of a long list stays short', async () => {
  const words = Array.from({length: 2000}, (_, index) => `word${index}`);
  const report = describeReading('long.txt', await read([...words, ...words].join('\n')), lists);
  expect(report).toContain('  word1999\n');
  expect(report).not.toContain('  word4\n');
  expect(report).toContain('and 1000 more');
});

test('the report counts every skipped line, though it keeps only the first', async () => {
  const reading = await read(`${'a\n'.repeat(200_011)}b`);
  expect(reading.skipped).toHaveLength(200_000);
  expect(describeReading('a.txt', reading, lists)).toContain(
    '2 words to play, 0 with a clue, 200010 skipped.',
  );
}, 30_000);

test('the report lists the guesses', async () => {
  const report = describeReading('a.txt', await read('cat\ndog\neel - a fish\nowl'), lists);
  expect(report).toMatch(/Guesses .*\n {2}The line is read as a word and its clue: line 3/);
});
