import {describe, expect, test} from 'vitest';
import {everydayTable, readReviews, readThings, wordPatternOf} from '../../scripts/words/everyday-table.ts';
import {root} from '../../scripts/words/lists.ts';
import {newGame} from '../../source/engine/game.ts';
import {hintRules} from '../../source/engine/rules.ts';
import {viewOf} from '../../source/engine/view.ts';
import {shippedIn} from '../../source/hosts/node/files.ts';
import {messages as de} from '../../source/messages/de/index.ts';
import {messages as en} from '../../source/messages/en/index.ts';
import {checkAnswer} from '../../source/words/answer.ts';
import {
  everydayLabel,
  everydayLanguage,
  everydayLanguages,
  everydaySubject,
  everydaySubjects,
} from '../../source/words/everyday.ts';
import {after} from '../support/games.ts';

const shipped = shippedIn(root);
const tags = everydayLanguages(shipped);
const things = readThings();

/** Files in memory, from rows of "thing subject word". */
function filesOf(tables) {
  const read = [];
  const text = (path) => {
    read.push(path);
    const rows = tables[path.slice('words/everyday/'.length, -'.tsv'.length)];
    return rows && ['thing subject word', ...rows].join('\n').replaceAll(' ', '\t');
  };
  return {read, text, list: () => ['notices.txt', ...Object.keys(tables).map((tag) => `${tag}.tsv`)]};
}

const cardsOf = (subject) => subject.pool('all').map(({answer, clue}) => `${answer}=${clue}`);

test('there are 36 languages beyond those of the game, each with a review, and a notice', () => {
  expect(tags).toEqual(expect.arrayContaining(['de', 'en', 'es', 'fr']));
  expect(tags.length).toBeGreaterThanOrEqual(40);
  expect([...readReviews().keys()].sort()).toEqual(tags);
  expect(shipped.text('words/everyday/notices.txt')).toContain('UNICODE LICENSE V3');
});

describe.for(tags)('the everyday words in %s', (learn) => {
  test("are the chosen things, in the language's script, and follow its review", () => {
    const rows = shipped.text(`words/everyday/${learn}.tsv`).trimEnd().split('\n').slice(1);
    const review = readReviews().get(learn);
    const isRight = ([thing, subject, word]) =>
      things.some((each) => each.id === thing && each.subject === subject) &&
      word.split(' ').every((part) => wordPatternOf(learn).test(part)) &&
      (!review.has(thing) || review.get(thing) === word) &&
      checkAnswer(word).answer === word;
    expect(rows.map((row) => row.split('\t')).filter((row) => !isRight(row))).toEqual([]);
  });

  test("are 250 or more in six subjects, with clues in any of the game's languages", () => {
    for (const from of ['de', 'en', 'es', 'fr'].filter((tag) => tag !== learn)) {
      const [whole, ...subjects] = everydaySubjects(shipped, {learn, from}, en);
      // Spanish gives away many words of its two nearest sisters.
      const least = from === 'es' && ['ca', 'gl'].includes(learn) ? 180 : 250;
      expect(whole.pool('all').length, `${learn} from ${from}`).toBeGreaterThanOrEqual(least);
      expect(subjects.map(({id}) => id.split(':')[3])).toEqual(Object.keys(en.learn.subjects));
    }
  });

  test('can each be won on the pad', () => {
    // Clues in another script give nothing away, so hardly a word is missing.
    const [whole] = everydaySubjects(shipped, {learn, from: learn === 'el' ? 'bg' : 'el'}, en);
    const rules = {lives: 99, repeatsCost: false, ...hintRules.always};
    const isWon = (entry) => {
      const letters = whole.letters();
      const game = after(newGame({...letters, rules, candidates: [entry]}), letters.alphabet);
      return viewOf(game).status === 'won';
    };
    expect(whole.pool('all').filter((entry) => !isWon(entry))).toEqual([]);
  });
});

