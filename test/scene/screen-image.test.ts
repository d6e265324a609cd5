import xterm from '@xterm/headless';
import {expect, test} from 'vitest';
import {screenImage, type Theme} from '../../scripts/lib/screen-image.ts';

/** Every distinct colour in the picture of a screen two cells wide. */
async function coloursOf(text: string, theme: Theme): Promise<string[]> {
  const terminal = new xterm.Terminal({cols: 2, rows: 1, allowProposedApi: true});
  await new Promise<void>((done) => terminal.write(text, done));
  const {pixels, width, height} = screenImage(terminal, theme);
  return [...new Set(Array.from({length: width * height}, (_, i) => pixels.slice(i * 4, i * 4 + 3).join()))];
}

test.each<[string, Theme, string]>([
  ['', 'light', '255,255,255'],
  ['\x1b[48;5;99m  ', 'dark', '135,95,255'],
  ['\x1b[38;5;232m██', 'light', '8,8,8'],
  ['\x1b[7;31m  ', 'light', '205,49,49'],
])('%j on %s fills its cells with no seam', async (text, theme, colour) => {
  expect(await coloursOf(text, theme)).toEqual([colour]);
});

test('characters that mean something in SVG are drawn like any other', async () => {
  await expect(coloursOf('<&', 'dark')).resolves.toContain('20,22,28');
});
