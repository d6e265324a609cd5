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

/** The rows of the preview, each as its mark and its cells. */
const rowsOf = ({screen}) =>
  screen.step.table.rows.map(({cells}) => cells.toSpliced(1, 1).join('|').replace(/\|+$/, ''));
const rolesOf = ({screen}) => screen.step.table.heading.filter(Boolean);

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
  expect(rowsOf(await player.press('enter'))).toEqual(['|elk']);
  expect((await player.press('escape')).labels.slice(2)).toEqual(listing);
});

test.for([
  ['bare', (path) => path],
  ['in single quotes', (path) => `'${path.replace("'", "'\\''")}' `],
  ['in double quotes', (path) => `"${path}"`],
  ['with backslashes', (path) => `${path.replace(/[ ']/g, '\\$&')} `],
  ['as a URL', (path) => pathToFileURL(path).href],
])('a path may be dropped %s', async ([, spell]) => {
  expect(rowsOf(await previewing(spell(listFile('ox', "Ann's week 3.txt"))))).toEqual(['|ox']);
});

test('a missing file and a pipe are refused, and the browser stays', async () => {
  const pipe = join(scratchFolder(), 'pipe.txt');
  execFileSync('mkfifo', [pipe]);
  expect((await previewing('/no/such.txt')).screen.step.problem).toMatch(/such\.txt: .*no such file/);
  expect((await previewing(pipe)).screen.step.problem).toMatch(/not an ordinary file/);
});

test('a file that cannot be read says why, and cannot be added', async () => {
  const player = await previewing(listFile('%PDF-1.4\n', 'words.pdf'));
  expect(player.labels).not.toContain('Add it');
  expect(player.screen.step.problem).toMatch(/words\.pdf: .*PDF/);
  expect(readdirSync(player.folder)).toEqual([]);
});

const kitchen =
  '#,English,Español,Example\n1,spoon,cuchara,\n2,fork,tenedor,We keep it here\n3,fork,tenedor,\n';

test("the preview shows the user's table, the roles, a sample round and the doubts", async () => {
  const player = await previewing(listFile(kitchen, 'Kitchen.csv'));
  expect(rolesOf(player)).toEqual(['-', 'ANSWER', 'CLUE', '-']);
  expect(rowsOf(player)).toEqual([
    'x|#|English|Español|Example|(header)',
    '|1|spoon|cuchara',
    '|2|fork|tenedor|We keep it here',
    'x|3|fork|tenedor||(same as row 3)',
  ]);
  const text = (await player.text()).replaceAll('\xa0', ' ');
  for (const part of [
    'Kitchen.csv: 2 words',
    '_ _ _ _ _   cuchara',
    'Column 4 ("Example") is not used',
    'Letters: English',
  ])
    expect(text).toContain(part);
  expect(await fittingFrame(player.state, 40, 12)).toContain('> Add it');
});

test('a column is given a role, and the list is turned round, with its letters', async () => {
  const player = await (await previewing(listFile(kitchen))).choose('Columns');
  await (await player.press('right right right enter')).choose('Clues');
  expect([rolesOf(player), player.screen.step.notes]).toEqual([
    ['-', 'ANSWER', '-', 'CLUE'],
    [expect.stringContaining('We keep it here')],
  ]);
  await (await player.follow(player.screen.step.table.pickColumn(4))).choose('Clues', 'More', 'Turn');
  expect([rolesOf(player), player.labels[3]]).toEqual([['-', 'CLUE', 'ANSWER', '-'], 'Letters: Spanish']);
});

test('any row is left out or put back, and the list is saved as it is shown', async () => {
  const player = await (await previewing(listFile('Fruit:\nfig\npear\n\n</list>\n', 'Fruit.txt'))).choose(
    'Rows',
  );
  await player.press('enter down enter enter down down enter escape');
  expect(rowsOf(player)).toEqual(['|Fruit:', '|fig', '|pear', 'x|</list>|(left out)']);
  await player.choose('Add it');
  expect(readFileSync(join(player.folder, 'subjects/Fruit.csv'), 'utf8')).toMatch(
    /\nFruit:,+\r\nfig,+\r\npear,+\r\n$/,
  );
});

test.for([
  ['Otter-Fischotter\nMeadow-Wiese', ['Separator', '"-"'], '|Otter|Fischotter'],
  ['otter\nFischotter\nmeadow\nWiese', ['Clue on the next'], '|otter|Fischotter'],
  ['Tier,Laut\nHund,Wau', ['Header'], 'x|Tier|Laut|(header)'],
  ['cat - a pet\neel - a fish', ['Whole lines'], '|cat - a pet'],
  [Buffer.from('ni\xf1o', 'latin1'), ['Encoding', 'Windows-1252'], '|niño'],
  [
    'Word,Clue\ncat,a pet\neel,a fish\n,\nMeaning,Term\na fruit,fig',
    ['Next table'],
    'x|Meaning|Term|(header)',
  ],
])('%j is put right under More', async ([content, choices, first]) => {
  expect(rowsOf(await (await previewing(listFile(content))).choose('More', ...choices))[0]).toBe(first);
});

test('a row far down a long list can be reached', async () => {
  const words = Array.from({length: 700}, (_, index) => `zoo${index + 1}`);
  const player = await (await previewing(listFile(words.join('\n')))).choose('More', 'Other rows');
  expect(rowsOf(await player.press(['699', 'enter']))).toEqual(['|zoo699', '|zoo700']);
});

test('a list with nothing to play is shown, but cannot be added', async () => {
  const player = await (await previewing(listFile('日本\n中国\n'))).choose('Add it');
  expect([player.screen.step.problem, readdirSync(player.folder)]).toEqual([
    expect.stringContaining('Nothing'),
    [],
  ]);
});

test('a list keeps the choice to fold all its accents', async () => {
  const player = await (await previewing(listFile('año\nniño\n', 'Week.txt'))).choose(
    'Letters: Spanish',
    'any',
    'Add it',
  );
  const later = await launch(['--subject', 'week', '--difficulty', 'easy'], {folder: player.folder});
  expect(later.view.alphabet).not.toContain('ñ');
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
  expect([saved(), both.labels[both.screen.cursor]]).toEqual(['old', 'Week (2)']);
  expect((await adding(join(folder, 'subjects/Week.csv'))).labels).toEqual(['Keep both']);
  await (await adding(listFile('new', 'week.txt'))).choose('Replace');
  expect(saved()).toContain('new');
});

test('a list with one subject goes by that subject on the menu', async () => {
  const player = await previewing(listFile('word,subject\nhour,Time\nweek,Time\n'));
  await player.choose('Add it');
  expect(player.labels[player.screen.cursor]).toBe('Time');
});
