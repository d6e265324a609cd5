import {spawnSync} from 'node:child_process';
import {existsSync, readFileSync, truncateSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {version} from '../../package.json';
import {command} from '../../scripts/lib/pty.ts';
import {run} from '../support/command.ts';
import {folderFrom} from '../support/history.ts';
import {listFile, scratchFolder} from '../support/scratch.ts';

const refusal = (status, message) => ({status, stdout: '', stderr: expect.stringMatching(message)});

test('--help and --version', () => {
  expect(run(['--version'])).toEqual({status: 0, stdout: `${version}\n`, stderr: ''});
  expect(run(['check', '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--answer-column N'),
  });
});

test.for([
  ['--colour', /no flag --colour\.\nChoose from: --subject, --words, .*--no-animation/],
  ['week3.xlsx --teams A,B', /--teams needs the command lesson or page\./],
  ['stats --lives 3', /no flag --lives for stats\.\nChoose from: --json/],
  ['sail', /no command "sail"\.\nChoose from: daily, .*check, seeded, dictionary/],
  [
    '--subject cars',
    /no subject "cars"\.\nChoose from: animals, college, .*movies.*dictionary, first words\./,
  ],
  ['--difficulty brutal', /easy, normal, hard, classic, sly/],
  ['--hints some', /late, always, never/],
  ['--lives 0', /1-9/],
  ['--lives 10', /1-9/],
  ['--lives 2.5', /1-9/],
  ['--lives', /--lives needs a value/],
  ['--seed abc', /whole number/],
  ['--answer-column 2', /Add --words/],
  ['daily --date 2026-02-30', /YYYY-MM-DD/],
  ['--letters ja', /--letters/],
  ['--language xx', /--language/],
  ['--player', /--player needs a value/],
  ['check', /check takes one file/],
  ['stats now', /does not take "now"/],
  ['--subject \x1b[2Jx', /no subject "x"/],
])('%s exits 2', ([args, message]) => {
  const result = run(args.split(' '));
  expect(result).toEqual(refusal(2, message));
  expect(result.stderr.trimEnd().split('\n').length).toBeLessThanOrEqual(2);
});

describe.for([['--words'], ['check'], ['seeded', '--words'], ['dictionary', '--words']])(
  '%s exits 1',
  (args) => {
    test('for a file that cannot be used, with its name and the cause', () => {
      const huge = listFile('', 'huge.txt');
      truncateSync(huge, 33 * 1024 * 1024);
      for (const [file, cause] of [
        [`${scratchFolder()}/gone.txt`, /gone\.txt: no such file/],
        [scratchFolder(), /is a folder/],
        [listFile('\n\n', 'empty.txt'), /empty\.txt: holds no words/],
        [listFile(Buffer.from([0x89, 0x50, 0, 1, 2, 0, 0, 3, 4, 5])), /binary/],
        [listFile('PK\x03\x04xl/workbook', 'words.xlsx'), /words\.xlsx: /],
        [huge, /32 MB/],
      ]) {
        expect(run([...args, file])).toEqual(refusal(1, cause));
      }
    });
  },
);

test('check says how a file was read, and why it skipped a line', () => {
  const file = listFile('word;clue\notter;it swims\n2024;a year\n');
  expect(JSON.parse(run(['check', file, '--json']).stdout)).toEqual({
    layout: expect.objectContaining({
      tables: [expect.objectContaining({separator: ';', header: 1, columns: ['answer', 'clue']})],
    }),
    doubts: [expect.stringContaining('Line 3')],
    entries: [{answer: 'otter', pos: null, clue: 'it swims', subject: null}],
    skipped: [{line: 3, reason: expect.stringContaining('without a letter')}],
  });
  expect(run(['check', file]).stdout).toMatch(/otter[\s\S]*3.*without a letter/);
  expect(JSON.parse(run(['check', '--json', file, '--answer-column', '2']).stdout).entries[0].answer).toBe(
    'it swims',
  );
});

test('stats', () => {
  const history = readFileSync(new URL('../fixtures/history-v1.jsonl', import.meta.url));
  const env = {WORD_KRAKEN_HOME: scratchFolder({'history.jsonl': history})};
  expect(JSON.parse(run(['stats', '--json'], '', env).stdout)).toMatchObject({
    played: 4,
    won: 3,
    streak: 1,
    bestStreak: 2,
    byDifficulty: {classic: {played: 1, won: 0}},
    bySubject: {Movies: {played: 1, won: 1}},
  });
  expect(run(['stats'], '', env).stdout).toMatch(
    /^Played 4\nWon 3 \(75%\)[\s\S]*Normal +#{20} +won 2 of 2[\s\S]*Deutsch +-{20}/,
  );
  expect(run(['stats'], '', {WORD_KRAKEN_HOME: scratchFolder({'history.jsonl/x': ''})})).toEqual(
    refusal(1, /cannot be read/),
  );
});

test('stats --json counts daily words and expeditions, for one player at a time', () => {
  const env = {WORD_KRAKEN_HOME: folderFrom('data-1.1')};
  const statsOf = (...args) => JSON.parse(run(['stats', '--json', ...args], '', env).stdout);
  expect(statsOf()).toMatchObject({
    played: 1,
    daily: {played: 0, won: 0, streak: 0},
    expeditions: {played: 1, won: 0, bestScore: 40},
  });
  expect(statsOf('--player', 'ana')).toMatchObject({
    played: 2,
    daily: {played: 1, won: 1},
    expeditions: {played: 1, won: 1, bestScore: 900},
  });
});

test.skipIf(!existsSync('/dev/full')).for(['stats', '--plain'])('%s to a full disk says so', (argument) => {
  const script = ['-c', '"$0" "$@" > /dev/full', process.execPath, command, argument];
  expect(spawnSync('sh', script, {encoding: 'utf8', input: ''})).toMatchObject(
    refusal(1, /^word-kraken: The output cannot be written: there is no room left\.\n$/),
  );
});
