import {appendFileSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {messages} from '../../source/messages/en/index.ts';
import {readProgress} from '../../source/storage/history.ts';
import {line, storeIn} from '../support/history.ts';
import {scratchFolder} from '../support/scratch.ts';

const roundOf = (index) => ({
  answer: `w${index % 50}`,
  won: index % 3 > 0,
  player: index % 5 ? undefined : 'Ana',
});
const historyOf = (rounds, from = 0) =>
  Array.from({length: rounds}, (_, index) => `${line(roundOf(from + index))}\n`).join('');

/** A long history that a game has already summed up. */
function summedUp() {
  const folder = scratchFolder({'history.jsonl': historyOf(2000)});
  const store = storeIn(folder);
  expect(store.isLong('')).toBe(true);
  store.read('');
  return {folder, history: join(folder, 'history.jsonl'), summary: join(folder, 'cache/unnamed.json')};
}

function expectTruth(folder, player = '') {
  expect(storeIn(folder).read(player)).toEqual(readProgress(folder, player, messages));
}

test('the next start is short, and reads only what is new', () => {
  const {folder, history} = summedUp();
  appendFileSync(history, historyOf(7));
  expect(storeIn(folder).isLong('')).toBe(false);
  expectTruth(folder);
  expectTruth(folder, 'Ana');
});

test.for([
  ['cut short', (text) => text.slice(0, 500)],
  ['empty', () => ''],
  ['changed in one figure', (text) => text.replace('"played":1600', '"played":1700')],
])('a summary that is %s is ignored', ([, damage]) => {
  const {folder, summary} = summedUp();
  writeFileSync(summary, damage(readFileSync(summary, 'utf8')));
  expect(storeIn(folder).isLong('')).toBe(true);
  expectTruth(folder);
});

test.for([3000, 2000, 1900, 5])('a history replaced by another of %i rounds is read anew', (rounds) => {
  const {folder, history} = summedUp();
  writeFileSync(history, historyOf(rounds, 11));
  expectTruth(folder);
});

test('a history deleted while the game runs is forgotten', () => {
  const {folder, history} = summedUp();
  const store = storeIn(folder);
  store.read('');
  rmSync(history);
  expect([store.read('').played, storeIn(folder).read('').played]).toEqual([0, 0]);
});

test('a summary that cannot be written costs nothing', () => {
  expectTruth(scratchFolder({'history.jsonl': historyOf(2000), cache: 'a file in the way'}));
});
