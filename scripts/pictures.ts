// Usage: npm run pictures [-- screens | recording]
import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {type PtyOptions, root} from './lib/pty.ts';
import {screenImage, type Theme} from './lib/screen-image.ts';
import {record} from './pictures/recording.ts';
import {tour, walk} from './pictures/screens.ts';

const looks: ReadonlyArray<readonly [name: string, options: PtyOptions, theme: Theme]> = [
  ['dark', {}, 'dark'],
  ['light', {}, 'light'],
  ['no-color', {env: {NO_COLOR: '1'}}, 'dark'],
  ['16-colors', {env: {FORCE_COLOR: '1'}}, 'dark'],
  ['compact', {columns: 40, rows: 12}, 'dark'],
  ['large', {columns: 160, rows: 45}, 'dark'],
];

const [only] = process.argv.slice(2);

for (const [look, options, theme] of only === 'recording' ? [] : looks) {
  const folder = join(root, 'pictures', look);
  mkdirSync(folder, {recursive: true});
  for (const leg of tour) {
    for await (const [name, {terminal}] of walk(leg, options))
      writeFileSync(join(folder, `${name}.png`), screenImage(terminal, theme, 10).png);
  }
  console.log(`Wrote pictures/${look}`);
}

if (only !== 'screens') {
  writeFileSync(join(root, 'docs/recording.gif'), await record());
  console.log('Wrote docs/recording.gif');
}
