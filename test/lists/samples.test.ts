import {readdirSync, readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {describeReading} from '../../source/command/check.ts';
import type {Entry} from '../../source/engine/entry.ts';
import {lists} from '../../source/messages/en/lists.ts';
import {read} from './reading.ts';

type Expected = {entries?: Entry[]; skippedLines?: number[]; answers?: string[]};

const folder: URL = new URL('../fixtures/lists/', import.meta.url);
const expected: Record<string, Expected> = JSON.parse(readFileSync(new URL('expected.json', folder), 'utf8'));
const sample = (name: string) => read(readFileSync(new URL(name, folder)), {}, name);

test('every sample has an expected reading', async () => {
  expect([...Object.keys(expected), 'expected.json', 'costly', 'hard', 'misread'].sort()).toEqual(
    readdirSync(folder).sort(),
  );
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

const misread = JSON.parse(readFileSync(new URL('misread/expected.json', folder), 'utf8'));
const flagged = {'--clue-below': {clueBelow: true}, '--separator,-': {separator: '-'}};
const mended = {
  'stray-tag.txt': {rows: {':14': false}},
  'word-to-hints.json': {columns: {0: ['clue', 'answer']}},
};

test.each(Object.entries(misread))('%s, which is easy to misread', async (name, wanted) => {
  const bytes = readFileSync(new URL(`misread/${name}`, folder));
  if (wanted.inPreview) expect((await read(bytes, {}, name)).doubts).not.toEqual([]);
  const {entries, skipped} = await read(bytes, flagged[wanted.flags] ?? mended[name] ?? {}, name);
  const found = (field) => Object.fromEntries(entries.map((entry) => [entry.answer, entry[field]]));
  if (wanted.answers) expect(Object.keys(found('clue'))).toEqual(wanted.answers);
  expect([found('clue'), found('subject')]).toMatchObject([wanted.clues ?? {}, wanted.subjects ?? {}]);
  for (const [answer, part] of Object.entries(wanted.clueHolds ?? {}))
    expect(found('clue')[answer]).toContain(part);
  for (const answer of wanted.absent ?? []) expect(found('clue')).not.toHaveProperty(answer);
  if ('skipped' in wanted) expect(skipped).toHaveLength(wanted.skipped);
});

test('a first column that repeats holds neither the answers nor, with no header, the subjects', async () => {
  const {entries} = await sample('subject-first.csv');
  expect(entries.map(({answer}) => answer)).toEqual(expected['subject-first.csv']?.answers);
  expect(new Set(entries.map(({subject}) => subject))).toEqual(new Set([null]));
});

test('an empty file holds no words', async () => {
  await expect(sample('empty.txt')).rejects.toThrow('holds no words');
});

test('the report shows how a file was read, its subjects, its words and what was skipped', async () => {
  const reading = await read(
    'Pets\nWord,Clue,Topic,Level\ncat,purrs,Furry,1\n42,a number,Furry,2\neel,,Wet,3\n',
  );
  expect(describeReading('pets.csv', reading, lists)).toMatchInlineSnapshot(`
    "pets.csv: 2 words from "Word", clues from "Clue", 1 skipped.

    How it was read:
      It is text.
      The text is UTF-8.
      Separator: comma.
      Line 2: header.
      Line 1: heading.
      Column 1 ("Word"): answer.
      Column 2 ("Clue"): clue.
      Column 3 ("Topic"): subject.
      Column 4 ("Level"): not used.

    Doubts:
      Line 4 is left out: "42" is without a letter to guess.
      Play the file to put these right in the preview, or use --answer-column, --clue-column, --separator, --skip-rows, --clue-below, --one-per-line or --encoding.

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
  expect(describeReading('a.txt', reading, lists)).toContain('2 words, 200010 skipped.');
}, 30_000);

test('the report lists the doubts', async () => {
  const report = describeReading('a.txt', await read('cat\ndog\neel - a fish\nowl'), lists);
  expect(report).toMatch(/Doubts:\n {2}Line 3, .* is taken for a word and its clue/);
});
