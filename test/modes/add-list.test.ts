import {execFileSync} from 'node:child_process';
import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {expect, test} from 'vitest';
import {launch} from '../support/player.ts';
import {listFile, scratchFolder} from '../support/scratch.ts';
import {fittingFrame} from '../support/screens.tsx';

const week = 'English,Spanish\nyear,año\nchild,niño\n2024,=SUM(A1)\nsum,=1+1\n';

async function browsing(folder = scratchFolder()) {
  return (await launch([], {folder})).choose('Play', 'Add a list');
}

const previewing = async (path, folder) => (await browsing(folder)).press([path]);

const answersOf = ({screen}) => screen.step.table.rows.map(({cells}) => cells[0]);

test('the subject screen ends with it, except beside a list on the command line', async () => {
  expect((await (await launch()).choose('Play')).labels.at(-1)).toBe('Add a list...');
  const own = await (await launch([listFile('word,subject\nhail,Sky\nladle,Home\n')])).choose('Play');
  expect(own.labels).toEqual(['List', 'Sky', 'Home']);
});

test('the browser shows lists and then folders, in natural order, and walks down and up', async () => {
  const files = {
    'Week 10.txt': 'ox',
    'Week 2.txt': 'elk',
    'photo.png': '',
    '.hidden.txt': '',
    'Old/a.csv': 'eel',
  };
  const player = await previewing(scratchFolder(files));
  const listing = ['Week 2.txt', 'Week 10.txt', 'Old/'];
  expect(player.labels.slice(2)).toEqual(listing);
  expect((await player.choose('Old')).labels.slice(2)).toEqual(['a.csv']);
  expect((await player.choose('..')).labels.slice(2)).toEqual(listing);
  expect(answersOf(await player.press('enter'))).toEqual(['elk']);
  expect((await player.press('escape')).labels.slice(2)).toEqual(listing);
});

test.for([
  ['bare', (path) => path],
  ['in single quotes', (path) => `'${path.replace("'", "'\\''")}' `],
  ['in double quotes', (path) => `"${path}"`],
  ['with backslashes', (path) => `${path.replace(/[ ']/g, '\\$&')} `],
  ['as a URL', (path) => pathToFileURL(path).href],
])('a path may be dropped %s', async ([, spell]) => {
  expect(answersOf(await previewing(spell(listFile('ox', "Ann's week 3.txt"))))).toEqual(['ox']);
});

test('a missing file and a pipe are refused, and the browser stays', async () => {
  const pipe = join(scratchFolder(), 'pipe.txt');
  execFileSync('mkfifo', [pipe]);
  expect((await previewing('/no/such.txt')).screen.step.problem).toMatch(/such\.txt: no such file/);
  expect((await previewing(pipe)).screen.step.problem).toMatch(/not an ordinary file/);
});

test('a file that cannot be read says why, and cannot be added', async () => {
  const player = await (await previewing(listFile('%PDF-1.4\n', 'words.pdf'))).choose('Add it');
  expect(player.screen.step.problem).toMatch(/words\.pdf: .*PDF/);
  expect(readdirSync(player.folder)).toEqual([]);
});

test('the preview shows what was skipped, and takes the column, the header and one per line', async () => {
  const player = await previewing(listFile('word,clue\nyear,año\n2024,a year\n'));
  expect(player.screen.step).toMatchObject({
    title: 'List: 1 word, 1 line skipped',
    notes: [expect.stringMatching(/^Line 3/)],
  });
  expect(answersOf(await player.choose('Answers in'))).toEqual(['año', 'a year']);
  expect(answersOf(await player.choose('Header row'))).toEqual(['clue', 'año', 'a year']);
  expect(answersOf(await player.choose('One per line'))).toEqual(['word,clue', 'year,año', '2024,a year']);
  for (const [columns, rows] of [
    [40, 12],
    [80, 24],
  ])
    expect(await fittingFrame(player.state, columns, rows)).toContain('> One per line');
});

test('an added list is on the menu for good, with its letters, and the original is untouched', async () => {
  const original = listFile(week, 'Week 3.csv');
  const player = await (await previewing(original)).choose('Letters', 'Spanish', 'Add it');
  expect(player.labels[player.screen.cursor]).toBe('Week 3');
  expect(readFileSync(original, 'utf8')).toBe(week);
  expect(readFileSync(join(player.folder, 'subjects/Week 3.csv'), 'utf8')).not.toMatch(/(^|,)"?=/m);

  const later = await launch(['--subject', 'week 3', '--difficulty', 'easy'], {folder: player.folder});
  expect(later.view.alphabet).toBe('abcdefghijklmnñopqrstuvwxyz');
  expect(later.state.context.flags.subject.pool('all')).toContainEqual(
    expect.objectContaining({answer: 'sum', clue: '=1+1'}),
  );
});

test('nothing is overwritten unasked', async () => {
  const folder = scratchFolder({'subjects/Week.csv': 'old'});
  const saved = () => readFileSync(join(folder, 'subjects/Week.csv'), 'utf8');
  const adding = async (path) => (await previewing(path, folder)).choose('Add it');
  const both = await (await adding(listFile('new', 'week.txt'))).press('enter');
  expect([saved(), both.labels[both.screen.cursor]]).toEqual(['old', 'Week 2']);
  expect((await adding(join(folder, 'subjects/Week.csv'))).labels).toEqual(['Keep both']);
  await (await adding(listFile('new', 'week.txt'))).choose('Replace');
  expect(saved()).toContain('new');
});

test('a list with one subject goes by that subject, in the preview and on the menu', async () => {
  const player = await previewing(listFile('word,subject\nhour,Time\nweek,Time\n'));
  expect(player.screen.step.choices[0].details).toEqual(['Time']);
  await player.choose('Add it');
  expect(player.labels[player.screen.cursor]).toBe('Time');
});
