import {type Row, textOf} from './blocks.ts';
import {isPartOfSpeech} from './parts-of-speech.ts';
import {cellsOf, unquote} from './quoted-cells.ts';

// How a layout's markers and separator turn a line into cells.

export const delimiters: readonly string[] = ['\t', '|', ';', ','];

export const markerForms: Readonly<Record<string, string>> = {
  bullet: String.raw`[-*+>–—]\s+(?:\[[ xX]?\]\s+)?|(?:[•·▪■●○◦‣□☐✓✔➢\uf0a7\uf0b7]|\[[ xX]?\])\s*`,
  number: String.raw`\(?\d{1,7}(?:\.\)|[.)])(?:\s+|(?=\p{L}))|#\d{1,7}[.):]?\s+`,
  bareNumber: String.raw`\d{1,7}(?: ?[-–:]\s+|\s+|[-–](?=\p{L}))`,
  letter: String.raw`\(?[a-zA-Z][.)]\s+`,
  roman: String.raw`\(?(?:[IVX]{1,6}|[ivx]{1,6})[.)]\s+`,
};

export const markerPattern = (markers: readonly string[]): RegExp =>
  new RegExp(`^\\s{0,99}(?:${markers.map((name) => markerForms[name]).join('|') || '(?!)'})`, 'u');

/** Parts a line from its indent, and from its bullet or number. */
export function unmarked(row: Row, pattern: RegExp): Row {
  const text = textOf(row);
  const marker = row.marker === undefined ? pattern.exec(text)?.[0] : undefined;
  const indent = text.search(/\S/);
  if (marker === undefined) return indent > 0 ? {...row, depth: indent} : row;
  // Numbers are often lined up on their right.
  const depth = row.depth ?? (/\d/.test(marker) && indent < 2 ? 0 : indent);
  return {
    ...row,
    cells: [text.slice(marker.length)],
    marker,
    depth,
    boldStart: row.boldStart?.replace(pattern, ''),
  };
}

/** Gives undefined for a line that lacks the separator. */
type Cut = (text: string, row: Row) => string[] | undefined;

/** A typed list has one separator on a line, and all that follows is the clue. */
const once =
  (separator: RegExp): Cut =>
  (text) => {
    const found = separator.exec(text.slice(0, 500));
    return found?.index ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : undefined;
  };

const dash: RegExp = /\s(?:--?|[–—―−])(?:\s|$)|\s?—/;
const colon: RegExp = /(?<!\d):(?!\/\/)[-:]?|:(?![\d/])|：/;
const equals: RegExp = /\s?(?:=>?|->|→)/;
const typed: RegExp = new RegExp(
  `${dash.source}|${colon.source}|${equals.source}|\\t+|-\\s|\\s-(?=\\p{L})|--|(?<!\\d)–`,
  'u',
);

