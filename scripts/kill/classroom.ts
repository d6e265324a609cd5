import assert from 'node:assert/strict';
import {type ChildProcess, spawn} from 'node:child_process';
import {once} from 'node:events';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  watch,
  writeFileSync,
} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {bareEntry} from '../../source/engine/entry.ts';
import {latinLetters} from '../../source/engine/letters.ts';
import type {Random} from '../../source/engine/random.ts';
import {encodeHandIn} from '../../source/modes/lesson/code.ts';
import {paperOf} from '../../source/modes/lesson/hand-in.ts';
import {command} from '../lib/pty.ts';
import {filesIn, foreignLine, recordsIn} from './records.ts';

export const chores = ['collect', 'rename', 'erase'] as const;

type Chore = (typeof chores)[number];

const words: string[] = [...'abcdefghijklmnopqrst'].map((letter) => `word${letter}`);
const {key} = paperOf({list: 'Week', letters: latinLetters, words: words.map(bareEntry)});
const marks = words.map(() => ({won: true, misses: 1, hints: 0}));
const codeOf = (name: string): string => encodeHandIn({name, tag: 1, key, list: 'Week', marks});
const others: string[] = Array.from({length: 100}, (_, number) => `Pupil ${number}`);

const start = (home: string, args: readonly string[]): ChildProcess =>
  spawn(process.execPath, [command, ...args], {
    env: {...process.env, WORD_KRAKEN_HOME: home},
    stdio: ['pipe', 'pipe', 'ignore'],
  });

async function run(home: string, args: readonly string[], input = ''): Promise<void> {
  const child = start(home, args);
  child.stdin?.end(input);
  child.stdout?.resume();
  await once(child, 'close');
}

/** A class's results, and a pupil who is in every kind of file. */
async function school(home: string): Promise<void> {
  mkdirSync(join(home, 'subjects'), {recursive: true});
  writeFileSync(join(home, 'subjects/Week.txt'), words.join('\n'));
  writeFileSync(join(home, 'settings.json'), '{"version":1,"player":"Zebedee"}');
  await run(home, ['collect'], [...others, 'Zebedee'].map(codeOf).join('\n'));
  await run(home, ['lesson', '--subject', 'food', '--player', 'Zebedee'], 'e\n');
  await run(home, ['lesson', '--subject', 'food', '--teams', 'Zebedee,Owls'], 'e\n');
  await run(home, ['expedition', '--player', 'Zebedee'], '\n/giveup\n');
  appendFileSync(join(home, 'history.jsonl'), `${foreignLine}\n`);
  writeFileSync(join(home, '../codes.txt'), codeOf('Newcomer'));
}

/** A window that finishes one round after another. Stopping it gives how many it has shown as finished. */
async function otherWindow(home: string): Promise<() => Promise<number>> {
  const child = start(home, ['lesson', '--subject', 'dictionary', '--rounds', '400', '--player', 'Other']);
  let heard = '';
  child.stdout?.on('data', (text) => {
    heard += text;
  });
  await once(child.stdout ?? child, 'data');
  const playing = setInterval(() => child.stdin?.write('/giveup\n\n'), 15);
  return async () => {
    clearInterval(playing);
    child.stdin?.end();
    await once(child, 'close');
    return heard.match(/^The answer is/gm)?.length ?? 0;
  };
}

/** It throws if anything is lost, or if doing the chore again does not finish it. */
export async function killChore(
  chore: Chore,
  kills: number,
  random: Random,
): Promise<{cutShort: number; meanwhile: number}> {
  const folder = mkdtempSync(join(tmpdir(), 'word-kraken-'));
  const [before, home] = [join(folder, 'before'), join(folder, 'home')];
  await school(before);
  const args = {
    collect: ['collect', join(folder, 'codes.txt')],
    rename: ['players', '--rename', 'Zebedee', '--to', 'Newcomer'],
    erase: ['players', '--erase', 'Zebedee', '--yes'],
  }[chore];
  const roundsOf = (where: string, ...names: string[]): number =>
    recordsIn(where).filter((record) => 'moves' in record && names.includes(record.player ?? '')).length;
  const own = roundsOf(before, 'Zebedee');
  const [unchanged, done] = [
    [own, 0],
    {collect: [own, words.length], rename: [0, own], erase: [0, 0]}[chore],
  ].map(String);
  const state = (): string => `${[roundsOf(home, 'Zebedee'), roundsOf(home, 'Newcomer')]}`;
  const totals = {cutShort: 0, meanwhile: 0};
  for (let kill = 0; kill < kills; kill++) {
    rmSync(home, {recursive: true, force: true});
    cpSync(before, home, {recursive: true});
    const stopOther = await otherWindow(home);
    const victim = start(home, args);
    const ended = once(victim, 'close');
    // Most of its run is spent reading, so the kill is timed from its first lock.
    const watcher = watch(home, (_, name) => {
      const isOwnLock = name?.endsWith('.lock') && ownerOf(join(home, name)) === victim.pid;
      if (isOwnLock || name?.startsWith('settings')) watcher.emit('begun');
    });
    await Promise.race([once(watcher, 'begun'), ended]);
    watcher.close();
    await sleep(random() % (chore === 'collect' ? 3 : 60));
    victim.kill('SIGKILL');
    const [, signal] = await ended;
    const finished = await stopOther();
    assert([unchanged, done].includes(state()), `The history was changed in part: ${state()}`);
    totals.cutShort += Number(signal !== null && state() === unchanged);
    totals.meanwhile += finished;

    await run(home, args);
    assert.equal(state(), done);
    assert.equal(roundsOf(home, 'Other'), finished);
    assert.equal(roundsOf(home, ...others), others.length * words.length);
    assert(readFileSync(join(home, 'history.jsonl'), 'utf8').includes(foreignLine));
    if (chore !== 'collect')
      assert.deepEqual(
        filesIn(home)
          .filter((file) => /zebedee/i.test(file.join()))
          .map(([path]) => path),
        [],
      );
  }
  rmSync(folder, {recursive: true});
  return totals;
}

function ownerOf(lock: string): number | undefined {
  try {
    return Number(readFileSync(lock, 'utf8'));
  } catch {
    return undefined;
  }
}
