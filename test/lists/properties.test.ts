import fc from 'fast-check';
import {expect, test} from 'vitest';
import {describeReading} from '../../source/command/check.ts';
import {keysOf} from '../../source/engine/letters.ts';
import {cleanCsvOf, csvOf} from '../../source/lists/clean-csv.ts';
import {collectorOf} from '../../source/lists/entries.ts';
import type {Reading} from '../../source/lists/read-list.ts';
import {lists} from '../../source/messages/en/lists.ts';
import {checkAnswer} from '../../source/words/answer.ts';
import {Refused, read} from './reading.ts';
import {docxOf, odsOf, wordTable, xlsxOf} from './zips.ts';

const runs: fc.Parameters<unknown> = {seed: 7, numRuns: 150};
const unprintable: RegExp = /[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029]/u;
const pieces: string[] = [
  ...'\n\n\n\n\r\t,,;|"" :()#=\0\x07\x1b\x9b\u202e\u0301\u00ad猫😀',
  ...[
    'cat',
    'a small pet',
    'Word',
    'clue',
    'noun',
    ' Noun : ',
    ' - ',
    '1. ',
    'Week 1',
    'é',
    '\x1b[2J',
    '&#27;',
    '\n## ',
    '\n- ',
    '\n  - ',
    '**',
    '\n|-|-|\n',
    '<table><tr><td>',
    '[a](#a)',
    '{{c1::',
    '}}',
  ],
  ...[
    'sep=;\n',
    '#html:true\n',
    '#separator:tab\n',
    '#deck column:2\n',
    '<kvtml>',
    '<e><o>',
    '</o></e>',
    '</b>',
  ],
];
const listLike: fc.Arbitrary<Uint8Array> = fc
  .array(fc.constantFrom(...pieces), {maxLength: 60, size: 'max'})
  .map((parts) => new TextEncoder().encode(parts.join('')));

const table = [
  ['Word', 'Clue'],
  ['cat', 'a pet'],
];
const damaged = fc
  .tuple(
    fc.constantFrom(xlsxOf({Pets: table}), odsOf({Pets: table}), docxOf(wordTable(table))),
    fc.nat(),
    fc.nat(255),
  )
  .map(([bytes, place, value]) => bytes.with(place % bytes.length, value));

async function attempt(bytes: Uint8Array, answerColumn?: number, name?: string): Promise<Reading | Refused> {
  try {
    return await read(bytes, {answerColumn}, name);
  } catch (error) {
    if (error instanceof Refused) return error;
    throw error;
  }
}

test.each([
  ['any bytes', fc.uint8Array({maxLength: 60})],
  ['scraps of lists', listLike],
  ['scraps of Markdown', listLike, 'list.md'],
  ['any JSON', fc.json().map((text) => new TextEncoder().encode(text)), 'list.json'],
  ['damaged zip files', damaged],
])('%s give winnable entries or a short error, all printable', async (_name, files, fileName) => {
  const columns = fc.constantFrom(undefined, undefined, 1, 2);
  const property = fc.asyncProperty(files, columns, async (bytes, answerColumn) => {
    const result = await attempt(bytes, answerColumn, fileName);
    if (result instanceof Refused) {
      expect(result.message).not.toContain('too much time');
      expect(result.message.replace('\n', ' ')).not.toMatch(unprintable);
      return;
    }
    const {entries, skipped, doubts, shown} = result;
    expect(entries).not.toEqual([]);
    for (const {answer} of entries) {
      expect(checkAnswer(answer)).toEqual({answer});
      expect(keysOf(answer)).not.toEqual([]);
    }
    const fields = entries.flatMap((entry) => Object.values(entry));
    expect(fields).not.toContain('');
    const report = describeReading('\x1b[2J', result, lists).split('\n');
    expect(
      [fields, skipped.map(({reason}) => reason), doubts, shown.rows.map(({cells}) => cells), report].join(),
    ).not.toMatch(unprintable);
  });
  await fc.assert(property, runs);
});

const word: fc.Arbitrary<string> = fc.stringMatching(/^z[a-zéß]{2,8}$/);

