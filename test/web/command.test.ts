import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {beforeAll, expect, test} from 'vitest';
import {root} from '../../scripts/lib/pty.ts';
import {unpack} from '../../source/hosts/web/parts.ts';
import {drawScene, openGallery} from '../../source/scene/index.ts';
import {run} from '../support/command.ts';
import {scratchFolder} from '../support/scratch.ts';
import {pageFor, weekThree} from './support.ts';

const partsOf = (html) =>
  Object.assign(
    {},
    ...['early', 'late'].map((id) => JSON.parse(new RegExp(`id="${id}" hidden>([^<]*)`).exec(html)[1])),
  );

let game = '';
beforeAll(() => {
  game = readFileSync(pageFor(), 'utf8');
});

test('the home menu has all its art before the rest of the page, in a window of any size', () => {
  const cover = new Map(JSON.parse(unpack(partsOf(game).cover)));
  const gallery = openGallery((path) => cover.get(`art/${path}`));
  for (const width of [40, 60, 80, 120, 160, 240])
    for (const height of [4, 8, 13, 18, 24, 40])
      expect(drawScene(gallery, {scene: 'cover', width, height, time: 0})).toHaveLength(height);
  expect(cover.has('art/scenes/voyage.txt')).toBe(false);
});

test('the policy forbids the network', () => {
  const [, policy] = /Content-Security-Policy" content="([^"]*)/.exec(game);
  expect(policy).toMatch(/^default-src 'none';/);
  expect(policy).not.toMatch(/https?:|\*|'self'|'unsafe-eval'|script-src[^;]*'unsafe-inline'/);
});

test('the page has no GPL code, and it and the package carry their notices', () => {
  const code = Object.entries(partsOf(game)).filter(([path]) => path.endsWith('.js'));
  const [, start] = /<script id="code">(.*?)<\/script>/s.exec(game);
  expect([/react/.test(start), /cfonts/i.test(start)]).toEqual([true, false]);
  expect(code.filter(([, packed]) => /cfonts/i.test(unpack(packed))).map(([path]) => path)).toEqual([]);
  expect(game).toContain('@xterm/xterm 6');
  for (const notices of [game, readFileSync(join(root, 'dist/notices.txt'), 'utf8')]) {
    for (const name of ['ink 6', 'sql.js 1', 'WordNet', 'UNICODE LICENSE', 'misc-fixed'])
      expect(notices).toContain(name);
    expect(notices).not.toMatch(/^\S+ [\d.]+ \(.*GPL/m);
  }
});

test("a lesson's page is small, hides its words, and holds no records, no reader and no other words", () => {
  const [list, env] = [weekThree(), {WORD_KRAKEN_HOME: scratchFolder()}];
  run(['lesson', list, '--in-order', '--player', 'Quentin'], 'banana\n', env);
  const html = readFileSync(pageFor([list], env), 'utf8');
  expect(Buffer.byteLength(html)).toBeLessThan(3_500_000);
  expect(html).not.toMatch(/banana|it pulls/);
  const parts = partsOf(html);
  expect(unpack(parts.lesson)).toContain('banana');
  expect(unpack(parts.lesson)).not.toContain('Quentin');
  expect(Object.keys(parts).filter((path) => /^reader|\.tsv$/.test(path))).toEqual([]);
});

test.for([
  [[], '--out'],
  [['--out', 'list.csv'], '.html'],
  [['--out', 'OUT', '--rounds', '3'], 'Name a list'],
  [['--out', 'OUT', '--subject', 'animals', '--difficulty', 'sly'], 'cannot be sly'],
])('page %j is refused', ([args, remedy]) => {
  const out = join(scratchFolder(), 'page.html');
  const {status, stderr} = run(['page', ...args.map((word) => word.replace('OUT', out))]);
  expect([status, stderr, existsSync(out)]).toEqual([2, expect.stringContaining(remedy), false]);
});
