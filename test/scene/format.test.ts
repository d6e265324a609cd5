import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {readLines} from '../../source/scene/art-file.ts';
import {drawScene, openGallery} from '../../source/scene/index.ts';
import {readPalettes} from '../../source/scene/palette.ts';
import {frameAt, parseSheet} from '../../source/scene/sheet.ts';
import {readArt} from './shipped.ts';

const good: Record<string, string> = {
  'palette.txt': 'a 1 2 a note\nb 3 -',
  'sprites/s.txt': 'sprite dot\nframe 160\n|*\nmask a',
  'scenes/voyage.txt': 'draw s/dot left top',
  'scenery/loop.txt': 'include loop',
};
const drawWith = (files: Record<string, string | undefined>): string[] =>
  drawScene(
    openGallery((path) => ({...good, ...files})[path]),
    {scene: 'voyage', width: 4, height: 2, time: 0},
  );
const {base} = readPalettes(readLines('palette.txt', good['palette.txt'] ?? ''));

describe('a sheet', () => {
  const text = '# A comment\nsprite flag\nframe 160\n|#> \nmask\n|aba\n\nframe 320\n|- -\nmask b\n';

  test('holds frames, durations and masks', () => {
    expect(parseSheet('f', text, base).get('flag')).toEqual({
      width: 3,
      height: 1,
      duration: 480,
      frames: [
        {duration: 160, picture: ['#>'], mask: ['aba']},
        {duration: 320, picture: ['- -'], mask: ['b b']},
      ],
    });
  });

  test('may be saved on Windows', () => {
    expect(parseSheet('f', `\uFEFF${text.replaceAll('\n', '\r\n')}`, base)).toEqual(
      parseSheet('f', text, base),
    );
  });

  test('loops through its frames, and rests on the first', () => {
    const flag = parseSheet('f', text, base).get('flag');
    const shown = [0, 159, 160, 479, 480, Infinity].map((time) => flag && frameAt(flag, time)?.duration);
    expect(shown).toEqual([160, 160, 320, 320, 160, 160]);
  });
});

test.each([
  ['palette.txt', 'a 1 2\nb 256 -', 2, 'from 0 to 255'],
  ['palette.txt', 'ab 1 2', 1, 'one letter or digit'],
  ['palette.txt', 'a 1 2\npalette night\nz 1 2', 3, 'must first be defined'],
  ['sprites/s.txt', '|*', 1, 'expected "sprite"'],
  ['sprites/s.txt', 'sprite dot', 1, 'no "frame"'],
  ['sprites/s.txt', 'sprite dot\nframe 0', 2, 'from 1 to 60000'],
  ['sprites/s.txt', 'sprite dot\nframe 1\n|*', 2, 'no "mask"'],
  ['sprites/s.txt', 'sprite dot\nframe 1\nmask a', 2, 'no picture'],
  ['sprites/s.txt', 'sprite dot\nframe 1\n*\nmask a', 3, 'starts with "|"'],
  ['sprites/s.txt', 'sprite dot\nframe 1\n|é\nmask a', 3, 'column 2 is not printable ASCII'],
  ['sprites/s.txt', 'sprite dot\nframe 1\n|*\n|*\nmask\n|a', 5, 'has 1 rows and its picture has 2'],
  ['sprites/s.txt', 'sprite dot\nframe 1\n|**\nmask\n|a', 5, 'column 3 has no ink'],
  ['sprites/s.txt', 'sprite dot\nframe 1\n|*\nmask\n|z', 5, '"z" is not in the palette'],
  ['sprites/s.txt', 'sprite dot\nframe 1\n|*\nmask a\n|a', 5, 'takes no rows'],
  ['sprites/s.txt', 'sprite dot\nframe 1\n|*\nmask a\nsprite dot', 5, 'already'],
  ['scenes/voyage.txt', '\n# Why\npaint it', 3, 'unknown statement'],
  ['scenes/voyage.txt', 'sky', 1, 'at least one colour'],
  ['scenes/voyage.txt', 'draw s/dot top left', 1, 'one of left, centre'],
  ['scenes/voyage.txt', 'draw s/dot left top half=3', 1, 'from 1 to 2'],
  ['scenes/voyage.txt', 'draw s/dot left top width=80-60', 1, 'from 80 to 999'],
  ['scenes/voyage.txt', 'draw s/dot left top wobble', 1, 'unknown option'],
  ['scenes/voyage.txt', 'draw s/dot left top stage=5-2', 1, 'from 5 to 9'],
  ['scenes/voyage.txt', 'draw s/dot left top across=0', 1, 'from 1 to'],
  ['scenes/voyage.txt', 'draw s/dash left top', 1, 'no sprite "dash"'],
  ['scenes/voyage.txt', 'draw t/dot left top', 1, 'art/sprites/t.txt is missing'],
  ['scenes/voyage.txt', 'draw s/dot left top waters=lake', 1, 'one of tropics, fog'],
  ['scenes/voyage.txt', 'draw s/dot 101% top', 1, 'from 0 to 100'],
  ['scenes/voyage.txt', 'say hi left top ink=z', 1, '"z" is not in the palette'],
  ['scenes/voyage.txt', 'say hi left top sides=(', 1, 'length 2'],
  ['scenes/voyage.txt', 'include nowhere', 1, 'art/scenery/nowhere.txt is missing'],
  ['scenes/voyage.txt', 'include ../secret', 1, 'expected a name'],
  ['scenes/voyage.txt', 'palette night', 1, 'no palette'],
  ['scenes/voyage.txt', undefined, 1, 'is missing'],
])('%s holding %j is refused at line %i: %s', (file, text, line, reason) => {
  expect(() => drawWith({[file]: text})).toThrow(`art/${file}, line ${line}: `);
  expect(() => drawWith({[file]: text})).toThrow(reason);
});

test('scenery cannot include itself', () => {
  expect(() => drawWith({'scenes/voyage.txt': 'include loop'})).toThrow('art/scenery/loop.txt, line 1');
});

test.each([
  'palette.txt',
  'sprites/kraken.txt',
  'waters/tropics.txt',
  'scenes/voyage.txt',
  'scenery/weather.txt',
])('any text in %s gives a picture, or an error with a file and a line', (file) => {
  const real = readArt(file) ?? '';
  // Slips in a real file get much further into the parser than noise does.
  const slip = fc
    .tuple(fc.nat(real.length), fc.nat(12), fc.string({maxLength: 3}))
    .map(([at, cut, added]) => real.slice(0, at) + added + real.slice(at + cut));
  const property = fc.property(fc.oneof(slip, fc.string({unit: 'binary'})), (text) => {
    const gallery = openGallery((path) => (path === file ? text : readArt(path)));
    try {
      drawScene(gallery, {scene: 'voyage', width: 80, height: 13, time: 480, stage: 8});
    } catch (error) {
      expect((error as Error).message).toMatch(/^art\/[\w/-]+\.txt, line \d+: [ -~]+$/);
    }
  });
  fc.assert(property, {seed: 1, numRuns: 80});
});
