import Papa from 'papaparse';
import {type Row, textOf} from './blocks.ts';
import {isPartOfSpeech} from './names.ts';

// How a layout's markers and separator turn a line into cells.

export const delimiters: readonly string[] = ['\t', '|', ';', ','];

const spelled = new Map(Object.entries({tab: '\t', pipe: '|', semicolon: ';', comma: ',', space: ' '}));

/** A separator that is hard to type, in a flag or a file, goes by its name. */
export const separatorNamed = (name: string): string =>
  spelled.get(name.toLowerCase()) ?? name.replace('\\t', '\t');

const markerForms: Readonly<Record<string, string>> = {
  bullet: String.raw`[-*+>–—]\s+(?:\[[ xX]?\]\s+)?|(?:[•·▪■●○◦‣□☐✓✔➢\uf0a7\uf0b7]|\[[ xX]?\])\s*`,
  number: String.raw`\(?\d{1,7}(?:\.\)|[.)])(?:\s+|(?=\p{L}))|#\d{1,7}[.):]?\s+`,
  bareNumber: String.raw`\d{1,7}(?: ?[-–:]\s+|\s+|[-–](?=\p{L}))`,
  letter: String.raw`\(?(?:[a-zA-Z]|[IVX]{1,6}|[ivx]{1,6})[.)]\s+`,
};

export const markerPattern = (markers: readonly string[]): RegExp =>
  new RegExp(`^\\s{0,99}(?:${markers.map((name) => markerForms[name]).join('|') || '(?!)'})`, 'u');

/** Parts a line from its bullet or number. */
export function unmarked(row: Row, pattern: RegExp): Row {
  const marker = row.marker ? undefined : pattern.exec(textOf(row))?.[0];
  if (marker === undefined) return row;
  const boldStart = row.boldStart?.replace(pattern, '');
  // On Node 20, a row that is spread into a new one takes five times the memory.
  return Object.assign({}, row, {cells: [textOf(row).slice(marker.length)], marker, boldStart});
}

const dash: RegExp = /\s(?:--?|[–—―−])(?:\s|$)|\s?—|(?<=\p{L})(?:- |--|–)/u;
const colon: RegExp = /(?<!\d):(?!\/\/)[-:]?|:(?![\d/])|：/;
const equals: RegExp = /\s?(?:=>?|->|→)/;
const typed: RegExp = new RegExp(`${dash.source}|${colon.source}|${equals.source}|\\t+`, 'u');

/** A typed line is cut once, at its first sign, and all that follows is the clue. */
function once(text: string, sign: RegExp): string[] | undefined {
  const found = sign.exec(text.slice(0, 500));
  return found?.index ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : undefined;
}

/** "word Pos : definition". Only the space before the colon vouches for a part of speech that is not known. */
function dictionary(text: string): string[] | undefined {
  const [head, definition = ''] = once(text, /:/) ?? [];
  const words = head?.trim().split(/\s+/) ?? [];
  const isPos = (last: number): boolean => words.length > last && isPartOfSpeech(`${words.slice(-last)}`);
  const length = isPos(2) && /^\p{L}{3}/u.test(`${words.at(-2)}`) ? 2 : isPos(1) || head?.endsWith(' ');
  const at = Math.max(1, words.length - Number(length));
  return head ? [words.slice(0, at).join(' '), words.slice(at).join(' '), definition] : undefined;
}

