// Usage: npm run pictures [-- screens | recording | LOOK ...]
import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {type PtyOptions, root} from './lib/pty.ts';
import {screenImage, type Theme} from './lib/screen-image.ts';
import {record} from './pictures/recording.ts';
import {walk, wholeTour} from './pictures/screens.ts';

type Look = readonly [name: string, options: PtyOptions, theme: Theme];

const sizes = [
  [40, 12],
  [40, 44],
  [80, 24],
  [100, 28],
  [120, 30],
  [160, 45],
] as const;

const looks: readonly Look[] = [
  ...sizes.flatMap(([columns, rows]): Look[] => [
    [`${columns}x${rows}`, {columns, rows}, 'dark'],
    [`${columns}x${rows}-no-color`, {columns, rows, env: {NO_COLOR: '1'}}, 'dark'],
  ]),
  ['light', {}, 'light'],
  ['16-colors', {env: {FORCE_COLOR: '1'}}, 'dark'],
];

const asked = process.argv.slice(2);
const isAsked = (...names: string[]): boolean =>
  asked.length === 0 || names.some((name) => asked.includes(name));

for (const [look, options, theme] of looks.filter(([name]) => isAsked('screens', name))) {
  const folder = join(root, 'pictures', look);
  mkdirSync(folder, {recursive: true});
  for (const leg of wholeTour) {
    for await (const [name, {terminal}] of walk(leg, options))
      writeFileSync(join(folder, `${name}.png`), screenImage(terminal, theme, 10).png);
  }
  console.log(`Wrote pictures/${look}`);
}

if (isAsked('recording')) {
  writeFileSync(join(root, 'docs/recording.gif'), await record());
  console.log('Wrote docs/recording.gif');
}
