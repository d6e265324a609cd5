import {createHash} from 'node:crypto';
import {describe, expect, test} from 'vitest';
import {drawCalendar} from '../../scripts/words/calendar.ts';
import {fits, giveawaysIn} from '../../scripts/words/clue-rules.ts';
import {listFaults, listHeader} from '../../scripts/words/list-rules.ts';
import {entriesOf, languages, listFiles, readFile, subjectFiles} from '../../scripts/words/lists.ts';
import {readShipped} from '../../source/words/shipped.ts';

const rowsOf = (language, name) => readFile(language, name).trimEnd().split('\n').slice(1);
const calendarOf = (language) => readShipped(readFile(language, 'daily.tsv'));

test('there are words in four languages', () => {
  expect(languages).toEqual(expect.arrayContaining(['de', 'en', 'es', 'fr']));
});

test('English has 12 subjects of 100 entries, movies and college among them, and 4,000 dictionary words', () => {
  const subjects = subjectFiles('en');
  expect(subjects).toEqual(expect.arrayContaining(['subjects/movies.tsv', 'subjects/college.tsv']));
  expect(subjects.length).toBeGreaterThanOrEqual(12);
  expect(subjects.filter((name) => rowsOf('en', name).length < 100)).toEqual([]);
  expect(rowsOf('en', 'dictionary.tsv').length).toBeGreaterThanOrEqual(4000);
});

describe.for(languages)('the words in %s', (language) => {
  const entries = entriesOf(language);

  test('are at least 800 answers in 8 subjects', () => {
    expect(new Set(entries.map(({answer}) => answer)).size).toBeGreaterThanOrEqual(800);
    expect(subjectFiles(language).length).toBeGreaterThanOrEqual(8);
  });

  test.for(listFiles(language))('%s keeps the rules, and is graded', (name) => {
    expect(listFaults(readFile(language, name)).join('\n')).toBe('');
    const ungraded = rowsOf(language, name).filter((row) => row.split('\t').length < 5);
    expect(ungraded, `run "npm run grade -- ${language}"`).toEqual([]);
  });

  test('have one familiarity for each answer, whatever its capitals', () => {
    const all = [...entries, ...calendarOf(language)];
    const labels = new Map(all.map(({answer, familiarity}) => [answer.toLowerCase(), familiarity]));
    expect(all.filter(({answer, familiarity}) => labels.get(answer.toLowerCase()) !== familiarity)).toEqual(
      [],
    );
  });

  test('hold each of the first words, which are short and familiar', () => {
    const words = readFile(language, 'first-words.txt').trimEnd().split('\n');
    const familiar = new Set(entries.filter(({familiarity}) => familiarity === 1).map(({answer}) => answer));
    expect(new Set(words).size).toBe(words.length);
    expect(words.length).toBeGreaterThanOrEqual(80);
    expect(words.filter((word) => !familiar.has(word) || !/^\p{L}{3,5}$/u.test(word))).toEqual([]);
  });
});

describe.for([
  ['de', 'd2fc12fc34cf412a'],
  ['en', '10a0ce069f68b418'],
  ['es', '42acd1d7b36259a1'],
  ['fr', 'fa4d9aad7b4e024b'],
])('the daily calendar in %s', ([language, digest]) => {
  const calendar = calendarOf(language);
  const answers = calendar.map(({answer}) => answer);

  test('has at least 400 distinct familiar words of five letters or more', () => {
    expect(new Set(answers).size).toBe(answers.length);
    expect(answers.length).toBeGreaterThanOrEqual(400);
    expect(
      calendar.filter(({answer, familiarity}) => familiarity > 2 || !/^\p{L}{5,}$/u.test(answer)),
    ).toEqual([]);
  });

  test('never changes', () => {
    expect(createHash('sha256').update(readFile(language, 'daily.tsv')).digest('hex').slice(0, 16)).toBe(
      digest,
    );
  });
});

test('the course game’s dictionary never changes', () => {
  expect(createHash('sha256').update(readFile('en', 'course.tsv')).digest('hex').slice(0, 16)).toBe(
    '9217bc1e6723bd6e',
  );
});

test("a new language's calendar is drawn from its subjects in a fixed order", () => {
  const answersOf = (lines) => lines.map((line) => line.split('\t')[0]);
  expect(answersOf(drawCalendar('fr').slice(1))).toEqual(answersOf(rowsOf('fr', 'daily.tsv')));
});

describe('the rules', () => {
  test.for([
    ['tiger', 'A Tiger is a big cat', 'tiger'],
    ['chemist', 'an expert in chemistry', 'chemistry'],
    ['chemist', 'one who mixes chemicals', 'chemicals'],
    ['snowman', 'a figure made of snow', 'snow'],
    ['bookcase', 'shelves for books', 'books'],
    ['ball', 'what you kick in football', 'football'],
    ['sun', 'it shines on sunny days', 'sunny'],
    ['baker', 'one who is good at baking', 'baking'],
    ['unhappy', 'not happy', 'happy'],
    ['happiness', 'being happy', 'happy'],
    ['tooth', 'one of your teeth', 'teeth'],
    ['The Lion King', "a cub takes the king's place", 'king'],
    ['Spider-Man', 'also written Spiderman', 'spiderman'],
    ['café', 'a cafe', 'cafe'],
    ['Up', 'a house floats up', 'up'],
  ] as const)('%s is given away by "%s"', ([answer, clue, word]) => {
    expect(giveawaysIn(answer, clue)).toEqual([word]);
  });

  test.for([
    ['The Wizard of Oz', 'the tale of a girl from Kansas'],
    ['rain', 'it can delay a train'],
    ['ant', 'an insect that may climb a plant'],
    ['cat', 'a pet that catches mice'],
    ['internet', 'a web of interesting pages'],
  ] as const)('%s is not given away by "%s"', ([answer, clue]) => {
    expect(giveawaysIn(answer, clue)).toEqual([]);
  });

  test('a clue fits by its wrapped lines, not by its length', () => {
    const clueOf = (...lengths: number[]): string => lengths.map((length) => 'x'.repeat(length)).join(' ');
    expect(fits(clueOf(76, 76))).toBe(true);
    expect(fits(clueOf(37, 38, 37, 38))).toBe(true);
    expect(fits(clueOf(38, 38, 38))).toBe(false);
    expect(fits(clueOf(77))).toBe(false);
  });

  test('every fault in a list is reported with its line', () => {
    const rows = ['cat\tnoun\ta pet\t1', 'Cat\t\t\t4', 'dog\tnoun\t"Woof" \t1', 'owl\tnoun'];
    expect(listFaults([listHeader, ...rows, ''].join('\n'))).toEqual([
      'line 3, Cat: repeated answer',
      'line 3, Cat: no part of speech',
      'line 3, Cat: familiarity is not 1, 2 or 3',
      'line 3, Cat: no clue',
      'line 4, dog: a cell starts with a quote mark',
      'line 4, dog: stray space',
      'line 5, owl: 2 cells, not 4 or 5',
    ]);
    expect(listFaults('word\tclue\n')).toEqual(['line 1: wrong header']);
  });
});
