import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {encodeKept} from '../../source/progress/kept.ts';
import {historyIn} from '../support/command.ts';
import {folderFrom} from '../support/history.ts';
import {plainGame} from '../support/plain.ts';
import {launch} from '../support/player.ts';
import {listOf} from '../support/words.ts';
import {play, rowsOf} from './school.ts';

const lesson = () => ['lesson', listOf(['cat', 'dog']), '--in-order'];

test('a word won with hints is no full mark, and is tried again', async () => {
  const player = await play(await launch(lesson()), {cat: '? ? ?'});
  expect(player.screen.step.headline).toBe('Won 1 of 2 words, and 1 more with hints.');
  expect(rowsOf(player)).toEqual(['cat | with hints | 0 | 3', 'dog | won | 0 | 0']);
  expect((await player.press('enter')).answer).toBe('cat');
});

test('the hints of a lesson that release 1.1 kept are counted from its rounds', async () => {
  const player = await launch(lesson());
  await play(player, {cat: '?'}, 1);
  const kept = player.progress.kept.find(({mode}) => mode === 'lesson');
  const old = encodeKept({...kept, state: {...kept.state, marks: [{won: true, misses: 0}]}});
  writeFileSync(join(player.folder, 'kept/unnamed', `${kept.id}.jsonl`), old);
  const later = await play(await (await launch([], {folder: player.folder})).choose('Continue'));
  expect(rowsOf(later)[0]).toBe('cat | with hints | 0 | 1');
});

test('a pupil who was in mid-lesson in release 1.1 gets a code', async () => {
  const ben = await launch(['--player', 'Ben'], {folder: folderFrom('data-1.1-school')});
  expect((await play(await ben.choose('Continue'))).screen.step.share).toMatch(
    /^Hand-in code for Ben, Week 3:\nWK/,
  );
});

const again = async (args, folder) => (await launch(args, {folder})).choose('Start again');

test.each([
  ['Start again', async (args, folder) => (await again(args, folder)).win()],
  [
    'Start again, twice',
    async (args, folder) => (await again(args, folder)) && (await again(args, folder)).win(),
  ],
  [
    '--seed, with other rules',
    async (args, folder) => (await launch([...args, '--seed', '1', '--hints', 'never'], {folder})).win(),
  ],
  ['a pipe', (args, folder) => plainGame(args, ['cat'], {folder})],
])("a word's misses and hints stay with it after %s", async (_, startAgain) => {
  const args = lesson();
  const {folder} = await (await launch(args)).press('z q ? x');
  await startAgain(args, folder);
  expect(historyIn(folder)).toMatchObject([
    {answer: 'cat', won: true, misses: 3, moves: expect.arrayContaining(['?'])},
  ]);
  expect((await launch([], {folder})).progress.kept.map(({mode}) => mode)).not.toContain('lesson-word');
});

test.each([
  [['--seed', '1'], 'z', 'q x'],
  [[], 'z', 'q x'],
  [[], '', 'z q x'],
])('misses in another window count, with %j, after "%s"', async (flags, before, after) => {
  const args = lesson();
  const first = await launch(args);
  if (before) await first.press(before);
  const second = await (flags[0]
    ? launch([...args, ...flags], {folder: first.folder})
    : again(args, first.folder));
  await first.press(after);
  await second.press('c');
  await second.win();
  expect(historyIn(first.folder)).toMatchObject([{answer: 'cat', misses: 3}]);
});

test("a script's lesson in which something was played is not dropped", async () => {
  const args = lesson();
  const {folder} = await launch();
  for (const lines of [['cat', ''], []]) await plainGame(args, lines, {folder});
  expect((await launch([], {folder})).progress.kept.filter(({mode}) => mode === 'lesson')).toHaveLength(2);
});

test('misses do not follow a word into another list, or into the try after it was finished', async () => {
  const args = [...lesson(), '--seed', '1'];
  const {folder} = await (await launch(args)).press('z');
  const otherList = await launch(['lesson', listOf(['cat', 'hen', 'owl']), '--in-order'], {folder});
  await (await launch(args, {folder})).win();
  expect([otherList.view.lives, (await launch(args, {folder})).view.lives]).toEqual([7, 7]);
});
