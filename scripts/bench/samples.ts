import {strToU8, zipSync} from 'fflate';

// Large made-up files for the benchmark.

const many = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({length}, (_, index) => make(index));

/** A different word for each number, in letters only. */
const wordFor = (index: number): string =>
  `word${[...String(index)].map((digit) => 'aeioulnrst'[Number(digit)]).join('')}`;

const clueFor = (index: number): string => `a clue, for number ${index}`;

export function csvOf(rows: number): string {
  return `word,clue\n${many(rows, (index) => `${wordFor(index)},"${clueFor(index)}"\n`).join('')}`;
}

export function subjectsOf(lists: number): Record<string, string> {
  return Object.fromEntries(many(lists, (index) => [`subjects/Week ${index + 1}.csv`, csvOf(20)]));
}

/** With `players`, the rounds are dealt out among that many names. */
export function historyOf(rounds: number, players?: number): Record<string, string> {
  const lines = many(rounds, (index) => {
    const won = index % 7 > 1;
    const answer = wordFor(index % 4999);
    return JSON.stringify({
      version: 1,
      date: new Date(Date.UTC(2026, 0, 1) + index * 60_000).toISOString(),
      player: players && `Player ${(index % players) + 1}`,
      subject: `Week ${(index % 4999) % 20}`,
      difficulty: 'easy',
      lives: 9,
      hints: 'late',
      answer,
      pos: 'noun',
      clue: 'a clue',
      moves: [...new Set(won ? `zq${answer}` : 'wobcfghjkmp')],
      won,
    });
  });
  return {'history.jsonl': `${lines.join('\n')}\n`};
}

const openXml = 'http://schemas.openxmlformats.org';
const relations = `${openXml}/officeDocument/2006/relationships`;
const main = `xmlns="${openXml}/spreadsheetml/2006/main"`;

function links(targets: Record<string, string>): string {
  const all = Object.entries(targets).map(
    ([type, target], index) =>
      `<Relationship Id="rId${index + 1}" Type="${relations}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${openXml}/package/2006/relationships">${all.join('')}</Relationships>`;
}

/** An .xlsx of one sheet, with its text in a shared table as Excel writes it. */
export function workbookOf(rows: number): Uint8Array {
  const texts = ['word', 'clue', ...many(rows, (index) => [wordFor(index), clueFor(index)]).flat()];
  const cell = (column: number, row: number): string =>
    `<c r="${'AB'[column]}${row + 1}" t="s"><v>${2 * row + column}</v></c>`;
  const sheet = many(rows + 1, (row) => `<row r="${row + 1}">${cell(0, row)}${cell(1, row)}</row>`);
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${openXml}/package/2006/content-types"><Default Extension="xml" ContentType="application/xml"/></Types>`,
    '_rels/.rels': links({officeDocument: 'xl/workbook.xml'}),
    'xl/_rels/workbook.xml.rels': links({
      worksheet: 'worksheets/sheet1.xml',
      sharedStrings: 'sharedStrings.xml',
    }),
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${relations}"><sheets><sheet name="Words" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/sharedStrings.xml': `<sst ${main}>${texts.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    'xl/worksheets/sheet1.xml': `<worksheet ${main}><sheetData>${sheet.join('')}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
