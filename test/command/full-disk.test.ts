import {spawnSync} from 'node:child_process';
import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {command} from '../../scripts/lib/pty.ts';
import {listFile, scratchFolder} from '../support/scratch.ts';

const words = Array.from({length: 1000}, (_, row) =>
  `word${row}`.replace(/\d/g, (digit) => 'abcdefghij'[digit]),
);

// A limit on a file's size cuts a write short with no error, just as a disk that fills up does.
test.for([
  ['Add it', {'subjects/Other.csv': 'ox'}],
  ['Replace it', {'subjects/Week 3.csv': 'ox'}],
])('"%s" on a full disk says so, and leaves the lists as they were', ([row, files]) => {
  const folder = scratchFolder(files);
  const answers = [
    'add a list',
    'type a path',
    listFile(words.join('\n'), 'Week 3.txt'),
    ...new Set(['Add it', row]),
  ];
  const {status, stdout} = spawnSync(
    'bash',
    ['-c', 'ulimit -f 2; exec "$@"', '-', process.execPath, command],
    {
      input: answers.join('\n'),
      encoding: 'utf8',
      env: {...process.env, WORD_KRAKEN_HOME: folder},
    },
  );
  expect(stdout).toContain('cannot be saved: there is no room left');
  const left = readdirSync(join(folder, 'subjects')).map((name) => `subjects/${name}`);
  expect([status, left.map((path) => [path, `${readFileSync(join(folder, path))}`])]).toEqual([
    0,
    Object.entries(files),
  ]);
});
