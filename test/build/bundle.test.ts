import {spawnSync} from 'node:child_process';
import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {build} from 'esbuild';
import {beforeAll, describe, expect, test} from 'vitest';
import {dependencies} from '../../package.json';
import {buildStock} from '../../scripts/build/bundle.ts';
import {swapping} from '../../scripts/build/swap.ts';
import {root} from '../../scripts/lib/pty.ts';
import {tour, walk} from '../../scripts/pictures/screens.ts';
import {open, run} from '../support/command.ts';
import {cellsOf} from '../support/emulator.ts';
import {scratchFolder} from '../support/scratch.ts';

describe('a stand-in or patch', () => {
  const folder = scratchFolder({
    'main.js': "import './part.js';",
    'part.js': 'console.log("slow", "twice", "twice");',
    'other/quick.js': 'console.log("quick");',
  });
  const file = join(folder, 'other/quick.js');
  const buildWith = async (swap) => {
    const options = {bundle: true, write: false, logLevel: 'silent', plugins: [swapping({trial: swap})]};
    return (await build({entryPoints: [join(folder, 'main.js')], ...options})).outputFiles[0].text;
  };

  test.for([
    {imported: /part/, file},
    {patched: /part/, edits: [['slow', 'quick']]},
  ])('is applied where it matches', async (swap) => expect(await buildWith(swap)).toContain('"quick"'));

  test.for([
    ['its import is gone', {imported: /renamed/, file}, '"trial" matched nothing'],
    ['its importer is gone', {imported: /part/, importer: /renamed/, file}, '"trial" matched nothing'],
    ['its file is gone', {patched: /renamed/, edits: []}, '"trial" matched nothing'],
    ['its text is gone', {patched: /part/, edits: [['reworded', '']]}, 'exactly once: reworded'],
    ['its text is there twice', {patched: /part/, edits: [['twice', '']]}, 'exactly once: twice'],
  ])('fails the build if %s', ([, swap, message]) => expect(buildWith(swap)).rejects.toThrow(message));
});

test('cfonts, whose inner files the game loads, is pinned to the version that is tested', () => {
  const {version} = JSON.parse(readFileSync(join(root, 'node_modules/cfonts/package.json'), 'utf8'));
  expect(dependencies.cfonts).toBe(version);
});

test('every file URL in the bundle is valid on Windows', () => {
  const urls = readdirSync(join(root, 'dist'))
    .filter((name) => name.endsWith('.cjs'))
    .flatMap((name) => readFileSync(join(root, 'dist', name), 'utf8').match(/(?<=url: ?")file:[^"]*/g) ?? []);
  expect(urls.length).toBeGreaterThan(0);
  for (const url of urls) expect(fileURLToPath(url, {windows: true})).toMatch(/^[A-Z]:\\/);
});

describe('beside a build on the real packages', () => {
  let stock = '';
  beforeAll(async () => {
    stock = await buildStock(scratchFolder());
  });

  test.for([
    [40, 12],
    [120, 40],
  ])('at %ix%i the bundle draws the same, in colour', async ([columns, rows]) => {
    const games = await Promise.all(
      [undefined, stock].map((command) => open(['--no-animation', '--seed', '1'], {columns, rows, command})),
    );
    for (const [typed, wanted] of [
      ['', '> Play'],
      ['\r', 'Animals'],
      ['\r\rez\tab', 'Answer: ab'],
    ]) {
      await Promise.all(games.map((pty) => pty.press(typed, wanted)));
      const [ours, theirs] = games.map(({terminal}) => cellsOf(terminal));
      expect(ours).toEqual(theirs);
    }
  });

  test.for(tour)('every screen of $name is the same, in colour', async (leg) => {
    const sights = await Promise.all(
      [undefined, stock].map(async (command) => {
        const seen = [];
        for await (const [name, {terminal}] of walk(leg, {command})) seen.push([name, cellsOf(terminal)]);
        return seen;
      }),
    );
    expect(sights[0].length).toBeGreaterThan(0);
    expect(sights[0]).toEqual(sights[1]);
  });

  test.for([
    ['--lives=0'],
    ['--seed', '1', '--seed', '2'],
    ['--no-such'],
    ['stats', '-x'],
    ['--answer-column', '2'],
  ])('the bundle refuses %s in the same words', (args) => {
    const {status, stderr} = spawnSync(process.execPath, [stock, ...args], {encoding: 'utf8'});
    expect(status).not.toBe(0);
    expect(run(args)).toMatchObject({status, stderr});
  });
});
