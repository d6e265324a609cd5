import {setTimeout as sleep} from 'node:timers/promises';
import xterm from '@xterm/headless';
import gifenc from 'gifenc';
import {tickLength} from '../../source/ui/ticker.ts';
import {frameEnd, keys, startGame} from '../lib/pty.ts';
import {screenImage} from '../lib/screen-image.ts';

const size = {columns: 120, rows: 36};

/** Keys, and how many frames to watch after each. With this seed they win the first leg of an expedition. */
const seed = '1';
const script: ReadonlyArray<readonly [typed: string, frames: number]> = [
  ['', 12],
  [keys.right, 2],
  [keys.right, 4],
  ['\r', 14],
  ['\r', 6],
  ...[...'eaonitr1lsh'].map((letter) => [letter, 6] as const),
  ['', 18],
  ['\r', 12],
  [keys.down, 12],
];

const transparent = 255;

/** What the game wrote during each frame. Drawing comes later, as it is slower than the game. */
async function film(): Promise<string[]> {
  const pty = startGame(['--seed', seed], size);
  await pty.shows('> Play');
  const frames: string[] = [];
  for (const [typed, count] of script) {
    pty.type(typed);
    for (let frame = 0; frame < count; frame++) {
      await sleep(tickLength);
      const end = pty.output.lastIndexOf(frameEnd);
      frames.push(pty.output.slice(0, Math.max(0, end)));
      pty.output = pty.output.slice(end < 0 ? 0 : end + frameEnd.length);
    }
  }
  await pty.shows('leg 2 of 8').finally(() => pty.close());
  return frames;
}

/** The real game, as a GIF. Each frame holds only the pixels that changed. */
export async function record(): Promise<Uint8Array> {
  const terminal = new xterm.Terminal({cols: size.columns, rows: size.rows, allowProposedApi: true});
  const gif = gifenc.GIFEncoder();
  let previous: Uint32Array = new Uint32Array();
  for (const output of await film()) {
    await new Promise<void>((resolve) => terminal.write(output, resolve));
    const {pixels, width, height} = screenImage(terminal, 'dark', 10);
    const colours = new Uint32Array(pixels.buffer);
    const palette = gifenc.quantize(pixels, transparent);
    const indices = gifenc
      .applyPalette(pixels, palette)
      .map((index, at) => (colours[at] === previous[at] ? transparent : index));
    while (palette.length <= transparent) palette.push([0, 0, 0]);
    const options = {
      palette,
      delay: tickLength,
      transparent: true,
      transparentIndex: transparent,
      dispose: 1,
    };
    gif.writeFrame(indices, width, height, options);
    previous = colours;
  }
  gif.finish();
  return gif.bytes();
}
