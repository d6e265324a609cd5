import {expect, test} from 'vitest';
import {keys} from '../../scripts/lib/pty.ts';
import {home, quit} from '../../source/play/step.ts';
import {launch} from '../support/player.ts';
import {fittingFrame, idle, showApp} from '../support/screens.tsx';

const numbered = (count, name) => Array.from({length: count}, (_, index) => `${name}${index + 1}.`);
const menuWith = (more) => () => ({
  kind: 'menu',
  title: 'Test',
  picture: {scene: 'lesson', banner: true},
  choices: [{label: 'Back', next: home}],
  back: home,
  ...more,
});
const opening = (firstStep) => ({change: (options) => ({...options, firstStep})});
const saying = (what) => (index) => menuWith({headline: `Picked ${what} ${index}`});

const [pupils, words] = [numbered(30, 'Pupil'), numbered(20, 'word')];
const grid = {
  heading: ['Name', ...words],
  rows: pupils.map((name, row) => ({cells: [name, ...words.map((_, column) => `r${row}c${column};`)]})),
  fixedColumns: 1,
  pickRow: saying('row'),
  pickColumn: saying('column'),
};

test.for([
  [80, 24, 12],
  [40, 44, 10],
])(
  'at %ix%i Tab pages through every cell of a wide table, beside its fixed column',
  async ([columns, rows, least]) => {
    const size = [columns, rows];
    const choices = numbered(12, 'A choice ').map((label) => ({label, details: ['on'], next: home}));
    const player = await launch([], opening(menuWith({table: grid, choices})));
    const first = await fittingFrame(player.state, ...size);
    expect(first.match(/Pupil/g).length).toBeGreaterThan(least);
    const cells = [];
    for (let frame = first; frame !== first || cells.length === 0; ) {
      expect(frame).toMatch(/Name +word.*Pupil/s);
      cells.push(...frame.match(/r\d+c\d+;/g));
      frame = await fittingFrame((await player.press('tab')).state, ...size);
    }
    expect(cells.toSorted()).toEqual(grid.rows.flatMap((row) => row.cells.slice(1)).toSorted());
  },
);

test.for([
  [3, 18],
  [14, 9],
  [30, 0],
])('at 120x30 a sheet of %i rows leaves %i to its picture', async ([count, height]) => {
  const rows = pupils.slice(0, count).map((name) => ({cells: [name]}));
  const {state} = await launch([], opening(menuWith({table: {heading: ['Name'], rows, fixedColumns: 1}})));
  const lines = (await fittingFrame(state, 120, 30)).split('\n');
  expect(lines.filter((line) => line.length === 120)).toHaveLength(height);
});

test('clicks turn the pages, and pick the row or the column that shows there', async () => {
  const show = () => showApp([], opening(menuWith({table: grid})));
  const [rows, columns] = [await show(), await show()];
  await rows.click('»  «');
  expect(await rows.click('Pupil25.')).toContain('Picked row 24');
  await columns.click('»');
  expect(await columns.click('word15.')).toContain('Picked column 15');
});

test.for([
  ['rows', keys.up, keys.right, /> +Pupil30\. +r29c1\d;/, 'Picked row 29'],
  ['columns', keys.left, keys.down, /> word20\..*Pupil30/s, 'Picked column 20'],
])(
  'a cursor on the %s scrolls, the other arrows page, and Enter picks',
  async ([on, move, turn, shown, end]) => {
    const {type} = await showApp([], opening(menuWith({table: {...grid, focus: {on, at: 0}}})));
    expect(await type(move, turn)).toMatch(shown);
    expect(await type('\r')).toContain(end);
  },
);

test('work shows what it reports, and Esc stops it for good', async () => {
  const work = {};
  const run = (_, {signal, report}) => {
    report('Half way');
    return new Promise((finish) => Object.assign(work, {signal, finish}));
  };
  const start = () => ({kind: 'task', run, back: menuWith({headline: 'Stopped'})});
  const {type, frame} = await showApp([], opening(menuWith({choices: [{label: 'Go', next: start}]})));
  expect(await type('\r')).toMatch(/Half way.*Esc cancel/s);
  expect(await type('\x1b')).not.toContain('Half way');
  expect(work.signal.aborted).toBe(true);
  work.finish(home);
  await idle();
  expect(frame()).toContain('Stopped');
});

test('lines to share are copied where they show, and a long code can be read whole in any window', async () => {
  const share = `Send this:\n${numbered(150, 'WK').join('')}`;
  const step = opening(menuWith({share, choices: [{label: 'Quit', next: quit}]}));
  const {click, terminal} = await showApp([], step);
  expect(await click('Copy')).toMatch(/Send this:.*> Copied/s);
  expect(terminal.copy.mock.calls).toEqual([[share]]);

  const player = await launch([], step);
  let read = '';
  for (let page = 0; page < 9; page++) {
    read += (await fittingFrame(player.state, 40, 12)).match(/^ *[WK\d.]+$/gm).join('');
    await player.press('tab');
  }
  expect(read.replaceAll(' ', '')).toContain(share.split('\n')[1]);
});

test.for([80, 40])('at %i columns two names that differ at the end stay apart', async (columns) => {
  const names = ['Samantha Featherstonehaugh', 'Samantha Featherstonehaugh (2)'];
  const rows = names.map((name) => ({cells: [name, ...words]}));
  const player = await launch([], opening(menuWith({table: {...grid, rows}})));
  expect(await fittingFrame(player.state, columns, 24)).toMatch(
    /Samantha.*augh +word1.*Samantha.*\(2\) +word1.*Tab page/s,
  );
});
