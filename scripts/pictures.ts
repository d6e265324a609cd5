// Usage: npm run pictures [-- screens | recording]
import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {type PtyOptions, root} from './lib/pty.ts';
import type {Theme} from './lib/screen-image.ts';
import {record} from './pictures/recording.ts';
import {photograph} from './pictures/screens.ts';

const looks: ReadonlyArray<readonly [name: string, options: PtyOptions, theme: Theme]> = [
  ['dark', {}, 'dark'],
  ['light', {}, 'light'],
  ['no-color', {env: {NO_COLOR: '1'}}, 'dark'],
  ['compact', {columns: 40, rows: 12}, 'dark'],
  ['large', {columns: 140, rows: 42}, 'dark'],
];

const [only] = process.argv.slice(2);

for (const [look, options, theme] of only === 'recording' ? [] : looks) {
  const folder = join(root, 'pictures', look);
  mkdirSync(folder, {recursive: true});
  for await (const [name, png] of photograph(options, theme)) writeFileSync(join(folder, `${name}.png`), png);
  console.log(`Wrote pictures/${look}`);
}

if (only !== 'screens') {
  writeFileSync(join(root, 'docs/recording.gif'), await record());
  console.log('Wrote docs/recording.gif');
}
