import {describe, expect, test} from 'vitest';
import {root} from '../../scripts/lib/pty.ts';
import {readFile} from '../../scripts/words/lists.ts';
import {missesOf, parOf, reviewTurn, turnsOf} from '../../source/engine/review.ts';
import {advise, bestLetter, solverLetter} from '../../source/engine/solver.ts';
import {viewOf} from '../../source/engine/view.ts';
import {readVocabulary} from '../../source/engine/vocabulary.ts';
import {shippedIn} from '../../source/hosts/node/files.ts';
import {hasReview, parTexts, reviewRows} from '../../source/play/review.ts';
import {openShipped} from '../../source/storage/shipped.ts';
import {isSpelledRight, knowledgeOf} from '../../source/words/knowledge.ts';
import {after, gameOf} from '../support/games.ts';
import {launch} from '../support/player.ts';
import {shipped} from '../support/words.ts';

const english = shipped.vocabulary();
const few = readVocabulary(
  `${/^frequencies .+\n/m.exec(readFile('en', 'vocabulary.txt'))}# 10\ncat cot cut dog\nfish\n`,
);
const adviceOn = (word, moves, vocabulary = few) => advise(viewOf(after(gameOf(word), moves)), vocabulary);
const wordsOf = (known) => known.map(({word}) => word);
const answersOf = (entries) => entries.map(({answer}) => answer);
const knowing = (subject, vocabulary = english) =>
  knowledgeOf(vocabulary, {kind: 'shipped', answers: answersOf(subject.pool('all'))});
const vocabularies = Object.fromEntries(
  ['de', 'en', 'es', 'fr'].map((language) => [language, openShipped(shippedIn(root), language).vocabulary()]),
);

test('counts the words that fit the board and the misses', () => {
  expect(adviceOn('cat', '').fitting[0]).toHaveLength(4);
  expect(wordsOf(adviceOn('cat', 'co').fitting[0])).toEqual(['cat', 'cut']);
  expect(adviceOn('cat', '').chances.get('c')).toBeCloseTo(0.75, 2);
});

test('takes a phrase word by word, and leaves out a note', () => {
  expect(adviceOn('cat-fish', 'c').fitting.map(({length}) => length)).toEqual([3, 1]);
  expect(adviceOn('dog(s) [a pet]', '').fitting.map(({length}) => length)).toEqual([4]);
});

test('falls back on letter frequencies for a word that it does not know', () => {
  expect(bestLetter(adviceOn('Zanzibar', ''))).toBe('e');
  // Only j, q and x are rarer than z: 23 letters played, 6 of them hits.
  expect(parOf(gameOf('Zanzibar').setup, few)).toBe(17);
});

test('takes those frequencies from the vocabulary', () => {
  const unknown = 'x'.repeat(30);
  expect(bestLetter(adviceOn(unknown, '', vocabularies.es))).toBe('a');
  expect(bestLetter(adviceOn(unknown, '', vocabularies.de))).toBe('e');
});

test('gives the same advice for any answer behind the same view', () => {
  expect(adviceOn('tiger', 'ez', english)).toEqual(adviceOn('baker', 'ez', english));
});

test('wins at least 90% of the dictionary at six lives', () => {
  const words = shipped.dictionary.pool('all');
  const won = words.filter((entry) => parOf(gameOf(entry).setup, english) < 6);
  expect(won.length / words.length).toBeGreaterThanOrEqual(0.9);
}, 60_000);

test('the review gives counts, chances and letters', () => {
  const moves = turnsOf(after(gameOf('cut'), ['d', 'c', '=cut'])).map((turn) => reviewTurn(turn, few));
  expect(moves).toMatchObject([
    {outcome: {kind: 'miss'}, fitting: 4, chance: expect.closeTo(0.25, 2)},
    {outcome: {kind: 'hit'}, fitting: 3, chance: expect.closeTo(1, 2)},
    {outcome: {kind: 'solved'}, fitting: 3, chance: null},
  ]);
  expect(parOf(gameOf('fish').setup, few)).toBe(0);
});

describe('the result of a round', async () => {
  const {content: real} = (await launch()).state.context;
  const content = {...real, vocabulary: () => () => few};
  const roundOf = (words, moves) => ({game: after(gameOf(words), moves), language: 'en'});

  test('gives misses, par and the review in words', () => {
    expect(parTexts(content, roundOf('fish', 'zfish'))).toEqual(['Your misses: 1', 'Par: 0']);
    expect(reviewRows(content, roundOf('cut', ['d', 'c', '=cut']))).toMatchObject([
      {move: 'D miss', fitting: 4, chance: '25%', held: null},
      {move: 'C hit', fitting: 3, chance: '99%'},
      {fitting: 3, chance: ''},
    ]);
  });

  test('shows a dodge', () => {
    const [row] = reviewRows(content, roundOf(['dog', 'cat', 'cot', 'cut'], 'd'));
    expect(row).toMatchObject({move: 'D dodged', held: {before: 4, after: 3}});
  });

  test('has no review in another alphabet, and no par for a strange word', () => {
    const reviewed = ['café', 'γάτα', 'Straße'].map((word) => hasReview(content, roundOf(word, '')));
    expect(reviewed).toEqual([true, false, false]);
    expect(parTexts(content, roundOf('año', 'zano'))).toEqual(['Your misses: 1']);
  });
});

