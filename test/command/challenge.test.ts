import {readdirSync} from 'node:fs';
import {expect, test} from 'vitest';
import {decodeChallenge} from '../../source/modes/challenge/code.ts';
import {seal} from '../../source/play/codes.ts';
import {run} from '../support/command.ts';
import {scratchFolder} from '../support/scratch.ts';

const banana = 'KXTMZ2V77CR6YZE0A2J9300Z32WN4GXENQS5A8';

test.each([
  ['dinosuar\nbig lizard\n', 'big lizard'],
  ['dinosuar\n\n', null],
  ['dinosuar', null],
])('on a pipe, %j gives the command as the last line', (input, clue) => {
  const {status, stdout} = run(['challenge'], input);
  const [, code] = stdout.match(/\nword-kraken challenge (\w+)\n$/);
  expect(status).toBe(0);
  expect(stdout).not.toContain('dinosuar');
  expect(decodeChallenge(code).entry).toMatchObject({answer: 'dinosuar', clue});
});

test.each([
  ['1234\na clue\n', 'without a letter to guess'],
  ['', 'No secret was given'],
])('on a pipe, %j is an error and gives no code', (input, problem) => {
  const {status, stdout, stderr} = run(['challenge'], input);
  expect(status).toBe(1);
  expect(stderr).toContain(problem);
  expect(stdout).not.toContain('word-kraken challenge');
});

test('a code plays even in pieces that look like numbers, and leaves lines to share', () => {
  const pieces = ['kxtmz2v77cr6yz', 'e0a2j93', '00', 'z32wn4gxenqs5a8.'];
  const {status, stdout} = run(['challenge', ...pieces], 'b\nz\na\nn\n');
  expect(status).toBe(0);
  expect(stdout).toContain('a long yellow fruit');
  expect(stdout.slice(stdout.indexOf('Word Kraken challenge S5A8'))).toMatch(
    /6 lives left\n.*\nVoyage: \+ - \+ \+/,
  );
});

test.each([
  [banana.replace('XT', 'TX'), 'mistyped'],
  [seal([20, 1, 2, 3]), 'newer Word Kraken'],
])('%s is refused with status 2 before anything is printed', (code, problem) => {
  expect(run(['challenge', code])).toEqual({status: 2, stdout: '', stderr: expect.stringContaining(problem)});
});

test('two players finish a match on a pipe', () => {
  const lines = [
    'more',
    'two players',
    'words',
    'words',
    'start',
    'ox',
    '',
    'ox',
    '',
    'elk',
    '',
    '/giveup',
    '',
  ];
  expect(run([], `${lines.join('\n')}\n`).stdout).toContain('Player 2 wins the match!');
});

test('nothing is kept on a pipe', () => {
  const env = {WORD_KRAKEN_HOME: scratchFolder()};
  expect(run([], 'more\ntwo players\n\nsquid\n\nz\n', env).stdout).toContain('Missed: Z');
  expect(run(['challenge', banana], 'z\n', env).stdout).toContain('Missed: Z');
  expect(readdirSync(env.WORD_KRAKEN_HOME)).toEqual([]);
});
