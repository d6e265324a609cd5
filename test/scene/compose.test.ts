import {expect, test} from 'vitest';
import {drawScene, openGallery, type Shot} from '../../source/scene/index.ts';
import {colourless} from './shipped.ts';

const files: Record<string, string> = {
  'palette.txt': 'a 1 2\nb 3 -\nw 0 7\npalette night\nb 4 -',
  'sprites/s.txt': [
    'sprite dot\nframe 160\n|*\nmask b',
    'sprite wall\nframe 160\n|###\nmask a',
    'sprite gate\nframe 160\n|[\nmask\n|a a',
    'sprite hook\nframe 160\n|/-\n|(\nmask b',
    'sprite count\nframe 160\n|1\nmask b\nframe 160\n|2\nmask b',
  ].join('\n'),
  'emblems/default.txt': 'sprite full\nframe 160\n|?\nmask b',
  'emblems/food.txt': 'sprite full\nframe 160\n|F\nmask b',
  'sprites/own.txt': 'ink b 5 -\npalette night\nink b 6 -\nsprite dot\nframe 160\n|*\nmask b',
  'waters/ice.txt': 'sprite mark\nframe 160\n|I\nmask b',
  'scenery/hook.txt': 'draw s/hook ship bottom',
  'scenes/voyage-small.txt': 'draw s/wall left top',
};

function paint(layout: string, shot: Partial<Shot> = {}): string[] {
  const gallery = openGallery((path) => (path === 'scenes/voyage.txt' ? layout : files[path]));
  return drawScene(gallery, {scene: 'voyage', width: 5, height: 1, time: Infinity, ...shot});
}
const draw = (layout: string, shot?: Partial<Shot>): string => colourless(paint(layout, shot)).join('|');

