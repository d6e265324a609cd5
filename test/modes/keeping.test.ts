import {existsSync, readdirSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {openKeptGames} from '../../source/storage/kept-games.ts';
import {historyIn} from '../support/command.ts';
import {memoryFiles} from '../support/memory-files.ts';
import {menuIn, plainGame} from '../support/plain.ts';
import {launch, playing} from '../support/player.ts';
import {scratchFolder} from '../support/scratch.ts';
import {banana, roundOn} from '../support/words.ts';

const continued = async (folder) => (await launch([], {folder})).choose('Continue');

describe('an unfinished round', () => {
  test('is offered first and by default, as it was left, even if its list is gone', async () => {
    const args = [...roundOn([banana], 'hard'), '--letters', 'es'];
    const left = await playing(args, 'a z ? tab =papaya enter');
    rmSync(args[1]);
    const player = await launch([], {folder: left.folder});
    expect(player.labels[player.screen.cursor]).toBe('Continue');
    expect((await player.press('enter')).view).toEqual(left.view);
    expect((await player.win()).labels).not.toContain('Next word');
    expect(historyIn(left.folder)).toMatchObject([{subject: 'List', won: true, misses: 2, letters: 'es'}]);
    expect((await player.choose('Home')).labels).not.toContain('Continue');
  });

  test('is not kept before its first move, or for a slip', async () => {
    const {folder} = await playing(roundOn([banana]), 'tab =lo enter');
    expect((await launch([], {folder})).labels).not.toContain('Continue');
  });

  test('goes on with the words that Sly held', async () => {
    const left = await playing(['--subject', 'dictionary', '--difficulty', 'sly', '--seed', '3'], 'e a');
    const {game} = (await continued(left.folder)).screen.step.round;
    expect(game.candidates).toEqual(left.screen.step.round.game.candidates);
  });

  test('goes on when the same word is dealt again', async () => {
    const args = roundOn([banana]);
    const {folder} = await playing(args, 'z a');
    expect((await launch(args, {folder})).view).toMatchObject({lives: 6, board: '_a_a_a'});
  });

  test('waits its turn behind a later one', async () => {
    const {folder} = await playing(roundOn(['ox']), 'z');
    await (await playing(roundOn(['elk']), 'z', {folder})).win();
    expect((await continued(folder)).answer).toBe('ox');
  });

  test('is left for the home screen without a loss', async () => {
    const player = await (await playing(roundOn([banana]), 'z escape')).choose('Home');
    expect([player.screen.name, player.progress.played]).toEqual(['intro', 0]);
    expect((await player.choose('Continue')).view.lives).toBe(6);
  });

  test('that is damaged on the disk is passed over', async () => {
    const {folder} = await playing(roundOn([banana]), 'z');
    const kept = join(folder, 'kept/unnamed');
    for (const name of readdirSync(kept)) writeFileSync(join(kept, name), '{"version":1,"check":1}\n{}\n');
    expect((await launch([], {folder})).labels[0]).toBe('Play');
  });
});

describe('a kept round in two windows', () => {
  async function windows() {
    const first = await playing(roundOn([banana]), 'z');
    return [first, await continued(first.folder)];
  }

  test('catches up, and a move made blind is free', async () => {
    const [first, second] = await windows();
    await first.press('q a');
    expect((await second.press('x')).view).toEqual(first.view);
    expect(second.screen.last).toBe('elsewhere');
  });

  test('counts once', async () => {
    const [first, second] = await windows();
    await first.giveUp();
    expect((await second.win()).view.status).toBe('lost');
    expect(historyIn(first.folder)).toMatchObject([{won: false}]);
  });
});

describe('the plain game', () => {
  test('keeps a round for a person, and offers it first', async () => {
    const machine = {folder: scratchFolder(), isInteractive: true};
    await plainGame(roundOn([banana]), ['a', 'z', '/quit'], machine);
    const {stdout} = await plainGame([], ['', 'banana'], machine);
    expect(stdout).toMatch(/1\. Continue: List - Normal\n[\s\S]*6 lives left[\s\S]*You win!/);
  });

  test('lets go of a round that is finished on a pipe', async () => {
    const {folder} = await playing(roundOn([banana]), 'z');
    await plainGame([], ['more ways', 'continue', 'banana'], {folder});
    expect((await launch([], {folder})).labels).not.toContain('Continue');
  });

  test('keeps no round on a pipe', async () => {
    const folder = scratchFolder();
    await plainGame(roundOn([banana]), ['a', 'z'], {folder});
    expect(existsSync(join(folder, 'kept'))).toBe(false);
  });

  test('on a pipe starts afresh whatever is kept, and shows a person’s menu', async () => {
    const args = roundOn([banana]);
    const {folder} = await playing(args, 'z');
    expect((await plainGame(args, [], {folder})).stdout).toContain('7 lives left');
    const {stdout} = await plainGame([], ['more ways'], {folder});
    expect(menuIn(stdout, 'What next')[0]).toBe('1. Continue: List - Normal');
    expect(stdout).toContain('Enter for Play:');
  });
});

test('only single rounds are ever let go to make room', () => {
  const games = openKeptGames(memoryFiles());
  const longer = ['lesson', 'lesson-words', 'expedition', 'duel', 'practice', 'daily', 'challenge'];
  for (const [id, mode] of [...longer, ...Array(60).fill('play')].entries())
    games.keep('', {id: `${id}`, mode});
  expect(games.read('').map(({mode}) => mode)).toEqual([...Array(50).fill('play'), ...longer.toReversed()]);
});