test('a plain list comes back as it was written', async () => {
  const lineEnd = fc.constantFrom('\n', '\r\n', '\r', '\n\n');
  const property = fc.asyncProperty(fc.uniqueArray(word, {minLength: 1}), lineEnd, async (words, end) => {
    expect((await read(words.join(end))).entries.map(({answer}) => answer)).toEqual(words);
  });
  await fc.assert(property, runs);
});

test('a quoted table comes back whatever its separator, column order and clues', async () => {
  const clue = fc.stringMatching(/^[z"][a-z,;|":#]{0,9}( [a-z,;"]{1,5}){0,3}$/);
  const rows = fc.uniqueArray(fc.record({answer: word, clue, subject: word}), {
    minLength: 1,
    selector: ({answer}) => answer,
  });
  const order = fc.shuffledSubarray<'answer' | 'clue' | 'subject'>(['answer', 'clue', 'subject'], {
    minLength: 3,
  });
  const property = fc.asyncProperty(
    rows,
    order,
    fc.constantFrom(...',;\t|'),
    async (entries, names, separator) => {
      const lines = entries.map((entry) => names.map((name) => `"${entry[name].replaceAll('"', '""')}"`));
      const text = [names, ...lines].map((cells) => cells.join(separator)).join('\r\n');
      expect((await read(text)).entries).toEqual(entries.map((entry) => ({...entry, pos: null})));
    },
  );
  await fc.assert(property, runs);
});

const markdownOf = ([head, ...rows]) =>
  [head, head.map(() => '-'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replace(/[^a-zéß -]/gi, '\\$&')).join(' | ')} |`)
    .join('\n');

test.each([
  ['a.xlsx', (rows) => xlsxOf({Sheet1: rows})],
  ['a.ods', (rows) => odsOf({Sheet1: rows})],
  ['a.docx', (rows) => docxOf(wordTable(rows))],
  ['a.md', markdownOf],
  ['a.json', ([, ...rows]) => JSON.stringify(rows.map(([word, clue]) => ({word, clue})))],
])('a table comes back from %s', async (name, write) => {
  const clue = fc.stringMatching(/^z[a-z,;|"<>&#*]{0,9}( [a-z,;"]{1,5}){0,3}$/);
  const rows = fc.uniqueArray(fc.tuple(word, clue), {minLength: 1, selector: ([answer]) => answer});
  const property = fc.asyncProperty(rows, async (cells) => {
    const {entries} = await read(write([['Word', 'Clue'], ...cells]), {}, name);
    expect(entries.map(({answer, clue}) => [answer, clue])).toEqual(cells);
  });
  await fc.assert(property, {...runs, numRuns: 40});
});

test('whatever is read comes back unchanged from clean CSV, with no guess', async () => {
  const bits = [
    ...'=+-@\'"#,;|:* é',
    'cat',
    'Word',
    '1. ',
    '// ',
    ' (noun)',
    '<b>',
    '</b>',
    '{{c1::a}}',
    '[sound:a]',
    'Week 1',
    '👩‍🍳',
    '<kvtml',
    'sep=;',
  ];
  const cell = fc.array(fc.constantFrom(...bits), {maxLength: 5}).map((parts) => parts.join(''));
  const rows = fc.array(
    fc.record({answer: cell.map((text) => `${text}z`), pos: cell, clue: cell, subject: cell}),
    {minLength: 1},
  );
  const property = fc.asyncProperty(rows, fc.constantFrom(null, 'es', 'pt-BR'), async (fields, language) => {
    const collector = collectorOf();
    for (const row of fields) collector.add(1, row);
    const entries = collector.finish();
    expect(await read(cleanCsvOf(entries, language), {}, 'a.csv')).toMatchObject({
      entries,
      language,
      doubts: [],
      skipped: [],
    });
  });
  await fc.assert(property, runs);
});

test('CSV opens as UTF-8, and no cell of it runs as a formula', () => {
  expect(
    csvOf([
      ['=1+1', '-ing', '@a', '+b'],
      ["'=c", "'tis", 'a,"b"', ''],
    ]),
  ).toBe(`\ufeff'=1+1,'-ing,'@a,'+b\r\n''=c,'tis,"a,""b""",\r\n`);
});
