import fc from 'fast-check';
import {expect, test} from 'vitest';
import {createPainter} from '../../source/terminal/painter.ts';
import {emulator, printed} from '../support/emulator.ts';

const size = {columns: 24, rows: 4};
const codes = ['38;5;99', '48;5;17', '48;5;7', '31', '39', '49', '1', '22', '7', '27', '0'].map(
  (code) => `\x1b[${code}m`,
);
const line = fc
  .array(fc.constantFrom(...codes, 'a', 'a', 'bc', ' ', '  ', '█', 'é', '日'), {maxLength: 12})
  .map((pieces) => pieces.join(''));
const frame = fc.array(line, {maxLength: 4}).map((lines) => lines.join('\n'));

test('after any frames, the screen looks as if the last had been printed afresh', async () => {
  const property = fc.asyncProperty(fc.array(frame, {minLength: 2, maxLength: 4}), async (frames) => {
    const painter = createPainter(true);
    const screen = emulator(size.columns, size.rows);
    await screen.write(frames.map((next) => painter.paint(next, size)).join(''));
    expect(screen.cells()).toEqual(await printed(frames.at(-1), size.columns, size.rows));
  });
  await fc.assert(property, {numRuns: 300});
});

test('writes only what changed', () => {
  const painter = createPainter(true);
  painter.paint('one\ntwo _', size);
  expect(painter.paint('one\ntwo _', size)).toBe('');
  expect(painter.paint('one\ntwo x', size)).toBe('\x1b[?2026h\x1b[2;5Hx\x1b[?2026l');
});

test('without colour, inverse stays', () => {
  expect(createPainter(false).paint('\x1b[38;5;99m\x1b[7mx', size)).toContain('H\x1b[7mx\x1b[m');
});
