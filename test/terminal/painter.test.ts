import fc from 'fast-check';
import {expect, test} from 'vitest';
import {isUnicode} from '../../source/terminal/ascii.ts';
import {createPainter} from '../../source/terminal/painter.ts';
import {emulator, printed} from '../support/emulator.ts';

const size = {columns: 24, rows: 4};
const codes = ['38;5;99', '48;5;17', '48;5;7', '31', '39', '49', '1', '22', '7', '27', '4', '24', '0'].map(
  (code) => `\x1b[${code}m`,
);
const line = fc
  .array(fc.constantFrom(...codes, 'a', 'a', 'bc', ' ', '  ', '█', 'é', 'λ', '日'), {maxLength: 12})
  .map((pieces) => pieces.join(''));
const frame = fc.array(line, {maxLength: 4}).map((lines) => lines.join('\n'));

test('after any frames, the screen looks as if the last had been printed afresh', async () => {
  const property = fc.asyncProperty(fc.array(frame, {minLength: 2, maxLength: 4}), async (frames) => {
    const painter = createPainter({depth: 256});
    const screen = emulator(size.columns, size.rows);
    await screen.write(frames.map((next) => painter.paint(next, size)).join(''));
    expect(screen.cells()).toEqual(await printed(frames.at(-1), size.columns, size.rows));
  });
  await fc.assert(property, {numRuns: 300});
});

test('writes only what changed', () => {
  const painter = createPainter({depth: 256});
  painter.paint('one\ntwo _', size);
  expect(painter.paint('one\ntwo _', size)).toBe('');
  expect(painter.paint('one\ntwo x', size)).toBe('\x1b[?2026h\x1b[2;5Hx\x1b[?2026l');
});

test('without colour, inverse stays', () => {
  expect(createPainter({depth: 0}).paint('\x1b[38;5;99m\x1b[7mx', size)).toContain('H\x1b[7mx\x1b[m');
});

test.for(['λόγος', 'слово', '¡¿«»’…ßœ', '╭─█▀'])(
  'a line with %s is not written again for one change',
  (word) => {
    const painter = createPainter({depth: 256});
    painter.paint(`_ ${word}`, size);
    expect(painter.paint(`x ${word}`, size)).toBe('\x1b[?2026h\x1b[1;1Hx\x1b[?2026l');
  },
);

test('each colour is set once in a frame', () => {
  const stripes = '\x1b[38;5;99mab\x1b[38;5;17mcd\x1b[38;5;99mef\n'.repeat(3);
  expect(
    createPainter({depth: 256})
      .paint(stripes, size)
      .match(/38;5;\d+/g),
  ).toEqual(['38;5;99', '38;5;17']);
});

test('where the locale is not UTF-8, ornaments are drawn in ASCII, and letters stay', () => {
  const painted = createPainter({depth: 0, isAscii: true}).paint('╭─│█▀▄▌«año»…', size);
  expect(painted).toContain('+-|#"m#"año".');
});

test.for([
  [{LC_ALL: 'C', LANG: 'en_GB.UTF-8'}, false],
  [{LANG: 'de_DE.ISO-8859-1'}, false],
  [{LC_CTYPE: 'C.utf8', LANG: 'C'}, true],
  [{}, true],
])('the locale %j reads UTF-8: %s', ([env, expected]) => expect(isUnicode(env)).toBe(expected));
