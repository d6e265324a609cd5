import {writeFileSync} from 'node:fs';
import {parseArgs, stripVTControlCharacters} from 'node:util';
import xterm from '@xterm/headless';
import {shippedIn} from '../source/hosts/node/files.ts';
import {art as catalogue} from '../source/messages/en/art.ts';
import {drawScene, openGallery, type Shot, sceneNames, watersNames} from '../source/scene/index.ts';
import {colourReducer} from '../source/terminal/colours.ts';
import {rowOf, wholeRow} from '../source/terminal/rows.ts';
import {tickLength} from '../source/ui/ticker.ts';
import {root} from './lib/pty.ts';
import {screenImage, type Theme} from './lib/screen-image.ts';

const usage = `npm run preview -- [options]
  --scene NAME      ${sceneNames.join(', ')}
  --stage 0-9       --progress 0-1       --emblem NAME
  --waters NAME     ${watersNames.join(', ')}
  --size 80x13      --ending 0-2         --no-colour
  --weakness 0-3    in the lair;  --forks 0110 for the branches taken on the chart
  --reaction hit|miss, and --from 0-1 for the progress before it
  --colours 16      as a terminal of 16 colours shows it
  --still           the picture that --no-animation shows
  --time MS         one moment of the animation
  --png FILE        write an image; add --light for a light terminal`;

const files = shippedIn(root);
const art = (path: string): string | undefined => files.text(`art/${path}`);

function readFlag(name: string, text: string, most: number): number {
  const value = Number(text);
  if (value >= 0 && value <= most) return value;
  throw new Error(`--${name} takes a number from 0 to ${most}`);
}

async function writePng(file: string, lines: string[], width: number, theme: Theme): Promise<void> {
  const terminal = new xterm.Terminal({cols: width, rows: lines.length, allowProposedApi: true});
  await new Promise<void>((done) => terminal.write(lines.join('\r\n'), done));
  writeFileSync(file, screenImage(terminal, theme, 10).png);
}

function inSixteenColours(line: string): string {
  return wholeRow(rowOf(line, colourReducer(16)));
}

function animate(draw: (time: number) => string[]): void {
  let time = 0;
  process.stdout.write('\x1b[2J');
  setInterval(() => {
    let text: string;
    try {
      text = draw(time).join('\n');
    } catch (error) {
      // A half-saved file should not end the preview.
      text = `\x1b[J${(error as Error).message}`;
    }
    process.stdout.write(`\x1b[H${text}\n\x1b[JSave a file in art/ to see it here. Ctrl-C quits.`);
    time += tickLength;
  }, tickLength);
}

async function main(): Promise<void> {
  const [text, toggle] = [{type: 'string'}, {type: 'boolean'}] as const;
  const {values: flags} = parseArgs({
    options: {
      scene: text,
      stage: text,
      progress: text,
      emblem: text,
      size: text,
      reaction: text,
      waters: text,
      ending: text,
      from: text,
      weakness: text,
      forks: text,
      colours: text,
      time: text,
      png: text,
      still: toggle,
      light: toggle,
      'no-colour': toggle,
      help: toggle,
    },
  });
  if (flags.help) return console.log(usage);
  const scene = sceneNames.find((name) => name === (flags.scene ?? 'voyage'));
  if (!scene) throw new Error(`--scene takes one of ${sceneNames.join(', ')}`);
  const usualSize = scene === 'stats' || scene === 'review' ? '80x6' : '80x13';
  const size = /^([1-9]\d{0,2})x([1-9]\d{0,2})$/.exec(flags.size ?? usualSize);
  if (!size) throw new Error('--size takes columns and rows, such as 80x13');
  const kind = flags.reaction;
  if (kind !== undefined && kind !== 'hit' && kind !== 'miss')
    throw new Error('--reaction takes hit or miss');
  const waters = watersNames.find((name) => name === (flags.waters ?? 'tropics'));
  if (!waters) throw new Error(`--waters takes one of ${watersNames.join(', ')}`);
  const ending = ([0, 1, 2] as const).find((number) => String(number) === (flags.ending ?? '0'));
  if (ending === undefined) throw new Error('--ending takes 0, 1 or 2');
  if (!['16', '256'].includes(flags.colours ?? '256')) throw new Error('--colours takes 16 or 256');
  const from = flags.from === undefined ? undefined : readFlag('from', flags.from, 1);
  const shot: Omit<Shot, 'time'> = {
    scene,
    width: Number(size[1]),
    height: Number(size[2]),
    stage: readFlag('stage', flags.stage ?? '0', 9),
    progress: readFlag('progress', flags.progress ?? '0', 1),
    weakness: readFlag('weakness', flags.weakness ?? '0', 3),
    forks: [...(flags.forks ?? '')].map((fork) => readFlag('forks', fork, 1)),
    emblem: flags.emblem,
    waters,
    ending,
    words: catalogue.words,
  };

  function draw(time: number): string[] {
    const reaction =
      (kind === 'hit' || kind === 'miss') && ({kind, from, age: time % (15 * tickLength)} as const);
    // A fresh gallery for each frame shows an edit as soon as it is saved.
    const lines = drawScene(openGallery(art), {...shot, time, reaction: reaction || undefined});
    if (flags['no-colour']) return lines.map(stripVTControlCharacters);
    return flags.colours === '16' ? lines.map(inSixteenColours) : lines;
  }

  const moment = flags.time === undefined ? Infinity : readFlag('time', flags.time, 3_600_000);
  if (flags.png) await writePng(flags.png, draw(moment), shot.width, flags.light ? 'light' : 'dark');
  else if (flags.still || flags.time || !process.stdout.isTTY) console.log(draw(moment).join('\n'));
  else animate(draw);
}

main().catch((error: Error) => {
  console.error(`${error.message}\n\n${usage}`);
  process.exitCode = 1;
});
