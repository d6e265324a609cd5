import {execFileSync} from 'node:child_process';
import {cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, test} from 'vitest';
import {linkData} from '../../scripts/build/bundle.ts';
import {root} from '../../scripts/lib/pty.ts';
import {open} from '../support/command.ts';
import {scratchFolder} from '../support/scratch.ts';

const filesIn = (folder) =>
  readdirSync(folder, {recursive: true})
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

/** A file that has been written again has a new inode. */
const inodesIn = (folder) => filesIn(folder).map((file) => statSync(file).ino);

/** A copy of the built game, and a user with a scratch home folder. */
function installed({keepCache = false} = {}) {
  const [dist, user] = [join(scratchFolder(), 'dist'), scratchFolder()];
  linkData(dirname(dist));
  cpSync(join(root, 'dist'), dist, {recursive: true, filter: (path) => keepCache || !path.endsWith('cache')});
  const command = join(dist, 'word-kraken.cjs');
  const env = {HOME: user, XDG_CACHE_HOME: user, LOCALAPPDATA: user, NODE_OPTIONS: ''};
  const options = {encoding: 'utf8', env: {...process.env, ...env}};
  const demo = () => execFileSync(process.execPath, [command, 'seeded', '--demo'], options);
  return {dist, cache: join(dist, 'cache'), user, demo, play: () => open([], {command, env})};
}

test('the cache is written once, then used', () => {
  const {cache, user, demo} = installed();
  const expected = demo();
  const written = inodesIn(cache);
  expect(written.length).toBeGreaterThan(0);
  expect([demo(), inodesIn(cache), filesIn(user)]).toEqual([expected, written, []]);
});

test.for([
  ['cut short', (bytes) => bytes.subarray(0, -9)],
  ['empty', () => ''],
  ['damaged', (bytes) => bytes.fill(0xff, bytes.length - 400, bytes.length - 100)],
])('it changes nothing when %s', ([, spoil]) => {
  const {cache, demo} = installed();
  const expected = demo();
  for (const file of filesIn(cache)) writeFileSync(file, spoil(readFileSync(file)));
  expect(demo()).toBe(expected);
});

test('every file with a cache is named after its content, so a newer build cannot run an older cache', () => {
  const {cache, demo} = installed();
  demo();
  for (const name of readdirSync(cache)) expect(name).toMatch(/-[A-Z\d]{8}\.cjs\./);
});

test("a read-only installation runs without a cache, and puts none in the user's folders", () => {
  const {cache, user, demo} = installed();
  const expected = demo();
  rmSync(cache, {recursive: true});
  writeFileSync(cache, 'a file in the way');
  expect([demo(), filesIn(user)]).toEqual([expected, []]);
});

test.for([
  ['Ctrl-C', (pty) => pty.type('\x03')],
  ['SIGTERM', (pty) => pty.process.kill('SIGTERM')],
  ['SIGHUP', (pty) => pty.process.kill('SIGHUP')],
])('a game that ends by %s leaves a cache that the next one accepts', async ([, end]) => {
  const {cache, play} = installed();
  const playAndEnd = async () => {
    const pty = await play();
    end(pty);
    await pty.exited;
    return inodesIn(cache);
  };
  const written = await playAndEnd();
  expect(written.length).toBeGreaterThan(2);
  expect(await playAndEnd()).toEqual(written);
});

test('the cache does not name the folder that it was made in', () => {
  const {dist, cache, demo} = installed();
  demo();
  expect(filesIn(cache).filter((file) => readFileSync(file).includes(dist))).toEqual([]);
});

test('the build leaves nothing for the first game to compile', async () => {
  const {cache, play} = installed({keepCache: true});
  const built = inodesIn(cache);
  const pty = await play();
  pty.type('\x03');
  await pty.exited;
  expect(inodesIn(cache)).toEqual(built);
});
