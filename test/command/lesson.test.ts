import {expect, test} from 'vitest';
import {run} from '../support/command.ts';
import {listOf} from '../support/words.ts';

const lesson = (...flags) => ['lesson', listOf(['cat', 'dog']), '--in-order', ...flags];

test('on a pipe, empty lines lead from word to word, to the summary, and out', () => {
  const {status, stdout} = run(lesson(), `z\ncat\n\n/giveup\n${'\n'.repeat(20)}`);
  expect(status).toBe(0);
  expect(stdout.match(/^Word \d of \d/gm)).toEqual(['Word 1 of 2', 'Word 2 of 2']);
  expect(stdout).toContain(
    'Word: cat, Result: won, Misses: 1, Hints: 0\nWord: dog, Result: lost, Misses: 0, Hints: 0\n',
  );
  expect(stdout).toMatch(/1\. Try the lost words again\n[\s\S]*Enter for Quit:\s*$/);
});

test('the plain game says the score, the turn and the winner', () => {
  const {stdout} = run(lesson('--teams', 'Owls,Foxes'), 'c\nz\ncat\n\ndog\n\n');
  expect(stdout).toContain('Owls: 1. Foxes: 0. It is the turn of Foxes.');
  expect(stdout).toContain('The winner: Foxes!\nOwls: 1. Foxes: 11.');
});

test.each([
  ['--difficulty', 'sly'],
  ['--teams', 'Owls'],
  ['--teams', 'A,B,C,D,E'],
  ['--rounds', '0'],
])('refuses %s %s', (...flags) => {
  expect(run(lesson(...flags))).toMatchObject({status: 2, stdout: ''});
});
