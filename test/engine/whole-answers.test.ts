import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {attempt} from '../../source/engine/game.ts';
import {viewOf} from '../../source/engine/view.ts';
import {after, gameOf} from '../support/games.ts';

const view = (word, moves, rules) => viewOf(after(gameOf(word, rules), moves));

describe('an answer that cannot fit the board is free', () => {
  test.for([
    ['', 'help', {kind: 'wrong-length', length: 6}],
    ['', 'lo', {kind: 'wrong-length', length: 6}],
    ['', 'bananas', {kind: 'wrong-length', length: 6}],
    ['o', 'orange', {kind: 'ruled-out', letter: 'o'}],
    ['', 'яблоко', {kind: 'ruled-out', letter: 'я'}],
    ['a', 'cherry', {kind: 'misplaced'}],
    ['a', 'aanana', {kind: 'misplaced'}],
  ])('after "%s", "%s" for banana', ([moves, text, outcome]) => {
    const game = after(gameOf('banana'), moves);
    expect(attempt(game, {kind: 'solve', text})).toEqual({game, outcome});
  });

  test('but one that fits costs a life', () => {
    expect(view('banana', ['a', '=papaya'])).toMatchObject({lives: 6, wrongAnswers: ['papaya']});
  });

  test('and costs Sly none of its words', () => {
    const game = after(gameOf(['cat', 'cot', 'cut']), 'c');
    expect(after(game, ['=dog', '=cats'])).toBe(game);
  });

  test('and the reason gives nothing away: words with one board get one reply', () => {
    const word = fc.string({unit: fc.constantFrom(...'abcd'), minLength: 3, maxLength: 3});
    const property = fc.property(word, word, word, (first, second, text) => {
      const games = [first, second].map((answer) => after(gameOf(answer), 'a'));
      fc.pre(text !== first && text !== second && viewOf(games[0]).board === viewOf(games[1]).board);
      const [one, other] = games.map((game) => attempt(game, {kind: 'solve', text}).outcome);
      expect(one).toEqual(other);
    });
    fc.assert(property);
  });
});

test.for([
  ['cœur', 'coeur'],
  ['coeur', 'cœur'],
  ['Œuvre', 'oeuvre'],
  ['encyclopædia', 'encyclopaedia'],
  ['ёлка', 'елка'],
  ['IŞIK', 'ışık'],
  ['ışık', 'isik'],
  ['Bär', 'Baer'],
  ['Bär', 'bar'],
  ['Łódź', 'lodz'],
  ['οδός', 'ΟΔΟΣ'],
  ['to catch (a bus)', 'to catch'],
  ['to catch (a bus)', 'to catch a bus'],
  ['to catch (a bus)', 'to catch (a bus)'],
  ['(to) run', 'run'],
  ['sofa/couch', 'sofa'],
  ['sofa/couch', 'couch'],
  ['sofa/couch', 'sofa/couch'],
  ['sofa/couch', 'couch, sofa'],
  ['der Lehrer / die Lehrerin', 'die Lehrerin'],
  ['he/she runs', 'she runs'],
  ['guapo/a', 'guapo'],
  ['guapo/a', 'guapa'],
])('%s is won by "%s"', ([answer, typed]) => {
  expect(view(answer, [`=${typed}`])).toMatchObject({status: 'won', lives: 7});
});

test.for([
  ['to catch (a bus)', 'a bus'],
  ['he/she runs', 'he'],
  ['guapo/a', 'a'],
  ['sofa/couch', 'sofa/chair'],
  ['йод', 'иод'],
])('%s is not won by "%s"', ([answer, typed]) => {
  expect(view(answer, [`=${typed}`]).status).toBe('playing');
});

test('either half of œ or æ opens it, and the other is no miss', () => {
  expect(['o', 'e', 'oe'].map((moves) => view('cœur', moves))).toMatchObject(
    Array(3).fill({board: '_œ__', lives: 7}),
  );
  expect(['a', 'e'].map((moves) => view('Æsop', moves).board)).toEqual(['Æ___', 'Æ___']);
});

describe('a note in brackets', () => {
  test.for([
    ['ranger [qch]', '______ [qch]'],
    ['currit (cucurri, cursum)', '______ (cucurri, cursum)'],
    ['(to) run', '(to) ___'],
    ['ami(e)', '___(e)'],
    ['(all)', '(___)'],
    ['a (b', '_ (_'],
  ])('%s opens as %s', ([answer, board]) => expect(view(answer, '').board).toBe(board));

  test('is never guessed, by the player or by a hint', () => {
    expect(view('ranger [qch]', 'q').missed).toEqual(['q']);
    expect(view('ranger [qch]', 'range').status).toBe('won');
    expect(view('(to) run', '?').board).toBe('(to) r__');
  });

  test('adds no keys to the pad', () => {
    expect(view('think [θɪŋk]', '').alphabet).toBe('abcdefghijklmnopqrstuvwxyz');
  });
});
