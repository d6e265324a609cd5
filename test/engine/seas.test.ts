import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {attempt} from '../../source/engine/game.ts';
import {reviewTurn, turnsOf} from '../../source/engine/review.ts';
import {seaRules} from '../../source/engine/rules.ts';
import {advise} from '../../source/engine/solver.ts';
import {viewOf} from '../../source/engine/view.ts';
import {readVocabulary} from '../../source/engine/vocabulary.ts';
import {speakBoard} from '../../source/line/speech.ts';
import {messages as en} from '../../source/messages/en/index.ts';
import {healthOf, narrate, seaNote, shareFound, weaknessOf} from '../../source/play/narration.ts';
import {decodeMove} from '../../source/progress/records.ts';
import {after, gameOf} from '../support/games.ts';

const sailed = (sea, moves, word = 'lighthouse', rules = {}) =>
  after(gameOf(word, {...seaRules[sea], ...rules}), moves);

it.each([
  ['tropics', 'xzlig', 6],
  ['tropics', 'xzlightou', 7],
  ['tropics', 'xlizgh', 5],
  ['tropics', 'ligx', 6],
  ['ice', 'x', 6],
  ['ice', 'a', 5],
  ['ice', 'e', 7],
  ['ice', 'bcdfjka', 0],
  ['volcano', 'xz', 4],
  ['volcano', 'xlz', 5],
  ['volcano', 'xzq', 3],
  ['volcano', ['x', '=lighthorse'], 4],
])('in the %s, "%s" leaves %i lives', (sea, moves, lives) => {
  expect(viewOf(sailed(sea, moves)).lives).toBe(lives);
});

it('lets a net save the lives that a sea would take', () => {
  for (const sea of ['ice', 'volcano'])
    expect(viewOf(sailed(sea, ['*net', 'x', 'a'], 'lighthouse', {tools: ['net']})).lives).toBe(7);
});

it('starts the count of misses afresh after one that the net held', () => {
  const moves = ['x', '*net', ...'abcd', 'f'];
  expect(viewOf(sailed('volcano', moves, 'lighthouse', {tools: ['net']})).lives).toBe(5);
});

it('names the rule, and warns when it is about to strike', () => {
  expect(['', 'x'].map((moves) => seaNote(viewOf(sailed('volcano', moves)), en))).toEqual([
    'Volcano: 2 misses running cost 3 lives.',
    'Volcano: a miss now costs 2 lives!',
  ]);
});

it('promises nothing that the sea will not do', () => {
  const noteAfter = (sea, moves) =>
    seaNote(viewOf(sailed(sea, moves, 'lighthouse', {tools: ['net', 'lantern']})), en);
  expect(noteAfter('tropics', 'xli')).toBe(en.expedition.nearlyMended);
  expect(noteAfter('tropics', 'li')).toBe(en.expedition.seaRules.tropics);
  expect(noteAfter('volcano', ['x', '*net'])).toBe(en.expedition.seaRules.volcano);
  expect([noteAfter('fog', ''), noteAfter('fog', ['*lantern'])]).toEqual([
    en.expedition.seaRules.fog,
    undefined,
  ]);
});

describe('fog', () => {
  it('shows the board as far as the last letter found, and all of it at the end', () => {
    expect(['', 'g', 'ge', 'g!'].map((moves) => viewOf(sailed('fog', moves)).board)).toEqual([
      '_~~~',
      '__g~~~',
      '__g______e~~~',
      '__g_______',
    ]);
    expect(speakBoard(viewOf(sailed('fog', 'i')), en)).toEqual(['Word: blank, I, then fog.']);
  });

  it('is not measured by an answer that is too short', () => {
    expect(attempt(sailed('fog', 'h'), {kind: 'solve', text: 'hat'}).outcome).toEqual({kind: 'misplaced'});
  });

  it('is lifted by a lantern', () => {
    expect(viewOf(sailed('fog', ['*lantern'], 'radish', {tools: ['lantern']})).board).toBe('r____h');
  });

  it('makes an answer of any length cost a life, unless the letters in sight rule it out', () => {
    expect(
      ['=big', '=digestive', '=dog', '=gig', '=li'].map(
        (move) => viewOf(sailed('fog', ['g', 'i', move])).lives,
      ),
    ).toEqual([6, 7, 7, 7, 7]);
  });

  it('hides the length from the view, the ship, the replies and the review', () => {
    const vocabulary = readVocabulary('frequencies a1 b1 c1 x1 .1\n# 10 1\nabx\nabxx\nabxxxx\n');
    const word = fc.string({unit: fc.constantFrom(...'abcx'), minLength: 2, maxLength: 7});
    const property = fc.property(word, word, fc.subarray([...'abc']), (stem, text, guesses) => {
      const games = ['z', 'zzzz'].map((tail) => sailed('fog', guesses, stem + tail));
      const [one, other] = games.map((game) => {
        const view = viewOf(game);
        const review = turnsOf(game).map((turn) => reviewTurn(turn, vocabulary));
        return [view, shareFound(view), review, attempt(game, {kind: 'solve', text}).outcome];
      });
      expect(one).toEqual(other);
    });
    fc.assert(property);
    expect(advise(viewOf(sailed('fog', 'ab', 'abxx')), vocabulary).fitting[0]).toHaveLength(3);
  });
});

describe('a kraken that dodges', () => {
  const words = ['hat', 'cot', 'cub', 'cue', 'pig'];
  const told = (moves, last, scene = undefined, rules = {}) => {
    const {game, outcome} = attempt(after(gameOf(words, rules), moves), decodeMove(last));
    return narrate(outcome, viewOf(game), en, 0, scene);
  };

  it('has the words that it holds for its health', () => {
    const views = ['', 't', 'tcue', 'tcueb'].map((moves) => viewOf(after(gameOf(words), moves)));
    expect(views.map(({held}) => held.now)).toEqual([5, 3, 1, 0]);
    expect([healthOf(views[0]), healthOf(views[3]), weaknessOf(views[0]), weaknessOf(views[2])]).toEqual([
      1, 0, 0, 3,
    ]);
    expect(viewOf(gameOf('hat')).held).toBeNull();
  });

  it('is said to dodge only when it did', () => {
    expect(told('', 't')).toBe('The kraken dodges T, and loses 2 words.');
    expect(told('', 'c')).toBe('Yes, C! The kraken loses 2 words.');
    expect(told('', 'z', 'lair')).toBe('No Z. The kraken fills the cave.');
    expect(told(['*net'], 'z', 'lair', {tools: ['net']})).toBe('No Z. The net holds.');
  });
});