test.each<[string, string, Partial<Shot>, string]>([
  ['a mask sets what is see-through', 'draw s/wall left top\ndraw s/gate left top', {}, '[#   '],
  ['edges clip', 'draw s/wall left-2 top\ndraw s/wall right-1 top', {height: 2}, '#   #|     '],
  ['a sprite stands on its row', 'draw s/hook centre bottom', {height: 2}, '  /- |  (  '],
  ['flip mirrors the characters too', 'draw s/hook left bottom flip', {height: 2}, '-\\   | )   '],
  ['rows keeps the top', 'draw s/hook left bottom rows=1', {height: 2}, '     |/-   '],
  ['across fills the width', 'draw s/dot left+3 top across=2', {}, ' * * '],
  ['up fills the sky', 'draw s/dot left bottom up=2', {height: 3}, '*    |     |*    '],
  ['drift follows the clock', 'draw s/dot left top drift=160', {time: 320}, '  *  '],
  ['bob lifts', 'draw s/dot left bottom bob=160', {time: 160, height: 2}, '*    |     '],
  ['an entrance starts away', 'draw s/dot right-1 top enter=-3', {time: 160}, '  *  '],
  ['an entrance ends in place', 'draw s/dot right-1 top enter=-3', {time: 9000}, '    *'],
  ['a still is at rest', 'draw s/count left top drift=160 bob=160 enter=3 delay=160', {}, '1    '],
  ['delay shifts the frames', 'draw s/count left top delay=160', {time: 0}, '2    '],
  ['the ship follows her route', 'route 1 2\ndraw s/dot ship top', {progress: 0.5}, '  *  '],
  ['and stays on it', 'route 1 2\ndraw s/dot ship top', {progress: 7}, '   * '],
  ['stages pick layers', 'draw s/dot left top stage=1-2\ndraw s/dot centre top stage=3', {stage: 2}, '*    '],
  ['a range can be open', 'draw s/dot left top width=5-\ndraw s/dot centre top width=1-4', {}, '*    '],
  ['heights pick layers', 'draw s/dot left top height=1\ndraw s/dot centre top height=2-', {}, '*    '],
  [
    'a voyage starts in its first half',
    'draw s/dot left top half=1\ndraw s/dot centre top half=2',
    {},
    '*    ',
  ],
  [
    'and turns at the middle',
    'draw s/dot left top half=1\ndraw s/dot centre top half=2',
    {progress: 0.5},
    '  *  ',
  ],
  ['a pattern parts around a sprite', 'draw s/dot left top across=1\ndraw s/count centre top', {}, '* 1 *'],
  ['but another sprite does not', 'draw s/wall left top\ndraw s/count left+1 top', {}, '#1#  '],
  [
    'nor does the row above',
    'draw s/dot left top across=1\ndraw s/count left bottom',
    {height: 2},
    '*****|1    ',
  ],
  ['a column can be a share of the width', 'draw s/dot 40%+1 top', {}, '   * '],
  [
    'waters pick layers',
    'draw s/dot left top waters=fog,ice\ndraw s/dot centre top waters=tropics',
    {waters: 'ice'},
    '*    ',
  ],
  ['the waters have a sheet', 'draw waters/mark left top', {waters: 'ice'}, 'I    '],
  [
    'endings pick layers',
    'draw s/dot left top ending=0\ndraw s/dot centre top ending=1-2',
    {ending: 2},
    '  *  ',
  ],
  ['scenery that does not apply is not read', 'include missing waters=ice', {}, '     '],
  ['a far sprite is left out if touched', 'draw s/wall left top far\ndraw s/dot left+3 top', {}, '   * '],
  ['and shown if a column is clear', 'draw s/wall left top far\ndraw s/dot left+4 top', {}, '### *'],
  [
    'a smaller one stands in',
    'draw s/count left top far\ndraw s/wall left top far\ndraw s/dot left+3 top',
    {},
    '1  * ',
  ],
  ['a pattern does not hide it', 'draw s/wall left top far\ndraw s/dot left+3 top across=9', {}, '###* '],
  [
    'nor does a reaction',
    'draw s/wall left top far\ndraw s/dot left+3 top on=hit',
    {time: 0, reaction: {kind: 'hit', age: 0}},
    '###* ',
  ],
  ['a sprite can end at its column', 'draw s/wall right-1 top align=right', {}, '  ###'],
  ['or stretch to the next port', 'draw s/wall 0% top stretch', {width: 40}, '#####'.padEnd(40)],
  [
    'weakness picks layers',
    'draw s/dot left top weakness=0\ndraw s/dot centre top weakness=1-',
    {weakness: 2},
    '  *  ',
  ],
  ['words come from the shot', 'say hi centre top align=centre', {words: {hi: 'olé'}}, ' olé '],
  ['missing words are left out', 'say hi left top sides=()', {}, '     '],
  ['words stay in the picture', 'say hi right top', {words: {hi: 'ho'}}, '   ho'],
  [
    'a sign fits its words',
    'say hi left bottom sides=() over=.-.',
    {words: {hi: 'a'}, height: 2},
    '.---.|( a )',
  ],
  ['words can wait', 'say hi left top after=320', {words: {hi: 'a'}, time: 160}, '     '],
  ['and blink', 'say hi left top blink=160', {words: {hi: 'a'}, time: 480}, '     '],
  ['but a still shows them', 'say hi left top after=320 blink=160', {words: {hi: 'a'}}, 'a    '],
  ['a small window gets the small layout', 'needs 6 1', {}, '###  '],
  ['an emblem is found by name', 'draw emblem/full left top', {emblem: 'food'}, 'F    '],
  ['or by the start of an id', 'draw emblem/full left top', {emblem: 'food:pl:en'}, 'F    '],
  ['an unknown emblem is the default', 'draw emblem/full left top', {emblem: '../food'}, '?    '],
])('%s', (_, layout, shot, picture) => {
  expect(draw(layout, shot)).toBe(picture);
});

test('the largest layout that fits is used', () => {
  const layouts: Record<string, string> = {
    'scenes/voyage.txt': 'needs 5 1\ndraw s/dot left top',
    'scenes/voyage-medium.txt': 'needs 4 1\ndraw s/count left top',
  };
  const gallery = openGallery((path) => layouts[path] ?? files[path]);
  const lines = [5, 4, 3].flatMap((width) =>
    drawScene(gallery, {scene: 'voyage', width, height: 1, time: 0}),
  );
  expect(colourless(lines)).toEqual(['*    ', '1   ', '###']);
});

