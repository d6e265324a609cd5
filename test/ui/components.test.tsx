import {Text} from 'ink';
import {describe, expect, test} from 'vitest';
import {viewOf} from '../../source/engine/view.ts';
import {Board} from '../../source/ui/components/board.tsx';
import {LetterPad} from '../../source/ui/components/letter-pad.tsx';
import {GridMenu, Menu} from '../../source/ui/components/menu.tsx';
import {Note} from '../../source/ui/components/note.tsx';
import {Page} from '../../source/ui/components/page.tsx';
import {PagedTable} from '../../source/ui/components/paged-table.tsx';
import {Scene} from '../../source/ui/components/scene.tsx';
import {Table} from '../../source/ui/components/table.tsx';
import {slotsOf} from '../../source/ui/slots.ts';
import {showComponent} from '../support/component.tsx';
import {after, gameOf} from '../support/games.ts';

const small = {columns: 40, rows: 12};
const numbered = (count, name) => Array.from({length: count}, (_, index) => `${name}${index + 1}.`);
const page = (children, scene = <Scene scene="voyage" stage={0} />) => (
  <Page header={<Text>Top</Text>} scene={scene}>
    {children}
  </Page>
);

describe('Page', () => {
  test('fills the window, with the header first, then its parts and any warning, and the help line last', async () => {
    const footer = {help: [['escape', 'back']], warning: 'Disk trouble'};
    const {frame, lines} = await showComponent(page(<Text>Body</Text>), footer);
    expect(lines).toHaveLength(24);
    expect(frame).toMatch(/^Top\n.*\|.*Body.*Disk trouble.*Esc back$/s);
  });

  test.for([
    [2, /\|.*Extra/s],
    [7, /^(?!.*Extra).*\|/s],
    [11, /^(?!.*Extra)(?!.*\|)/s],
  ])(
    'gives up what is optional, and then its picture, for %i rows that must show',
    async ([count, shown]) => {
      const rows = numbered(count, 'Row');
      const parts = [
        <Text key="rows">{rows.join('\n')}</Text>,
        <Note key="note" optional="extra" text="Extra" />,
      ];
      const {frame, lines} = await showComponent(page(parts), small);
      expect(lines).toHaveLength(12);
      expect(frame).toMatch(shown);
      expect(frame).toContain(rows.at(-1));
    },
  );

  test('asks for room rather than cut what must show', async () => {
    const {frame} = await showComponent(page(<Text>{numbered(12, 'Row').join('\n')}</Text>), small);
    expect(frame).toContain('Needs more room');
  });
});

describe('Menu', () => {
  const items = (count, more) => numbered(count, 'Item').map((label) => ({label, ...more}));

  test('sets plain choices side by side, and marks one without colour', async () => {
    const {frame, keyOn} = await showComponent(<Menu items={items(3)} cursor={1} />);
    expect(frame).toMatch(/^ +Item1\. +> Item2\. +Item3\.$/);
    expect(keyOn('Item3')).toEqual({name: 'row', text: '2'});
  });

  test('sets choices with details in a column, with the brief ones in a narrow window', async () => {
    const menu = <Menu items={items(2, {details: ['at length'], briefDetails: ['briefly']})} cursor={0} />;
    expect((await showComponent(menu)).frame).toMatch(/> Item1\. +at length\n +Item2\. +at length/);
    expect((await showComponent(menu, small)).frame).toMatch(/> Item1\. +briefly\n/);
  });

  test.for([Menu, GridMenu])(
    'of many choices shows the page of the cursor, where clicks land',
    async (Kind) => {
      const {frame, keyOn} = await showComponent(
        page(<Kind items={items(40, {details: []})} cursor={33} />),
        small,
      );
      expect(frame).toContain('> Item34.');
      expect(frame).not.toContain('Item1.');
      expect(keyOn('Item34')).toEqual({name: 'row', text: '33'});
    },
  );
});