export const cuts = {
  none: (text) => [text.replace(/,$|(?<!&\w{2,6});$/, '')],
  dash: once(dash),
  colon: once(colon),
  equals: once(equals),
  tabs: once(/\t+/),
  typed: once(typed),
  script: once(
    /(?<=^[\p{sc=Latin} '-]{1,60}) (?=[^\P{L}\p{sc=Latin}]|\[[^\]]{1,40}\] ?\S|\/[^/]{1,40}\/ ?\S)/u,
  ),
  brackets(text) {
    const [, word, clue = ''] = /^([^(]{1,80}) \((.*)\)$/.exec(text) ?? [];
    return word === undefined || isPartOfSpeech(clue) ? undefined : [word, clue];
  },
  bold(text, {boldStart = ''}) {
    const clue = text.slice(boldStart.length);
    if (!boldStart || !text.startsWith(boldStart) || !/^(?!\p{L}| \/ ).*\p{L}/u.test(clue)) return undefined;
    return [
      boldStart.replace(/[\s:：=–—-]{1,9}$|(?<=\p{Ll}{3})\.$/u, ''),
      clue.replace(/^[\s:：=,.–—-]+/, ''),
    ];
  },
  /** "cat (noun) a pet", "cat, n. a pet" and "about prep., adv. near". */
  pos(text) {
    const found = /,? (?:\(([^()]{1,30})\)|((?:\p{L}{1,6}\., ){0,3}\p{L}{1,6}\.))(?= \S|[^ -~])/u.exec(text);
    const pos = found?.[1] ?? found?.[2] ?? '';
    if (found === null || !isPartOfSpeech(pos)) return undefined;
    return [`${text.slice(0, found.index)} (${pos})`, text.slice(found.index + found[0].length)];
  },
  /** "word Pos : definition". Only the space before the colon vouches for a part of speech that is not known. */
  dictionary(text, row) {
    const [head, definition = ''] = once(/:/)(text, row) ?? [];
    if (head === undefined) return undefined;
    const words = head.trim().split(/\s+/);
    const short = head.endsWith(' ') || isPartOfSpeech(words.at(-1) ?? '') ? 1 : 0;
    const lastTwo = words.slice(-2).join(' ');
    const length = words.length > 2 && /^\p{L}{3}/u.test(lastTwo) && isPartOfSpeech(lastTwo) ? 2 : short;
    const at = Math.max(1, words.length - length);
    return [words.slice(0, at).join(' '), words.slice(at).join(' '), definition];
  },
  gaps: (text) => text.split(/ [/•·] | {2,}/),
  numbers: (text) => text.split(/[,;]?\s{1,99}\d{1,6}[.)]\s/),
  /** "Animals: cat, dog, horse". */
  list(text) {
    const [start = '', label = ''] = /^([^:,;\t|]{1,60}): /.exec(text) ?? [];
    return [label, ...text.slice(start.length).split(/[,;]/)];
  },
} satisfies Record<string, Cut>;

/** In a hand-typed list, some lines stray from the usual separator. */
const mayStray: RegExp = /^(?:dash|colon|equals|tabs|script|brackets|bold|pos)$/;

export const isNamedCut = (separator: string): separator is keyof typeof cuts =>
  Object.hasOwn(cuts, separator);

/** The separator `cells` leaves a table's cells as they are. */
export function cutRow(row: Row, separator: string): Row {
  if (separator === 'cells') return row;
  const text = textOf(row);
  if (delimiters.includes(separator)) {
    // A number with a tab after it is a column.
    const record = row.marker?.endsWith(separator) ? row.marker + text : text;
    const cells = cellsOf(record, separator);
    return {...row, text, cells: cells ?? record.split(separator), fault: cells ? undefined : 'openQuote'};
  }
  const whole = unquote(text.trim());
  const cut: Cut = isNamedCut(separator) ? cuts[separator] : () => whole.split(separator).filter(Boolean);
  const cells =
    cut(whole, row) ?? (mayStray.test(separator) ? cuts.typed(whole, row) : undefined) ?? cuts.none(whole);
  return cells[0] === row.cells[0] ? row : {...row, text, cells};
}

/** Undoes the splits at a separator with a space after it, which is how prose has its commas. */
export function joinProse(cells: readonly string[], separator: string): string[] {
  const joined: string[] = [];
  for (const cell of cells) {
    if (joined.length > 0 && /^ \S/.test(cell)) joined[joined.length - 1] += separator + cell;
    else joined.push(cell);
  }
  return joined;
}

const shortLabels: Readonly<Record<string, string>> = {Q: 'Question', A: 'Answer'};

/** The label and the rest of a line such as "Q: What purrs?" or "Clue 2: a pet". */
export function labelled(text: string): [label: string, rest: string] {
  const [start = '', label = ''] = /^\s*(\p{L}[\p{L} ]{0,19}?)(?: ?\d{1,4})? ?: */u.exec(text) ?? [];
  return [label.length === 1 ? (shortLabels[label] ?? label) : label, unquote(text.slice(start.length))];
}

/** A heading without its decoration, or the empty cells beside it. */
export const headingName = (text: string): string =>
  text.slice(0, 200).replace(/^[\s[=*-]+|[\s\]=*:,;|–—-]+$/g, '');