/** The ways to cut a line that go by a name. Each gives undefined for a line that is not of its form. */
const cuts: Readonly<Record<string, RegExp | ((text: string, row: Row) => string[] | undefined)>> = {
  tabs: /\t+/,
  dash,
  colon,
  equals,
  // "cat (noun) a pet", "cat n. a pet" and "cat 猫".
  pos: /(?<=\S \((?:noun|verb|adj\w*|adv\w*|n|v)\.?\)) |,? (?=(?:n|v[it]?|adj|adv|prep)\. ?\S)/i,
  script: /(?<=^[\p{sc=Latin} '-]{1,60}) (?=[^\P{L}\p{sc=Latin}]|\[[^\]]{1,40}\] ?\S|\/[^/]{1,40}\/ ?\S)/u,
  none: (text) => [text.replace(/,$|(?<!&\w{2,6});$/, '')],
  brackets: (text) => /^([^(]{1,80}) \((.*)\)$/.exec(text)?.slice(1),
  bold(text, {boldStart = ''}) {
    const clue = text.slice(boldStart.length);
    const isBold = boldStart && text.startsWith(boldStart) && /^(?!\p{L}| \/ ).*\p{L}/u.test(clue);
    const word = boldStart.replace(/[\s:：=–—-]{1,9}$|(?<=\p{Ll}{3})\.$/u, '');
    return isBold ? [word, clue.replace(/^[\s:：=,.–—-]+/, '')] : undefined;
  },
  dictionary,
  gaps: (text) => text.split(/ [/•·] | {2,}/),
  numbers: (text) => text.split(/[,;]?\s{1,99}\d{1,6}[.)]\s/),
  /** "Animals: cat, dog, horse". */
  list(text) {
    const [start = '', label = ''] = /^([^:,;\t|]{1,60}): /.exec(text) ?? [];
    return [label, ...text.slice(start.length).split(/[,;]/)];
  },
};

export const isNamedCut = (name: string): boolean => Object.hasOwn(cuts, name);

/** Whether a clue may hold the separator without quotes. */
export const isLoose = (name: string): boolean => !isNamedCut(name) && !/^(?:cells|\t|\|)$/.test(name);

export function cellsAt(separator: string, text: string, row: Row): string[] | undefined {
  const cut = isNamedCut(separator) && cuts[separator];
  if (!cut) return text.split(separator === ' ' ? / +/ : separator);
  return cut instanceof RegExp ? once(text, cut) : cut(text, row);
}

/** The cells of a record. A quote that never closes leaves them in doubt. */
export function cellsOf(record: string, delimiter: string): Pick<Row, 'cells' | 'fault'> {
  const cells = record.split(delimiter);
  // The parser keeps an object for each misplaced quote, so a monstrous line is split without it.
  if (!record.includes('"') || record.length > 500_000) return {cells};
  // People type a space between the comma and the quote.
  const tight = record.replace(new RegExp(`(^|\\${delimiter[0]}) *("(?:[^"]|"")*")`, 'g'), '$1$2');
  const {data, errors} = new Papa.Parser({delimiter, newline: '\r'}).parse(tight, 0, false);
  if (errors.length === 0) return {cells: data[0] ?? []};
  // Stray quotes are part of the text. An open one may hide a comma, but never a tab.
  const isOpen = cells.some((cell) => /^ *"/.test(cell) && cell.split('"').length % 2 === 0);
  return isOpen && delimiter !== '\t' ? {cells, fault: 'openQuote'} : {cells};
}

/** A spreadsheet with one column still quotes the cells that hold commas. */
const unquote = (text: string): string =>
  /^"((?:[^"]|""){0,9999})"$/.exec(text)?.[1]?.replaceAll('""', '"') ?? text;

/** The separator `cells` leaves a table's cells as they are. */
export function cutRow(row: Row, separator: string): Pick<Row, 'cells' | 'fault'> {
  if (separator === 'cells') return row;
  const text = textOf(row);
  // A number with a tab after it is a column.
  if (delimiters.includes(separator))
    return cellsOf(row.marker?.endsWith(separator) ? row.marker + text : text, separator);
  const whole = unquote(text.trim());
  // In a hand-typed list, some lines stray from the usual separator.
  return {cells: cellsAt(separator, whole, row) ?? once(whole, typed) ?? cellsAt('none', whole, row) ?? []};
}

/** The label and the rest of a line such as "Q: What purrs?" or "Clue 2: a pet". */
export function labelled(text: string): [label: string, rest: string] {
  const [start = '', label = ''] = /^\s*(\p{L}[\p{L} ]{0,19}?)(?: ?\d{1,4})? ?: */u.exec(text) ?? [];
  return [label.replace(/^Q$/, 'Question').replace(/^A$/, 'Answer'), unquote(text.slice(start.length))];
}

/** A heading without its decoration, or the empty cells beside it. */
export const headingName = (text: string): string =>
  text.slice(0, 200).replace(/^[\s[=*-]+|[\s\]=*:,;|–—-]+$/g, '');
