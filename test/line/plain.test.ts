import {describe, expect, test} from 'vitest';
import {historyIn} from '../support/command.ts';
import {plainGame} from '../support/plain.ts';
import {scratchFolder} from '../support/scratch.ts';
import {banana, roundOn} from '../support/words.ts';

const said = async (lines, words = [banana], machine = {}) =>
  (await plainGame(roundOn(words), lines, machine)).stdout;

test.for([
  ['help', 'The answer has 6 letters.'],
  ['quit', 'The answer has 6 letters.'],
  ['lo', 'The answer has 6 letters.'],
  ['cherry', 'That does not fit the letters found.'],
  ['zaxaxa', 'The answer has no Z.'],
  ['/hint', 'That is no command'],
  ['/q', 'That is no command'],
  ['/HELP', '/giveup ends the round'],
])('"%s" is free, and the game says why', async ([line, reason]) => {
  const stdout = await said(['a', 'z', line]);
  expect(stdout).toContain(reason);
  expect(stdout).not.toContain('5 lives left');
});

test.for([
  ['cœur', 'coeur'],
  ['ёлка', 'елка'],
  ['IŞIK', 'ışık'],
  ['to catch (a bus)', 'to catch'],
  ['sofa/couch', 'sofa'],
])('%s is won by "%s"', async ([answer, typed]) => {
  expect(await said([typed], [answer])).toMatch(/You win![\s\S]*Missed: none/);
});

test('a note is read out whole', async () => {
  expect(await said([], ['go (a bus)'])).toContain('Word 1 of 2: blank, blank.\nWord 2 of 2: (a bus).\n');
});

test('wrong whole answers are listed with the misses, and by name in the review', async () => {
  expect(await said(['z', 'orange', 'banana', 'review'])).toMatch(
    /You win![\s\S]*Missed: Z, "orange"\.[\s\S]*Your misses: 2[\s\S]*"orange" wrong\./,
  );
});

describe('commands', () => {
  test('are named once', async () => {
    expect((await said(['z', 'banana', '', 'z'])).match(/\/help, \/giveup or \/quit/g)).toHaveLength(1);
  });

  test('/giveup is a loss, and /quit is none', async () => {
    const folder = scratchFolder();
    await said(['/giveup', '', 'z', '/quit', 'banana'], [banana], {folder});
    expect(historyIn(folder)).toMatchObject([{moves: ['!'], won: false}]);
  });

  test('/help and /quit work in a menu', async () => {
    const {stdout} = await plainGame([], ['/help', '/quit', '1']);
    expect(stdout).toContain('In a menu, type a number');
    expect(stdout).not.toContain('Choose a difficulty');
  });
});

test.for([
  ['anim', 'Animals'],
  ['SPACE', 'Space'],
  ['ionary', 'Dictionary'],
  ['', 'Animals'],
  ['sp', undefined],
  ['o', undefined],
  ['99', undefined],
])('in a menu, "%s" chooses %s', async ([reply, subject]) => {
  const {stdout} = await plainGame(['--difficulty', 'easy'], [reply]);
  expect(/^(.*), Easy\.$/m.exec(stdout)?.[1]).toBe(subject);
});

test('? shows its price wherever it is offered', async () => {
  expect(await said([])).toContain('? for a hint (1 life)');
  expect((await plainGame(roundOn([banana], 'classic'), [])).stdout).not.toContain('?');
});

test('an English list has the same par whatever language the game speaks', async () => {
  const args = [...roundOn(['apple', 'bear', 'bird', 'boat', 'acorn', 'cake']), '--seed', '1'];
  const parIn = async (language) => {
    const {stdout} = await plainGame([...args, '--language', language], ['/giveup', '4']);
    return /(?:Par|Robot) ?: (\d+)/.exec(stdout)[1];
  };
  expect([await parIn('es'), await parIn('fr')]).toEqual(Array(2).fill(await parIn('en')));
});
