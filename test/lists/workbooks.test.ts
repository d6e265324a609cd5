import {describe, expect, test} from 'vitest';
import {brief, read, readsWhole} from './reading.ts';
import {odsOf, xlsxOf, zipOf} from './zips.ts';

describe.each([
  ['.xlsx', xlsxOf],
  ['.ods', odsOf],
])('%s', (_name, bookOf) => {
  readsWhole([
    [
      'one sheet is no subject',
      bookOf({
        Sheet1: [
          ['Clue', 'Word'],
          ['a pet', 'cat'],
        ],
        Empty: [],
      }),
      ['cat||a pet'],
    ],
    [
      'several sheets are subjects',
      bookOf({Pets: [['cat'], ['dog']], Fruit: [['Word'], ['fig']]}),
      ['cat|||Pets', 'dog|||Pets', 'fig|||Fruit'],
    ],
    [
      'a title and a bold header',
      bookOf({A: [['', 'Farm'], [], ['', '!Animal', '!Baby'], ['', 'Cat', 'Kitten'], ['', 'Cow', 'Calf']]}),
      ['Cat||Kitten', 'Cow||Calf'],
    ],
    [
      'two tables under bold headers',
      bookOf({A: [['!Animal', '!Baby'], ['Cat', 'Kitten'], [], ['!Tree', '!Seed'], ['Oak', 'Acorn']]}),
      ['Cat||Kitten', 'Oak||Acorn'],
    ],
    [
      'typed lines in one column',
      bookOf({A: [['1. cat - a pet'], ['2. eel - a fish']]}),
      ['cat||a pet', 'eel||a fish'],
    ],
    [
      'commas in one column',
      bookOf({A: [['Easy come, easy go'], ['Waste not, want not']]}),
      ['Easy come, easy go', 'Waste not, want not'],
    ],
    [
      'a list in each column',
      bookOf({
        A: [
          ['Week 1', 'Week 2'],
          ['cat', 'fig'],
        ],
      }),
      ['cat|||Week 1', 'fig|||Week 2'],
    ],
  ]);

  test('one per line takes every cell of a sheet with no header', async () => {
    const book = bookOf({
      A: [
        ['cat', 'ship'],
        ['hat', 'shop'],
      ],
    });
    expect(brief(await read(book, {onePerLine: true}))).toEqual(['cat', 'ship', 'hat', 'shop']);
  });

  test('whatever is left out names its sheet', async () => {
    const reading = await read(
      bookOf({Instructions: [['Type here']], Hidden: [['owl']], Pets: [['cat'], ['cat']]}),
    );
    expect([brief(reading), reading.layout.hasHidden]).toEqual([['cat'], true]);
    expect(reading.skipped.map(({reason}) => reason)).toEqual([
      expect.stringMatching(/is in a part about the list.*"Instructions"/),
      '"cat" is already on line 1 (sheet "Pets")',
    ]);
  });
});

test('Excel: shared strings, readings, escapes, prefixes, dates, errors and merged cells', async () => {
  const texts = ['Topic', 'Word', 'Clue', 'Days', 'new_x000D_year', 'oops'];
  const strings = texts.map(
    (text) => `<x:si><x:r><x:t>${text}</x:t></x:r><x:rPh><x:t>no</x:t></x:rPh></x:si>`,
  );
  const shared = (place, index) => `<x:c r="${place}" t="s"><x:v>${index}</x:v></x:c>`;
  const sheet = `<x:row r="1">${shared('A1', 0)}${shared('B1', 1)}${shared('D1', 2)}</x:row>
    <x:row r="2">${shared('A2', 3)}${shared('B2', 4)}<x:c r="D2" s="2"><x:v>43831</x:v></x:c></x:row>
    <x:row r="3">${shared('B3', 5)}<x:c r="D3" t="e"><x:f>1/0</x:f><x:v>#DIV/0!</x:v></x:c></x:row>
    <x:mergeCell ref="A2:A3"/>`;
  const reading = await read(xlsxOf({A: sheet}, {'xl/sharedStrings.xml': strings.join('')}));
  expect(brief(reading)).toEqual(['new year||2020-01-01|Days', 'oops|||Days']);
});

test('OpenDocument: repeats, spaces, comments and merged cells', async () => {
  const cell = (text, more = '') => `<table-cell ${more}><p>${text}</p></table-cell>`;
  const edge = '<table-cell number-columns-repeated="16380"/>';
  const sheet = `<table-row>${cell('Topic')}${cell('Word')}${edge}</table-row>
    <table-row number-rows-repeated="1000000">${edge}</table-row>
    <table-row>${cell('Wild', 'number-rows-spanned="2"')}${cell('red<s/>fox<annotation><p>no</p></annotation>')}</table-row>
    <table-row><covered-table-cell/>${cell('owl')}</table-row>
    <table-row>${cell('Wild')}${cell('42')}</table-row>`;
  const reading = await read(odsOf({A: sheet}));
  expect(brief(reading)).toEqual(['red fox|||Wild', 'owl|||Wild']);
  expect(reading.skipped.map(({line}) => line)).toEqual([1_000_004]);
});

test('OpenDocument: hidden rows and columns', async () => {
  const row = (more, ...texts) =>
    `<table-row ${more}>${texts.map((text) => `<table-cell><p>${text}</p></table-cell>`).join('')}</table-row>`;
  const sheet = `<table-column visibility="collapse"/>${row('', 'note', 'cat')}${row('visibility="filter"', 'note', 'dog')}`;
  expect(brief(await read(odsOf({A: sheet})))).toEqual(['cat']);
});

test('Excel: in an English list, true is a word', async () => {
  const sheet = '<row><c t="b"><v>1</v></c></row><row><c t="str"><v>real</v></c></row>';
  expect(brief(await read(xlsxOf({A: sheet})))).toEqual(['TRUE', 'real']);
});

test('a zip file with a password is refused', async () => {
  const locked = Buffer.from(zipOf({'content.xml': 'secret'}));
  locked[locked.lastIndexOf('PK\x01\x02') + 8] |= 1;
  await expect(read(locked)).rejects.toThrow('protected by a password');
});

describe('a zip file that unpacks to too much', () => {
  /** Changes the size that the directory gives for the last part. */
  function claiming(size, bytes) {
    const copy = Buffer.from(bytes);
    copy.writeUInt32LE(size, copy.lastIndexOf('PK\x01\x02') + 24);
    return copy;
  }
  const spaces = zipOf({'content.xml': ' '.repeat(100_000)});

  test('is refused by the size that it states', async () => {
    await expect(read(claiming(101 * 2 ** 20, spaces))).rejects.toThrow('larger than 100 MB when unpacked');
  });

  test('is refused when it outgrows that size', async () => {
    await expect(read(claiming(10, spaces))).rejects.toThrow('damaged');
  });

  test('is read if the large part is not needed', async () => {
    const book = xlsxOf({A: [['cat']]}, {'xl/media/film.mp4': 'x'});
    expect(brief(await read(claiming(2 ** 31, book)))).toEqual(['cat']);
  });
});
