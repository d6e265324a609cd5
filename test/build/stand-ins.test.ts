import fc from 'fast-check';
import {expect, test} from 'vitest';
import realYoga from 'yoga-layout';
import RealOutput from '../../node_modules/ink/build/output.js';
import realStringWidth from '../../node_modules/string-width/index.js';
import Output from '../../scripts/build/stand-ins/output.ts';
import stringWidth from '../../scripts/build/stand-ins/string-width.ts';
import yoga, {yogaLoaded} from '../../scripts/build/stand-ins/yoga.ts';
import {printed} from '../support/emulator.ts';

const piece = fc.constantFrom(
  'a',
  'bc',
  ' ',
  '█',
  'é',
  'λж',
  '\x1b[38;5;99m',
  '\x1b[48;5;17m',
  '\x1b[39m',
  '\x1b[1m',
  '\x1b[7m',
  '\x1b[27m',
);
const simple = fc.array(piece, {maxLength: 6}).map((pieces) => pieces.join(''));

test('the real ones here have not been swapped too', () => {
  expect(realStringWidth).not.toBe(stringWidth);
  expect(RealOutput).not.toBe(Output);
});

test('string-width gives the same widths', () => {
  for (let code = 0; code < 0x2800; code++) {
    const text = `a${String.fromCodePoint(code)}`;
    expect(stringWidth(text), `U+${code.toString(16)}`).toBe(realStringWidth(text));
  }
  fc.assert(
    fc.property(
      fc.oneof(simple, fc.string({unit: 'grapheme'})),
      (text) => stringWidth(text) === realStringWidth(text),
    ),
  );
});

test("the canvas draws what Ink's does, with overlaps and clips", async () => {
  const text = fc
    .array(fc.oneof({weight: 40, arbitrary: simple}, fc.constant('日本')), {maxLength: 3})
    .map((lines) => lines.join('\n'));
  const transformers = fc.constantFrom([], [(line, row) => `${row}${line}`]);
  const span = (most) => fc.option(fc.tuple(fc.nat(most), fc.nat(most)), {freq: 3});
  const clip = fc.tuple(span(9), span(3)).map(([across, down]) => ({
    ...(across && {x1: across[0], x2: across[0] + across[1]}),
    ...(down && {y1: down[0], y2: down[0] + down[1]}),
  }));
  const [x, y] = [fc.integer({min: -2, max: 14}), fc.integer({min: -1, max: 4})];
  const writes = fc.array(fc.tuple(x, y, text, transformers, fc.option(clip, {freq: 2})), {maxLength: 6});
  const property = fc.asyncProperty(writes, async (calls) => {
    const [ours, theirs] = [Output, RealOutput].map((Canvas) => {
      const canvas = new Canvas({width: 12, height: 4});
      for (const [column, row, content, transformers, area] of calls) {
        if (area) canvas.clip(area);
        canvas.write(column, row, content, {transformers});
        if (area) canvas.unclip();
      }
      return canvas.get();
    });
    expect(ours.height).toBe(theirs.height);
    expect(await printed(ours.output, 32, 4)).toEqual(await printed(theirs.output, 32, 4));
  });
  await fc.assert(property, {numRuns: 400});
});

test('Yoga has the same members once loaded', async () => {
  await yogaLoaded;
  expect(Object.keys(yoga)).toEqual(Object.keys(realYoga));
});
