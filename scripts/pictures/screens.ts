import {keys, type PtyOptions, startGame} from '../lib/pty.ts';
import {screenImage, type Theme} from '../lib/screen-image.ts';

const {up, down, esc} = keys;

/** A walk through every screen: its name, the keys that lead to it, and some text that shows it has come. */
const tour: ReadonlyArray<readonly [name: string, typed: string, sign: string]> = [
  ['intro', '', '> Play'],
  ['subjects', '\r', '> Animals'],
  ['difficulty', `\r${up}`, '> Easy'],
  ['stage-0', '\r', 'Life:'],
  ...[1, 2, 3, 4, 5, 6, 7, 8].map(
    (misses) => [`stage-${misses}`, `\t${'z'.repeat(misses)}\r`, `O${'X'.repeat(misses)}`] as const,
  ),
  ['solve', '\tsquid', 'squid'],
  ['pause', `${esc}${esc}`, 'Resume'],
  ['loss', `${down}\r`, 'Par:'],
  ['review', '\t', 'Best'],
  ['secret', `\r${up}\r${down}${down}\rharbor`, '******'],
  ['win', '\r\rharbo', 'Par:'],
  ['stats', `${up}\r${up}${up}\r`, 'Played'],
];

export async function* photograph(
  options: PtyOptions,
  theme: Theme,
): AsyncGenerator<[name: string, png: Uint8Array]> {
  const pty = startGame(['--seed', '3', '--no-animation'], options);
  try {
    for (const [name, typed, sign] of tour) {
      await pty.press(typed, sign);
      yield [name, screenImage(pty.terminal, theme, 10).png];
    }
  } finally {
    await pty.close();
  }
}
