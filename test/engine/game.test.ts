import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {attempt, play} from '../../source/engine/game.ts';
import {turnsOf} from '../../source/engine/review.ts';
import {hintRules} from '../../source/engine/rules.ts';
import {viewOf} from '../../source/engine/view.ts';
import {checkAnswer} from '../../source/words/answer.ts';
import {after, gameOf} from '../support/games.ts';
import {banana, shipped} from '../support/words.ts';

const view = (word, moves, rules) => viewOf(after(gameOf(word, rules), moves));

describe('guessing', () => {
  test('z z z a a costs one life, or three where repeats cost', () => {
    expect(view(banana, 'zzzaa')).toMatchObject({lives: 6, board: '_a_a_a', missed: ['z']});
    expect(view(banana, 'zzzaa', {repeatsCost: true})).toMatchObject({lives: 4, missed: ['z']});
  });

  test('capitals stay, either case matches, and what is no letter shows', () => {
    expect(view('Mr. Rm-2', 'mR')).toMatchObject({board: 'Mr. Rm-2', status: 'won'});
    expect(view('a_b', '').cells).toEqual([null, '_', null]);
  });

  test('e reveals its accented forms, composed or not, and é counts as e', () => {
    expect(view('élève', 'e').board).toBe('é_è_e');
    expect(view('e\u0301le\u0300ve', 'é').board).toBe('e\u0301_e\u0300_e');
  });

  test.for(['7', ' ', '*', 'ж', 'ß'])('"%s" is free and unrecorded', (letter) => {
    const game = gameOf(banana);
    expect(play(game, {kind: 'guess', letter})).toBe(game);
  });

  test('the view holds the answer only once the game is over', () => {
    expect(JSON.stringify(view(banana, 'az'))).not.toMatch(/banana|yellow|noun/);
    expect(view(banana, '!')).toMatchObject({status: 'lost', entry: banana});
  });
});

describe('solving', () => {
  test('ignores case, accents, spaces and punctuation', () => {
    expect(view("Café o'clock", ['=cafeO CLOCK']).status).toBe('won');
    expect(view('Straße', ['=strasse']).status).toBe('won');
  });

  test('a wrong answer costs one life, once; an empty one nothing', () => {
    expect(view(banana, ['=orange', '=Orange', '=', '=12']).lives).toBe(6);
  });
});

describe('hints', () => {
  test('the part of speech opens at 2 lives and the clue at 1', () => {
    expect(view(banana, 'cdef')).toMatchObject({lives: 3, pos: null, clue: null});
    expect(view(banana, 'cdefga')).toMatchObject({lives: 2, pos: 'noun', clue: null});
    expect(view(banana, 'cdefgha')).toMatchObject({lives: 1, pos: 'noun', clue: banana.clue});
  });

  test('? buys the clue, then letters, and never the last life', () => {
    expect(view(banana, '?')).toMatchObject({lives: 6, clue: banana.clue, board: '______'});
    expect(view(banana, '???')).toMatchObject({lives: 4, board: 'ba_a_a'});
    expect(view(banana, '????', {lives: 3})).toMatchObject({lives: 1, board: 'b_____', status: 'playing'});
  });

  test('? buys a letter when there is no clue to sell', () => {
    expect(view('banana', '?')).toMatchObject({lives: 6, board: 'b_____', clue: null});
    expect(view(banana, '?', hintRules.always)).toMatchObject({board: 'b_____', clue: banana.clue});
  });

  test('with hints off, nothing opens and nothing is sold', () => {
    expect(view(banana, '?cdefgh', hintRules.never)).toMatchObject({
      lives: 1,
      pos: null,
      clue: null,
      board: '______',
    });
  });
});

const letter = fc.constantFrom(...'abcdefghijklmnopqrstuvwxyz');
const answer = fc
  .oneof(
    fc.string({unit: 'grapheme'}),
    fc.string({unit: fc.constantFrom(...'aeZ éÈßøİıǅςΣάйЁж\u0301\u0306_.*-7’')}),
  )
  .map((text) => checkAnswer(text).answer)
  .filter(Boolean);
const moves = fc.array(
  fc.oneof({weight: 9, arbitrary: letter}, fc.constantFrom('?', '=a', '=zebra', '5', 'é')),
  {maxLength: 40, size: 'max'},
);
const rules = fc.record({lives: fc.integer({min: 1, max: 9}), repeatsCost: fc.boolean()});

describe('any game', () => {
  test('every accepted answer can be won from its pad, and by typing it', () => {
    const property = fc.property(answer, (text) => {
      const game = gameOf(text, {lives: 200});
      expect(viewOf(game).status).toBe('playing');
      expect(viewOf(after(game, game.setup.alphabet))).toMatchObject({status: 'won', board: text});
      expect(viewOf(after(game, [`=${text}`])).status).toBe('won');
    });
    fc.assert(property, {numRuns: 500});
  });

  test('a move costs at most one life, hides nothing again, and leaves the old game as it was', () => {
    const property = fc.property(answer, rules, moves, (text, chosen, codes) => {
      let game = gameOf(text, chosen);
      for (const code of codes) {
        const before = viewOf(game);
        const next = after(game, [code]);
        const now = viewOf(next);
        expect(viewOf(game)).toEqual(before);
        expect([0, 1]).toContain(before.lives - now.lives);
        expect(before.cells.every((cell, index) => cell === null || cell === now.cells[index])).toBe(true);
        expect(now.status).toBe(now.lives === 0 ? 'lost' : now.cells.includes(null) ? 'playing' : 'won');
        if (before.status !== 'playing') expect(next).toBe(game);
        game = next;
      }
    });
    fc.assert(property);
  });
});

describe('a game with many candidates', () => {
  test('keeps the largest family, and prefers a miss on a tie', () => {
    expect(view(['cat', 'dog', 'fog'], 'a').missed).toEqual(['a']);
    expect(view(['cat', 'dog', 'fog'], 'o').board).toBe('_o_');
    expect(view(['cat', 'dog'], 'c').missed).toEqual(['c']);
  });

  test('dodges a whole answer while it can', () => {
    const {game, outcome} = attempt(gameOf(['cat', 'dog']), {kind: 'solve', text: 'cat'});
    expect(outcome.kind).toBe('wrong-answer');
    expect(viewOf(after(game, ['=dog'])).status).toBe('won');
  });

  test('ends on an answer that agrees with every reply it gave', () => {
    const words = shipped.dictionary.pool('all').map((entry) => entry.answer);
    const property = fc.property(fc.integer({min: 3, max: 11}), moves, (length, codes) => {
      const rules = {lives: 9, ...hintRules.never};
      let sly = gameOf(
        words.filter((word) => word.length === length),
        rules,
      );
      const replies = [...codes, '!'].map((code) => {
        sly = after(sly, [code]);
        return viewOf(sly);
      });
      let fair = gameOf(viewOf(sly).entry, rules);
      for (const [index, code] of [...codes, '!'].entries()) {
        fair = after(fair, [code]);
        expect(viewOf(fair)).toEqual({...replies[index], held: null});
      }
      expect(turnsOf(sly).map(({outcome: {shed, ...outcome}}) => outcome)).toEqual(
        turnsOf(fair).map(({outcome}) => outcome),
      );
    });
    fc.assert(property, {numRuns: 40});
  });
});
