import {readdirSync, readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {fits, giveawaysIn} from '../../scripts/words/clue-rules.ts';
import {listFaults, listHeader} from '../../scripts/words/list-rules.ts';

const folder = new URL('../../words/en/', import.meta.url);
const subjects = readdirSync(new URL('subjects', folder)).filter((name) => name.endsWith('.tsv'));

const read = (path: string): string => readFileSync(new URL(path, folder), 'utf8');

function faultsOf(path: string, least: number): string {
  const text = read(path);
  const count = text.trimEnd().split('\n').length - 1;
  const shortfall = count < least ? [`${count} entries, fewer than ${least}`] : [];
  return [...shortfall, ...listFaults(text)].join('\n');
}

describe('the shipped lists', () => {
  test('there are at least 12 subjects, movies and college among them', () => {
    expect(subjects).toEqual(expect.arrayContaining(['movies.tsv', 'college.tsv']));
    expect(subjects.length).toBeGreaterThanOrEqual(12);
  });

  test.for(subjects)('subjects/%s keeps the rules', (name) => {
    expect(faultsOf(`subjects/${name}`, 100)).toBe('');
  });

  test('dictionary.tsv keeps the rules', () => {
    expect(faultsOf('dictionary.tsv', 4000)).toBe('');
  });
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
