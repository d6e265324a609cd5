import {csvSplitter} from './csv.ts';
import {type Directives, delimiterNames} from './directives.ts';
import {findHeader} from './header.ts';
import {markerOf} from './markers.ts';
import {
  anyPair,
  type Cut,
  courseCells,
  cutAt,
  cutOddClue,
  isCourse,
  type PairForm,
  rarePairs,
  usualPairs,
} from './pairs.ts';
import {type Row, rowOf, type Splitter, sampleOf} from './rows.ts';
import {chooseCut, isDoubtful} from './separator.ts';
import {isSectionHeading, isTitleLike} from './titles.ts';

/** How a file's lines fall into cells. */
export type Layout = {
  readonly kind: 'plain' | 'pairs' | 'course' | 'table';
  /** Completes "It is…". */
  readonly name: string;
  readonly split: Splitter;
  readonly marker: RegExp;
  readonly delimiter?: string;
  /** The lines might equally be phrases with commas in them. */
  readonly doubtful?: boolean;
};

const delimiters: readonly string[] = ['\t', '|', ';', ','];
const alignedPair: PairForm = {name: 'word, tabs, clue', cut: cutAt(/\t+/)};
// The shipped lists are never quoted, so a clue that is all one quotation keeps its marks.
const shippedHeader: RegExp = /^answer\tpos\tclue\tfamiliarity\n/;
const quotedCell: RegExp = /(?<=^|[,;\t|] ?)"(?:[^"]|"")*"(?= *(?:[,;\t|]|$))/gm;

function tableLayout(text: string, delimiter: string, marker: RegExp): Layout {
  const unquoted = shippedHeader.test(text) && !text.includes('"""');
  const split: Splitter = unquoted
    ? (line) => rowOf(line, line.text.split('\t'))
    : csvSplitter(text, delimiter);
  const name = `a table with a ${delimiterNames.get(delimiter) ?? delimiter} between columns`;
  return {kind: 'table', name, split, marker, delimiter};
}

function lineLayout(
  kind: Layout['kind'],
  name: string,
  marker: RegExp,
  cellsOf: (text: string) => string[],
): Layout {
  return {
    kind,
    name,
    marker,
    split: (line) => rowOf(line, cellsOf(unquote(line.text.replace(marker, '').trim()))),
  };
}

/** A spreadsheet with one column still quotes the cells that hold commas. */
function unquote(text: string): string {
  if (text.length < 2 || text.length > 10_000 || !text.startsWith('"') || !text.endsWith('"')) return text;
  const inside = text.slice(1, -1);
  return inside.replaceAll('""', '').includes('"') ? text : inside.replaceAll('""', '"');
}

function pairLayout({name, cut}: PairForm, marker: RegExp): Layout {
  return lineLayout(
    'pairs',
    `a list of "${name}" lines`,
    marker,
    (text) => cut(text) ?? anyPair.cut(text) ?? [text],
  );
}

/** The lines that show the layout: no titles, no markers, and no separators hidden inside quotes. */
function bodyOf(sample: readonly Row[], marker: RegExp): string[] {
  const lines = sample
    .filter(
      ({text}, index) =>
        !isSectionHeading(text) && !(index < 2 && isTitleLike(text) && !/[\t,;|]/.test(text)),
    )
    .map(({text}) => text.replace(marker, ''));
  const hide = (cell: string): string => (cell.includes(' - ') ? cell : cell.replace(/[,;|\t\n:]/g, '_'));
  return lines.join('\n').replace(quotedCell, hide).split('\n');
}

/** Typists line their clues up with as many tabs as it takes. */
function isAligned(lines: readonly string[]): boolean {
  const gaps = lines.map((line) => line.trim().match(/\t+/g) ?? []);
  return gaps.every((runs) => runs.length <= 1) && new Set(gaps.flat()).size > 1;
}

export function findLayout(text: string, directives: Directives, answerColumn?: number): Layout {
  const sample = sampleOf(text);
  const marker = markerOf(sample.map((row) => row.text));
  if (directives.delimiter !== undefined) return tableLayout(text, directives.delimiter, marker);

  const present = delimiters.filter((delimiter) => sample.some((row) => row.text.includes(delimiter)));
  const tables = present.map((delimiter) => tableLayout(text, delimiter, marker));
  const head = text.slice(0, 20_000);
  const headed = tables.find(({split}) => findHeader(sampleOf(head, split))?.sure);
  if (headed !== undefined) return headed;

  const lines = bodyOf(sample, marker);
  if (isCourse(lines))
    return lineLayout('course', 'a list of "word Pos : definition" lines', marker, courseCells);

  const usual = new Map<Cut, Layout>([
    ...tables.map((table): [Cut, Layout] => [
      cutAt(new RegExp(`[${table.delimiter}](?<!\\d,(?=\\d{3}))`)),
      table,
    ]),
    ...usualPairs.map((form): [Cut, Layout] => [form.cut, pairLayout(form, marker)]),
  ]);
  const cut = chooseCut(lines, [...usual.keys()]);
  const layout = cut && usual.get(cut);
  if (layout?.delimiter === '\t' && isAligned(lines)) return pairLayout(alignedPair, marker);
  if (layout) return {...layout, doubtful: layout.delimiter === ',' && isDoubtful(lines, cut)};

  const rare = rarePairs.find((form) => chooseCut(lines, [form.cut], 0.7));
  if (rare !== undefined) return pairLayout(rare, marker);
  if (tables[0] !== undefined && (answerColumn ?? 1) > 1) return tables[0];
  return plainLayout(text, marker);
}

export function plainLayout(text: string, marker: RegExp): Layout {
  // No phrase holds a tab, so even a lone one sets off a clue.
  const cut = cutAt(/\t/);
  const cellsOf = (line: string): string[] =>
    cut(line) ?? cutOddClue(line) ?? [line.replace(/,$|(?<!&\w{2,6});$/, '')];
  const layout = lineLayout('plain', 'a plain list, with one answer on each line', marker, cellsOf);
  const splitQuoted = csvSplitter(text, '\t');
  return {...layout, split: (line) => (/^"[^"]*$/.test(line.text) ? splitQuoted : layout.split)(line)};
}
