import {mkdirSync, readFileSync, renameSync, rmSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {messages} from '../../source/messages/en/index.ts';
import {isStillListed, wordKeyOf} from '../../source/progress/lists.ts';
import {subjectTallies} from '../../source/progress/totals.ts';
import {line, storeIn} from '../support/history.ts';
import {plainGame} from '../support/plain.ts';
import {optionsFor} from '../support/player.ts';
import {scratchFolder} from '../support/scratch.ts';

/** A data folder, in which paths outside subjects/ stand for the rest of the disk. */
function school(files = {}) {
  const folder = scratchFolder(files);
  const at = (path) => join(folder, path);
  const progress = () => storeIn(folder).read('');
  return {
    write(path, text) {
      mkdirSync(dirname(at(path)), {recursive: true});
      writeFileSync(at(path), text);
    },
    move: (from, to) => renameSync(at(from), at(to)),
    remove: (path) => rmSync(at(path)),
    lines: () => readFileSync(at('lists.jsonl'), 'utf8').trim().split('\n'),
    /** Loses the first words of a file, or of a subject. */
    lose(list, words = 1, flags = []) {
      const source = list.includes('.') ? [at(list)] : ['--subject', list];
      const args = ['lesson', ...source, '--in-order', '--rounds', `${words}`, ...flags];
      return plainGame(args, Array(words).fill(['/giveup', '']).flat(), {folder});
    },
    async menu() {
      const {content, services} = await optionsFor([], {folder});
      return (await services.withOwnLists(content)).subjects.filter(({file}) => file).map(({name}) => name);
    },
    totals: () =>
      Object.fromEntries(subjectTallies(progress(), messages).map(({name, played}) => [name, played])),
    practised: () =>
      [...progress().rounds.values()]
        .filter((round) => isStillListed(round, progress().lists))
        .map(({answer}) => answer),
    words: () =>
      new Set([...progress().rounds.values()].map((round) => wordKeyOf(round, progress().lists))).size,
  };
}

const [spelling, corrected] = ['neccessary\nrhythm\nfriend\nbecause', 'necessary\nrhythm\nfriend\nbecause'];

const weeks = (...rows) => ['Word,Subject', ...rows].join('\n');

describe('different lists never merge', () => {
  const long = 'Year 4 spelling words for the autumn term, week';

  test.for([
    [{[`${long} 1.txt`]: 'ox', [`${long} 2.txt`]: 'elk'}, [`${long} 1`, `${long} 2`]],
    [
      {'Week 1.csv': 'Word,Subject\nox,Spelling', 'Week 2.csv': 'Word,Subject\nelk,Spelling'},
      ['Spelling', 'Spelling (Week 2)'],
    ],
    [{'autumn/Week 3.txt': 'ox\nyak', 'spring/Week 3.txt': 'elk\nyak'}, ['Week 3', 'Week 3 (spring)']],
    [{'Class A.txt': spelling, 'Class B.txt': spelling}, ['Class A', 'Class B']],
  ])('%j', async ([files, labels]) => {
    const {lose, totals} = school(files);
    for (const path of Object.keys(files)) await lose(path);
    expect(Object.keys(totals())).toEqual(labels);
  });

  test('an own list and the shipped subject of its name', async () => {
    const {lose, totals} = school({'animals.txt': 'ox'});
    await lose('animals.txt');
    await lose('animals', 2);
    expect(totals()).toEqual({Animals: 2, 'Animals (my list)': 1});
  });

  test('last term’s list and the one that takes its place', async () => {
    const {lose, write, totals, practised} = school({'subjects/Week 3.txt': spelling});
    await lose('week 3', 2);
    write('subjects/Week 3.txt', 'ox\nelk\nfriend');
    await lose('week 3');
    expect([totals(), practised()]).toEqual([{'Week 3 (2026-12-25)': 2, 'Week 3': 1}, ['ox']]);
  });

  test('a subject that its file no longer has leaves Practice', async () => {
    const {lose, write, menu, practised} = school({'subjects/Term.csv': weeks('ox,Week 1', 'elk,Week 2')});
    await lose('week 1');
    write('subjects/Term.csv', weeks('yak,Week 3', 'elk,Week 2'));
    expect([await menu(), practised()]).toEqual([['Term', 'Week 3', 'Week 2'], []]);
  });

  test('two columns of one file, neither of which replaces the other', async () => {
    const {lose, totals, practised} = school({'Pets.csv': 'Word,Clue\ncat,gato\ndog,perro'});
    await lose('Pets.csv');
    await lose('Pets.csv', 1, ['--answer-column', '2']);
    expect([Object.keys(totals()).length, practised()]).toEqual([2, ['cat', 'gato']]);
  });

  test('a list that was deleted, whose name is then free', async () => {
    const {lose, remove, write, totals} = school({'subjects/Week 3.txt': spelling});
    await lose('week 3', 2);
    remove('subjects/Week 3.txt');
    write('subjects/Week 3.csv', 'ox');
    await lose('week 3');
    expect(totals()).toEqual({'Week 3 (2026-12-25)': 2, 'Week 3': 1});
  });

  test('a list that was replaced, and a new one of most of its words', async () => {
    const {lose, write, totals} = school({'subjects/Week 3.txt': spelling});
    await lose('week 3');
    write('subjects/Week 3.txt', 'ox');
    await lose('week 3');
    write('subjects/Again.txt', 'neccessary\nrhythm\nfriend');
    await lose('again');
    expect(totals()).toEqual({'Week 3 (2026-12-25)': 1, 'Week 3': 1, Again: 1});
  });

  test('--subject still finds a list by its own name when its label is longer', async () => {
    const {lose, totals} = school({'A.csv': weeks('ox,Week 1'), 'B.csv': weeks('elk,Week 1', 'yak,Week 2')});
    await lose('A.csv');
    await lose('B.csv', 1, ['--subject', 'week 1']);
    expect(totals()).toEqual({'Week 1': 1, 'Week 1 (B)': 1});
  });

  test('a new file renames no other list', async () => {
    const term = (first, second) => `Word,Subject\n${first},Week 1\n${second},Week 2`;
    const {menu, write} = school({'subjects/Term 2.csv': term('ox', 'elk')});
    expect(await menu()).toEqual(['Term 2', 'Week 1', 'Week 2']);
    write('subjects/Term 1.csv', term('yak', 'owl'));
    expect(await menu()).toEqual([
      'Term 1',
      'Week 1 (Term 1)',
      'Week 2 (Term 1)',
      'Term 2',
      'Week 1',
      'Week 2',
    ]);
  });
});

describe('one list never splits', () => {
  test('when it is corrected, and the typo leaves its totals', async () => {
    const {lose, write, totals, practised} = school({'Week 3.txt': spelling});
    await lose('Week 3.txt', 2);
    write('Week 3.txt', corrected);
    await lose('Week 3.txt');
    expect([totals(), practised()]).toEqual([{'Week 3': 2}, ['rhythm', 'necessary']]);
  });

  test('when it is renamed, moved onto the menu, or copied', async () => {
    const {lose, move, write, totals} = school({'Week 3.txt': spelling, 'subjects/other.txt': 'ox'});
    await lose('Week 3.txt');
    move('Week 3.txt', 'subjects/Hard words.txt');
    await lose('hard words');
    write('stick/Hard words.txt', spelling);
    await lose('stick/Hard words.txt');
    expect(totals()).toEqual({'Hard words': 3});
  });

  test.for([
    ['neccessary', 'necessary'],
    ['nino\narbol', 'niño\nárbol'],
  ])('when every word is respelled: %j', async ([before, after]) => {
    const {lose, write, totals, lines} = school({'Week 3.txt': before});
    await lose('Week 3.txt');
    write('Week 3.txt', after);
    await lose('Week 3.txt');
    expect([totals(), lines().length]).toEqual([{'Week 3': 1}, 1]);
  });

  test('when its file gains a second subject', async () => {
    const {lose, write, totals} = school({'subjects/Term.csv': weeks('ox,Week 1')});
    await lose('week 1');
    write('subjects/Term.csv', weeks('ox,Week 1', 'elk,Week 2'));
    await lose('week 1');
    expect(totals()).toEqual({'Week 1': 2});
  });

  test('when it is on the menu, whatever becomes of the file that it was added from', async () => {
    const {lose, move, write, totals, practised} = school({
      'Week 3.txt': spelling,
      'subjects/Week 3.txt': corrected,
    });
    await lose('Week 3.txt');
    await lose('week 3');
    move('subjects/Week 3.txt', 'subjects/Hard words.txt');
    await lose('hard words');
    await lose('Week 3.txt');
    write('Week 3.txt', 'ox');
    await lose('Week 3.txt');
    expect([totals(), practised()]).toEqual([
      {'Hard words': 2, 'Week 3': 1},
      ['necessary', 'necessary', 'ox'],
    ]);
  });

  test.for([
    ['Year 4 spelling words for the autumn term', 'Year 4 spelling words for the autumn te…'],
    ['Week 3', 'Week 3 2'],
  ])('when release 1.1 cut or numbered its name: %s', async ([name, old]) => {
    const history = line({subject: old, subjectId: `own:${old}`, answer: 'rhythm'});
    const {lose, totals} = school({[`${name}.txt`]: spelling, 'history.jsonl': history});
    await lose(`${name}.txt`);
    expect(totals()).toEqual({[name]: 2});
  });

  test('when two lists swap their names', async () => {
    const {lose, write, menu, totals} = school({'subjects/A.txt': spelling, 'subjects/B.txt': 'ox\nelk'});
    await lose('a', 2);
    write('subjects/A.txt', 'ox\nelk');
    write('subjects/B.txt', spelling);
    expect([await menu(), totals()]).toEqual([['A', 'B'], {B: 2}]);
  });

  test('when a shipped subject is played in two languages', async () => {
    const {lose, totals} = school();
    await lose('animals');
    await lose('animals', 1, ['--language', 'es']);
    expect(totals()).toEqual({Animals: 2});
  });

  test.for([
    ['rhythm', {'Week 3': 2}],
    ['otter', {'Week 3': 1, 'Week 3 (2026-12-25)': 1}],
  ])('a record that knows only the name joins it if the words agree: %s', async ([answer, expected]) => {
    const history = line({subject: 'Week 3', answer});
    const {lose, totals} = school({'Week 3.txt': spelling, 'history.jsonl': history});
    await lose('Week 3.txt');
    expect(totals()).toEqual(expected);
  });
});

test('a word belongs to its language', async () => {
  const {lose, words} = school({'a.txt': 'burro\npane', 'b.txt': 'burro\ngato', 'c.txt': 'burro\nperro'});
  await lose('a.txt', 1, ['--letters', 'it']);
  await lose('b.txt', 1, ['--letters', 'es']);
  await lose('c.txt', 1, ['--letters', 'es-MX']);
  expect(words()).toBe(2);
});
