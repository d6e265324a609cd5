import {execFileSync} from 'node:child_process';
import {readFileSync, realpathSync, symlinkSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {fixture} from '../support/history.ts';
import {answersIn, plainGame} from '../support/plain.ts';
import {launch} from '../support/player.ts';
import {listFile, scratchFolder} from '../support/scratch.ts';

const folderOf = (lists) =>
  scratchFolder(Object.fromEntries(Object.entries(lists).map(([name, text]) => [`subjects/${name}`, text])));

async function ownRows(folder) {
  const {labels} = await (await launch([], {folder})).choose('Play');
  return labels.slice(labels.indexOf('First words') + 1).slice(0, -2);
}

test('lists stand in natural order', async () => {
  const folder = folderOf({'week-10.txt': 'ten', 'Week-2.txt': 'two', 'apes.txt': 'gibbon'});
  expect(await ownRows(folder)).toEqual(['Apes', 'Week 2', 'Week 10']);
});

test('no two subjects share a name', async () => {
  const folder = folderOf({'food.txt': 'kale', 'week.csv': 'a', 'week.txt': 'b', 'week-2.txt': 'c'});
  expect((await ownRows(folder)).sort()).toEqual(['Food (my list)', 'Week', 'Week (2026-12-25)', 'Week 2']);
});

test('a broken list keeps no other from the player, and is refused by name', async () => {
  const folder = folderOf({'bad.txt': '\n', 'good.txt': 'otter'});
  expect(await ownRows(folder)).toEqual(['! Bad', 'Good']);
  await expect(launch(['--subject', 'bad'], {folder})).rejects.toMatchObject({status: 1});
  expect((await plainGame([], [], {folder})).stderr).toMatch(/^bad\.txt: holds no words/);
});

test.skipIf(process.platform === 'win32')('a link to a pipe, or to nothing, is not waited for', async () => {
  const folder = folderOf({'good.txt': 'otter'});
  execFileSync('mkfifo', [join(folder, 'pipe')]);
  symlinkSync(join(folder, 'pipe'), join(folder, 'subjects/pipe.txt'));
  symlinkSync(join(folder, 'gone'), join(folder, 'subjects/lost.txt'));
  symlinkSync(listFile('elk'), join(folder, 'subjects/linked.txt'));
  expect(await ownRows(folder)).toEqual(['Good', 'Linked', '! Lost', '! Pipe']);
});

test('a list that --subject names goes on to its next word', async () => {
  const folder = folderOf({'week-3.txt': 'ox\nelk'});
  const args = ['--subject', 'week 3', '--difficulty', 'easy'];
  const {stdout} = await plainGame(args, ['/giveup', '1', '/giveup'], {folder});
  expect(answersIn(stdout).sort()).toEqual(['elk', 'ox']);
  expect((await (await launch(args, {folder})).win()).labels[0]).toBe('Next word');
});

test('word-kraken FILE is --words FILE', async () => {
  const file = listFile('otter');
  const player = await launch([file, '--difficulty', 'easy', '--answer-column', '1']);
  expect(player.answer).toBe('otter');
  await expect(launch([file, '--words', file])).rejects.toMatchObject({status: 2});
  await expect(launch([`${file}.gone`])).rejects.toMatchObject({status: 1});
});

describe('a doubtful file on the command line', () => {
  const doubtful = () =>
    listFile(
      'Word,Clue,Notes\notter,it swims,seen by the river\nelk,it is tall,seen in the wood',
      'wild.csv',
    );

  test('shows its preview once, until its words change', async () => {
    const [file, folder] = [doubtful(), scratchFolder()];
    const opened = () => launch(['lesson', file, '--in-order', '--seed', '1'], {folder});
    const player = await opened();
    expect(await player.text()).toContain('seen by the river');
    expect((await player.press('enter')).answer).toBe('otter');
    expect((await opened()).answer).toBe('otter');
    writeFileSync(file, `${readFileSync(file)}\nyak,it is hairy,seen on the hill`);
    expect((await opened()).screen.name).toBe('menu');
  });

  test('is read as version 1 of readings.jsonl says', async () => {
    const file = realpathSync(doubtful());
    const line = {...JSON.parse(fixture('readings-v1.jsonl')), file};
    const folder = scratchFolder({'readings.jsonl': JSON.stringify(line)});
    expect((await launch(['lesson', file, '--in-order'], {folder})).view.clue).toBe('seen by the river');
  });

  test('plays at once on a pipe, with its doubts on stderr', async () => {
    const {stdout, stderr} = await plainGame(['lesson', doubtful(), '--in-order'], ['otter']);
    expect(answersIn(stdout)).toEqual(['otter']);
    expect(stderr).toMatch(/wild\.csv: .*Notes[\s\S]*word-kraken check/);
  });
});