describe('Table', () => {
  test('lines up text to the left and figures to the right', async () => {
    const rows = [{cells: ['日本', '7']}, {cells: ['b', '123']}];
    const {lines} = await showComponent(<Table figures heading={['Name', 'Count']} rows={rows} />);
    expect(lines).toEqual(['Name  Count', '日本      7', 'b       123']);
  });

  test('cuts only its widest column to fit', async () => {
    const {frame} = await showComponent(<Table rows={[{cells: ['x'.repeat(60), 'whole']}]} />, small);
    expect(frame).toMatch(/^x+\W+ whole$/);
    expect(frame.length).toBeLessThanOrEqual(40);
  });

  test('gives a finger two lines for each row that can be picked', async () => {
    const rows = numbered(9, 'Row').map((name) => ({cells: [name]}));
    const table = <PagedTable page={0} heading={['Name']} rows={rows} pickRow={() => {}} />;
    const {lines, keyAt} = await showComponent(table, {columns: 40, rows: 44});
    const row = lines.findIndex((line) => line.includes('Row3'));
    const picked = [0, 1, 2].map((down) => keyAt({row: row + down, column: lines[row].indexOf('Row3')}).text);
    expect(picked).toEqual(['2', '2', '3']);
  });

  test('takes a click just under an arrow as a turn of the page', async () => {
    const rows = numbered(30, 'Row').map((name) => ({cells: [name]}));
    const {lines, keyAt} = await showComponent(page(<PagedTable page={0} rows={rows} />));
    const row = lines.findIndex((line) => line.includes('»'));
    expect(keyAt({row: row + 1, column: lines[row].indexOf('»')})).toEqual({name: 'page', text: '1'});
  });

  test('shows each row on one page, and goes round', async () => {
    const names = numbered(20, 'Row');
    const frameOn = async (number) =>
      (await showComponent(page(<PagedTable page={number} rows={names.map((name) => ({cells: [name]}))} />)))
        .frame;
    const count = Number(/page 1 of (\d+)/.exec(await frameOn(0))[1]);
    const frames = [];
    for (let number = 0; number < count; number++) frames.push(await frameOn(number));
    expect(frames.join().match(/Row\d+\./g)).toEqual(names);
    expect([await frameOn(count), await frameOn(-1)]).toEqual([frames[0], frames.at(-1)]);
  });
});

test.for([
  ['Banana', 'a', '_', /_ a _ a _ a/],
  ['sea-horse 2', 's', '_', /s _ _ - _ _ _ s _ +2/],
  ['ranger [qch]', 'r', '_', /r _ _ _ _ r +\[ ?q ?c ?h ?\]/],
  ['Dr. No', '', '.', /\. \. \(\.\) +\. \./],
])('Board shows %s after "%s"', async ([word, moves, blank, shown]) => {
  const view = viewOf(after(gameOf(word), moves));
  expect(
    (await showComponent(<Board view={view} blank={blank} slots={slotsOf(view, blank)} setting={null} />))
      .frame,
  ).toMatch(shown);
});

describe('LetterPad', () => {
  const view = viewOf(after(gameOf('año', {}, 'es'), 'ac'));

  test.for([
    [null, '[A] B  *  D'],
    [0, '{A} B  *  D'],
    [1, '[A]>B< *  D'],
    [2, '[A] B >*< D'],
  ])('with the cursor on %s reads %s', async ([cursor, keys]) => {
    expect((await showComponent(<LetterPad view={view} cursor={cursor} />)).frame).toContain(keys);
  });

  test.for([small, {columns: 100, rows: 40}])(
    'has each letter under its label at $columns columns',
    async (size) => {
      const {keyOn} = await showComponent(<LetterPad view={view} cursor={null} />, size);
      const unplayed = [...view.alphabet].filter((key) => key !== 'c');
      expect(unplayed.map((key) => keyOn(key.toUpperCase()).text)).toEqual(unplayed);
    },
  );
});

test('Scene spans the window in printable ASCII, and changes with the stage', async () => {
  const pictureAt = async (stage) =>
    (await showComponent(page(null, <Scene scene="voyage" stage={stage} progress={0} />))).lines.slice(1, 11);
  const [calm, caught] = [await pictureAt(0), await pictureAt(8)];
  for (const line of [...calm, ...caught]) expect(line).toMatch(/^[ -~]{80}$/);
  expect(calm).not.toEqual(caught);
});
