import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {filesIn} from '../../source/hosts/node/files.ts';
import {messages} from '../../source/messages/en/index.ts';
import {encodeKept} from '../../source/progress/kept.ts';
import {subjectTallies} from '../../source/progress/totals.ts';
import {openBackups} from '../../source/storage/backup.ts';
import {fixture, folderFrom, line, storeIn} from '../support/history.ts';
import {answersIn, plainGame} from '../support/plain.ts';
import {hostFor, launch} from '../support/player.ts';
import {listFile, scratchFolder} from '../support/scratch.ts';

const backupOf = (folder) => Buffer.from(openBackups(filesIn(folder)).make(messages));
const load = (folder, bytes) => openBackups(filesIn(folder)).load(bytes, messages);

test('all the data moves to another folder, byte for byte, and loading it again adds nothing', () => {
  const [from, to] = [folderFrom('data-1.1-school'), scratchFolder()];
  expect([load(to, backupOf(from)), load(to, backupOf(from))]).toEqual([
    {rounds: 9, lists: 13},
    {rounds: 0, lists: 0},
  ]);
  const files = readdirSync(from, {recursive: true}).filter((path) => path.includes('.'));
  for (const path of files) expect(readFileSync(join(to, path))).toEqual(readFileSync(join(from, path)));
});

test("a list's original moves too, and is no list on the menu", () => {
  const [from, to] = [
    scratchFolder({'originals/Week 3.txt': 'ox', 'subjects/Week 3.csv': 'ox'}),
    scratchFolder(),
  ];
  expect([load(to, backupOf(from)).lists, load(to, backupOf(from)).lists]).toEqual([1, 0]);
  expect(readdirSync(join(to, 'originals'))).toEqual(['Week 3.txt']);
});

test('loading adds by date, and writes over no list or setting', () => {
  const folderOf = (id, date, list, settings) =>
    scratchFolder({
      'history.jsonl': line({id, date}),
      'subjects/Week 3.txt': list,
      'settings.json': JSON.stringify({version: 1, ...settings}),
    });
  const to = folderOf('later', '2026-12-02', 'ox', {language: 'fr'});
  load(to, backupOf(folderOf('earlier', '2026-12-01', 'elk', {language: 'de', mouse: false})));
  expect([...storeIn(to).read('').rounds.keys()]).toEqual(['earlier', 'later']);
  expect(
    ['Week 3.txt', 'Week 3 (2).txt'].map((name) => `${readFileSync(join(to, 'subjects', name))}`),
  ).toEqual(['ox', 'elk']);
  expect(JSON.parse(readFileSync(join(to, 'settings.json')))).toEqual({
    version: 1,
    language: 'fr',
    mouse: false,
  });
});

test('a list that was corrected elsewhere stays one list, and its old version is kept', async () => {
  const here = scratchFolder({'subjects/Week 3.txt': 'neccessary\nrhythm\nfriend'});
  const there = scratchFolder();
  const lose = (folder) =>
    plainGame(['lesson', '--subject', 'week 3', '--in-order', '--rounds', '1'], ['/giveup', '', ''], {
      folder,
    });
  await lose(here);
  load(there, backupOf(here));
  writeFileSync(join(there, 'subjects/Week 3.txt'), 'necessary\nrhythm\nfriend');
  await lose(there);
  load(here, backupOf(there));
  expect(answersIn((await lose(here)).stdout)).toEqual(['necessary']);
  expect(subjectTallies(storeIn(here).read(''), messages)).toEqual([{name: 'Week 3', played: 2, won: 0}]);
  expect(`${readFileSync(join(here, 'subjects/Week 3 (2).txt'))}`).toMatch('neccessary');
});

test('a round is not added again under the name that its player once had', () => {
  const [from, to] = ['Ann', 'Anna'].map((player) => scratchFolder({'history.jsonl': line({player})}));
  expect(load(to, backupOf(from)).rounds).toBe(0);
});

test('a game that has been finished since does not come back', async () => {
  const player = await (await launch(['daily'])).press('e');
  const before = backupOf(player.folder);
  await player.win();
  load(player.folder, before);
  expect(storeIn(player.folder).read('')).toMatchObject({played: 1, kept: []});
});

test('a kept game is loaded though its round is over, or another player has finished it', () => {
  const kept = encodeKept({id: 'lesson', mode: 'lesson', state: {}, round: {id: 'word'}});
  const from = scratchFolder({'history.jsonl': line({id: 'word'}), 'kept/unnamed/lesson.jsonl': kept});
  const to = scratchFolder({'history.jsonl': line({id: 'word', player: 'Ana'})});
  load(to, backupOf(from));
  expect(storeIn(to).keptOf('')).toHaveLength(1);
});

test('a kept game that has gone further here is not set back', async () => {
  const player = await (await launch(['daily'])).press('e');
  const before = backupOf(player.folder);
  await player.press('a');
  load(player.folder, before);
  expect(storeIn(player.folder).keptOf('')[0].round.moves).toEqual(['e', 'a']);
});

const holding = (path, version = 1, content = '') =>
  JSON.stringify({format: 'Word Kraken data', version, files: [{path, content}]});

test.for([
  ['cat\ndog', 'notOurs'],
  ['null', 'notOurs'],
  [holding('../history.jsonl'), 'notOurs'],
  [holding('subjects/../../x'), 'notOurs'],
  [holding('subjects/x.txt', 1, 'not base 64!'), 'notOurs'],
  [holding('history.jsonl', 2), 'newer'],
])('%s is refused, and nothing is written', ([text, reason]) => {
  const folder = scratchFolder();
  expect(() => load(folder, Buffer.from(text))).toThrow(messages.backup[reason]);
  expect(readdirSync(folder)).toEqual([]);
});

test('Settings saves the data, and loads version 1 of the file', async () => {
  const host = hostFor();
  const out = scratchFolder();
  const desk = {...host.desk, save: (name, ...rest) => host.desk.save(join(out, name), ...rest)};
  const player = await launch([], {host: {...host, desk}});
  await player.choose('Settings', 'Load saved data');
  await player.press([listFile(fixture('all-data-v1.json'), 'data.json')]);
  expect(await player.text()).toContain('Added: 1 round and 1 list.');
  expect([player.progress.played, player.progress.lists.size, [...player.progress.players.values()]]).toEqual(
    [0, 1, ['Ana']],
  );
  await player.choose('Save all data', 'Save all data');
  expect(readdirSync(out)).toEqual(['Word Kraken 2026-12-25 (2).json', 'Word Kraken 2026-12-25.json']);
});