describe('a pair of languages', () => {
  const tables = {
    en: ['dog animals dog', 'mouse animals mouse', 'rat animals rat', 'tomato food tomato', 'tea food tea'],
    la: ['dog animals canis', 'mouse animals mus', 'rat animals Mus', 'tomato food Tómat', 'egg food ovum'],
    pl: ['dog animals pies', 'mouse animals mysz', 'rat animals szczur', 'tomato food pomidor'],
  };

  test('is the whole and then each subject, always with the clue, and reads two files', () => {
    const files = filesOf(tables);
    const subjects = everydaySubjects(files, {learn: 'pl', from: 'en'}, en);
    expect(subjects.map(({id, name, alwaysShowsClue}) => [id, name, alwaysShowsClue])).toEqual([
      ['learn:pl:en', 'Polish', true],
      ['learn:pl:en:animals', 'Polish: Animals', true],
      ['learn:pl:en:food', 'Polish: Food', true],
    ]);
    expect(cardsOf(subjects[2])).toEqual(['pomidor=tomato']);
    expect(files.read.sort()).toEqual(['words/everyday/en.tsv', 'words/everyday/pl.tsv']);
  });

  test('needs only a file for a new language', () => {
    expect(everydayLanguages(filesOf(tables))).toEqual(['en', 'la', 'pl']);
    expect(everydaySubject(filesOf(tables), 'learn:la:pl:food', en).name).toBe('Latin from Polish: Food');
  });

  test('leaves out, both ways round, a name that two things share and a word that its clue gives away', () => {
    const cards = (id) => cardsOf(everydaySubject(filesOf(tables), id, en));
    expect(cards('learn:la:en')).toEqual(['canis=dog']);
    expect(cards('learn:en:la')).toEqual(['dog=canis']);
    expect(cards('learn:la:pl')).toEqual(['canis=pies', 'Tómat=pomidor']);
  });

  test.for(['learn:pl:pl', 'learn:xx:en', 'learn:pl:xx', 'learn:pl:en:moons', 'learn:../en:pl', 'animals'])(
    '%s is no subject',
    (id) => {
      expect(everydaySubject(filesOf(tables), id, en)).toBeUndefined();
    },
  );

  test('has the pad of the language that is learnt', () => {
    const whole = everydaySubject(shipped, 'learn:pl:uk', en);
    expect(cardsOf(whole)).toContain('żółw=черепаха');
    expect(whole.letters()).toEqual({
      alphabet: expect.stringMatching(/^aąbcć/),
      language: 'pl',
    });
  });
});

test("a label names the clues' language unless it is the game's", () => {
  expect(['learn:pl:de:animals', 'learn:pl:uk', 'animals'].map((id) => everydayLabel(id, de))).toEqual([
    'Polnisch: Tiere',
    'Polnisch (Hinweise auf Ukrainisch)',
    undefined,
  ]);
});

test.for([
  ['PL', 'pl'],
  ['pt_BR', 'pt'],
  ['nb', 'no'],
  ['polnisch', 'pl'],
  ['Polish', 'pl'],
  ['українська', 'uk'],
  ['sr-Latn', undefined],
  ['ja', undefined],
  ['../en', undefined],
  ['', undefined],
])('"%s" names the language %s', ([typed, tag]) => {
  expect(everydayLanguage(shipped, typed, de)).toBe(tag);
});

test('the script keeps single words in the right script, and takes from a review only what CLDR has', () => {
  const annotations = {
    a: {tts: ['σκύλος']},
    b: {tts: ['κόκκινο μήλο']},
    c: {tts: ['DVD']},
    d: {tts: ['ζεστό ρόφημα'], default: ['καφές']},
    e: {tts: ['στιλέτο']},
    f: {tts: ['ποτήρι γάλα']},
  };
  const chosen = Object.keys(annotations).map((id) => ({id, emoji: id, subject: 'all'}));
  const review = new Map(Object.entries({d: 'καφές', e: null, f: 'νερό', z: null}));
  expect(everydayTable('el', chosen, annotations, review)).toEqual({
    lines: ['thing\tsubject\tword', 'a\tall\tσκύλος', 'd\tall\tκαφές'],
    faults: ['no thing is called z', expect.stringContaining('f=νερό is not in')],
  });
});
