// Runs before `npm start` and `npm test`, so that each works on a fresh clone. It needs no package itself.
import {execSync} from 'node:child_process';
import {readdirSync, statSync} from 'node:fs';
import {join} from 'node:path';

const changedAt = (path) => statSync(path, {throwIfNoEntry: false})?.mtimeMs ?? 0;
const filesIn = (folder) => readdirSync(folder, {recursive: true}).map((file) => join(folder, file));
// Its output goes to stderr, as stdout may be a pipe that waits for the game.
const run = (command) => execSync(command, {stdio: ['ignore', 2, 2]});

const sources = ['package.json', 'scripts/build.ts', ...filesIn('scripts/build'), ...filesIn('source')];

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json'))
  run('npm ci --include=dev');
if (sources.some((file) => changedAt(file) > changedAt('dist/word-kraken.cjs')))
  run('npm run --silent build');