test('a large layout is used where it fits, and is not looked for in a small picture', () => {
  const layouts: Record<string, string> = {
    'scenes/voyage-large.txt': 'needs 0 20\ndraw s/count left top',
    'scenes/voyage.txt': 'draw s/dot left top',
  };
  const gallery = openGallery((path) => layouts[path] ?? files[path]);
  const corner = (width: number, height: number) =>
    colourless(drawScene(gallery, {scene: 'voyage', width, height, time: 0}))[0]?.[0];
  expect([corner(100, 20), corner(100, 19), corner(99, 20)]).toEqual(['1', '*', '*']);
});

test('past the middle, one half sinks where it stood and then the other rises', () => {
  const layout = 'route 0 2\ninclude hook half=1\ndraw s/hook ship bottom half=2';
  const at = (age: number, time = 0): string =>
    draw(layout, {height: 2, progress: 1, time, reaction: {kind: 'hit', age, from: 0}});
  expect([0, 320, 640, 960, 1440].map((age) => at(age))).toEqual([
    '/-   |(    ',
    '     |/-   ',
    '     |     ',
    '     |   /-',
    '   /-|   ( ',
  ]);
  expect(at(0, Infinity)).toBe(at(1440));
});

test('in a tall picture the horizon rises above the lane', () => {
  const layout = 'horizon 1 9\nlane 2 4\ndraw s/dot left horizon\ndraw s/count left lane';
  expect([3, 4].map((height) => draw(layout, {width: 1, height}))).toEqual([' | |1', ' |*| |1']);
});

test('a statement is repeated for each leg of its kind', () => {
  const legs = (kind: string, shot?: Partial<Shot>): string =>
    draw(`draw s/dot 0% top leg=${kind}`, {width: 10, stage: 3, forks: [1, 0, 1, 1], ...shot}).trimEnd();
  expect(['upper', 'lower', 'next', 'here', 'ahead'].map((kind) => legs(kind))).toEqual([
    ' *',
    '* *',
    '   *',
    '   *',
    '    ****',
  ]);
  expect([legs('lower', {ending: 1}), legs('next', {ending: 1})]).toEqual(['* **', '']);
  expect(legs('upper', {forks: undefined})).toBe('***');
});

test('the inks of a sheet go before those of the palette, and change with it', () => {
  expect(paint('draw own/dot left top')[0]).toContain('38;5;5m');
  expect(paint('palette night\ndraw own/dot left top')[0]).toContain('38;5;6m');
});

test('a reaction plays once, on its own clock, and never in a still', () => {
  const react = (kind: 'hit' | 'miss', age: number, time = 0): string =>
    draw('draw s/count left top on=hit', {width: 1, time, reaction: {kind, age}});
  expect([react('hit', 0), react('hit', 160), react('hit', 320)]).toEqual(['1', '2', ' ']);
  expect([react('miss', 0), react('hit', 0, Infinity)]).toEqual([' ', ' ']);
});

test('colours are sent only when they change, and each line resets them', () => {
  expect(paint('sky 9\ndraw s/dot left top across=2')).toEqual([
    '\x1b[48;5;9m\x1b[38;5;3m* * *\x1b[39m\x1b[49m',
  ]);
  expect(paint('palette night\ndraw s/dot left top')).toEqual(['\x1b[38;5;4m*    \x1b[39m']);
  expect(paint('')).toEqual(['     ']);
});

test('a tall window deepens both the sky and the sea', () => {
  const seaRows = (height: number): number =>
    paint('horizon 2 5\nsea 7', {height}).filter((line) => line.includes('48;5;7m')).length;
  expect([4, 5, 25].map(seaRows)).toEqual([2, 2, 11]);
});

test('a gallery reads only the files that a shot needs, and each of them once', () => {
  const asked: string[] = [];
  const gallery = openGallery((path) => {
    asked.push(path);
    return path === 'scenes/win.txt' ? 'draw s/dot left top\ndraw other/dot left top stage=9' : files[path];
  });
  expect(asked).toEqual([]);
  for (const time of [0, 160]) drawScene(gallery, {scene: 'win', width: 5, height: 1, time});
  expect(asked).toEqual(['scenes/win.txt', 'palette.txt', 'sprites/s.txt']);
});