describe('on any pad', () => {
  const fittingOn = (answer, moves, language) =>
    wordsOf(advise(viewOf(after(gameOf(answer, {}, language), moves)), vocabularies[language]).fitting[0]);

  test('ñ is a letter of its own in Spanish, and ß and œ take one cell', () => {
    expect(fittingOn('niño', 'nio', 'es')).toContain('niño');
    expect(fittingOn('niño', 'nio', 'es')).not.toContain('nino');
    expect(fittingOn('Straße', 'ste', 'de')).toContain('strase');
    expect(fittingOn('cœur', 'eur', 'fr')).toContain('cour');
  });

  test('letters that share a bit of the mask are told apart', () => {
    const vocabulary = readVocabulary('# 10\naqa aña\n');
    const advice = advise(viewOf(after(gameOf('aña', {}, 'es'), 'aq')), vocabulary);
    expect(wordsOf(advice.fitting[0])).toEqual(['aña']);
  });

  test.for([
    ['γάτα', undefined],
    ['їжак', 'uk'],
    ['IŞIK', 'tr'],
    ['Straße', undefined],
    ['smørrebrød', 'fr'],
    ['cœur', 'fr'],
    ['el año (m.)', 'es'],
    ['snake_case 3000', undefined],
    ['a'.repeat(60), undefined],
  ])('it finishes %s with any vocabulary', ([answer, language]) => {
    const game = gameOf(answer, {lives: 40}, language);
    for (const vocabulary of [...Object.values(vocabularies), readVocabulary('')]) {
      const letters = [];
      missesOf(game.setup, (view) => {
        letters.push(solverLetter(view, vocabulary));
        return letters.at(-1);
      });
      expect(viewOf(after(game, letters)).status).toBe('won');
    }
  });

  test('it stops when the pad lacks a letter of the answer', () => {
    expect(parOf({...gameOf('cat').setup, alphabet: 'abc'}, few)).toBe(1);
  });

  test('it stops looking ahead at words that no letter tells apart', () => {
    expect(parOf(gameOf('cat').setup, readVocabulary('# 10\ncat cat cat\n'))).toBe(0);
  });
});

describe('knowing the subject', () => {
  const subject = (id) => shipped.subjects().find((candidate) => candidate.id === id);

  test('it sinks on under a tenth of the Hard words, yet par is mostly above 0', () => {
    const pars = shipped.subjects().flatMap((list) => {
      const knowledge = knowing(list);
      return list.pool('harder').map((entry) => parOf(gameOf(entry).setup, knowledge));
    });
    expect(pars.filter((par) => par >= 5).length / pars.length).toBeLessThan(0.1);
    expect(pars.filter((par) => par > 0).length / pars.length).toBeGreaterThan(0.75);
  }, 60_000);

  test('taco has a fair par in Food', () => {
    expect(parOf(gameOf('taco').setup, english)).toBeGreaterThanOrEqual(7);
    expect(parOf(gameOf('taco').setup, knowing(subject('food')))).toBeLessThanOrEqual(4);
  });

  test('it knows the names in the subject, among all its other words', () => {
    const fitting = (vocabulary) => wordsOf(adviceOn('Encanto', '', vocabulary).fitting[0]);
    expect(fitting(english)).not.toContain('encanto');
    expect(fitting(knowing(subject('movies')))).toEqual(expect.arrayContaining(['encanto', 'teacher']));
    expect(new Set(fitting(knowing(subject('movies')))).size).toBe(
      fitting(knowing(subject('movies'))).length,
    );
  });
});

describe("a player's own list", () => {
  const knowledge = (answers) => knowledgeOf(english, {kind: 'own', answers});

  test.for([[['tiger']], [['café', 'Peru', 'zzyzx']], [['to catch (qch)']]])(
    '%j gets the general vocabulary',
    ([answers]) => expect(knowledge(answers)).toBe(english),
  );

  test.for([[['año']], [['γάτα']], [['α', 'β']], [['perro', 'ardilla', 'cat']]])(
    '%j gets no par',
    ([answers]) => expect(knowledge(answers)).toBeNull(),
  );

  test('a long one is judged by all of its length', () => {
    const list = (known) => Array.from({length: 100_000}, (_, index) => (index < known ? 'tiger' : 'zzyzx'));
    expect(knowledge(list(60_000))).toBe(english);
    expect(knowledge(list(40_000))).toBeNull();
  });
});

test.for([
  ['en', 'The CATS were running', true],
  ['en', "Money doesn't grow on trees, we'll see", true],
  ['en', 'a well-known café', true],
  ['en', 'elefant', false],
  ['en', 'big elepha', false],
  ['es', 'las jirafas pequeñas', true],
  ['es', 'girafa', false],
  ['fr', "l'écureuil et les hiboux", true],
  ['fr', "l'écureil", false],
  ['de', 'Die Straße der Eichhörnchen', true],
  ['de', 'Eichhörnchn', false],
])('the spelling check in %s takes "%s": %s', ([language, text, isRight]) => {
  expect(isSpelledRight(vocabularies[language], text)).toBe(isRight);
});
