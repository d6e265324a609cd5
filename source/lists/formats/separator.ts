import {isSureHeader, searchedRows} from '../header.ts';
import {followsGap, most, nearlyAll, sampleOf, share, wordCount} from '../rows.ts';
import {isFormField, isHeadingText, isTitleLike, mayHead} from '../titles.ts';
import {explains, isClueLike} from '../vocabulary.ts';
import {cellsOf} from './csv.ts';
import type {Line} from './line.ts';
import {boldCut, type Cut, cutAt, ownCut, rareCuts, usualCuts} from './pairs.ts';

/** A table has a delimiter between all its cells. A typed list has one cut, and the rest of the line is the clue. */
export type Separator = {
  readonly cut: Cut;
  readonly delimiter?: string;
  /** A program wrote it, or a header names the columns. */
  readonly certain?: boolean;
  /** The lines might equally be phrases with commas in them. */
  readonly doubtful?: boolean;
};
type Hit = {readonly word: string; readonly gap: string; readonly clue: string};

const quotedCell: RegExp = /(?<=^|[,;\t|] ?)"(?:[^"]|"")*"(?= *(?:[,;\t|]|$))/g;

export function delimited(delimiter: string): Separator {
  // The first cell may be empty, and the comma of "20,000" separates nothing.
  const cut = cutAt(new RegExp(`[${delimiter}](?<!\\d,(?=\\d{3}))`));
  return {delimiter, cut: ({text}) => cut({text: /^[,;|]/.test(text) ? `_${text}` : text})};
}

/** The lines that show the layout: no titles or headings, and no separators hidden inside quotes. */
export function bodyOf(lines: readonly Line[]): Line[] {
  const sample = sampleOf(lines).filter(({clue}) => clue === undefined);
  const isTitle = (line: Line, index: number): boolean =>
    line.heading !== undefined ||
    isHeadingText(line.text) ||
    isFormField(line.text) ||
    (index < 2 && isTitleLike(line.text) && !/[\t,;|]/.test(line.text)) ||
    (mayHead(line.text) && followsGap(line, sample[index - 1]) && /,.*,/.test(sample[index + 1]?.text ?? ''));
  const hide = (cell: string): string => (cell.includes(' - ') ? cell : cell.replace(/[,;|\t\n:]/g, '_'));
  return sample
    .filter((line, index) => !isTitle(line, index))
    .map((line) => ({...line, text: line.text.slice(0, 2000).replace(/^\s+/, '').replace(quotedCell, hide)}));
}

function hitsOf(lines: readonly Line[], cut: Cut): Hit[] {
  return lines.flatMap((line) => {
    const [word, clue] = cut(line) ?? [];
    if (word === undefined || clue === undefined) return [];
    const end = line.text.length - clue.length;
    return {word, clue, gap: line.text.slice(Math.min(word.length, end - 1), end)};
  });
}

/** Prose puts a space after its commas and has no tabs or pipes; a program's separators stand out by that. */
function isMechanical({gap, clue}: Hit): boolean {
  return gap === '\t' || gap === '|' || (/^[,;]$/.test(gap) && !clue.startsWith(' '));
}

/** "glacier, a slow river of ice", as against "Easy come, easy go" or "Mission: Impossible". */
function isExplained({word, clue}: Hit): boolean {
  return isClueLike(clue) || explains(word, clue) || (wordCount(word) === 1 && /^\s*\p{Ll}/u.test(clue));
}

/**
 * "Time flies" beside "Easy come, easy go": the lines with no comma are phrases of at least so many words,
 * and what follows the other lines' commas is not like a clue.
 */
function mixesPhrases(lines: readonly Line[], cut: Cut, words: number): boolean {
  const isProse = ({gap, word, clue}: Hit): boolean =>
    gap === ',' && clue.startsWith(' ') && !isClueLike(clue) && !explains(word, clue);
  // The first line may be a title.
  const whole = lines.slice(1).flatMap((line) => (cut(line) === null ? wordCount(line.text) : []));
  const phrases = whole.filter((length) => length >= words).length;
  return (
    most(hitsOf(lines, cut), isProse) && most(whole, (length) => length > 1) && phrases * 4 >= lines.length
  );
}

/**
 * The separator that parts most lines into a word and the rest, or undefined when it is only punctuation.
 * Where several do, the one least like prose wins, and then the earliest, as the others are inside the clue.
 */
function commonest(lines: readonly Line[], separators: readonly Separator[]): Separator | undefined {
  const scored = separators.flatMap((separator) => {
    const {cut, delimiter} = separator;
    const hits = hitsOf(lines, cut);
    const part = hits.length / lines.length;
    const certain = !most(hits, (hit) => !isMechanical(hit));
    const dashed = part >= 0.5 && hits.length > 1 && hits.every(({gap}) => /^ [-–—] $/.test(gap));
    // A separator that plainly starts clues counts even if many words have none.
    const telling = certain || dashed || (part >= 0.4 && share(hits, isExplained) > 0.7);
    const common = part >= 0.8 || (telling && part >= (hits.length > 1 ? 0.25 : 0.5));
    if (!common || mixesPhrases(lines, cut, 3)) return [];
    const position = hits.reduce((sum, {word}) => sum + word.length, 0) / hits.length;
    // A tab is the surest, then a program's separator, then a dash or colon, and last a typed comma.
    const strength = delimiter === '\t' ? 2 : certain ? 1 : -Number(delimiter !== undefined);
    const sayings = most(hits, (hit) => wordCount(hit.word) > 1 && !isExplained(hit));
    const doubtful = delimiter === ',' && !certain && (sayings || mixesPhrases(lines, cut, 2));
    return {...separator, certain, doubtful, part, position, strength};
  });
  const widest = Math.max(0, ...scored.map(({part}) => part));
  const rivals = scored.filter(({part, strength}) => part >= widest - (strength === 2 ? 0.5 : 0.2));
  return rivals.sort((a, b) => b.strength - a.strength || a.position - b.position)[0];
}

/** Undefined for a plain list. */
export function findSeparator(lines: readonly Line[], delimiters: string): Separator | undefined {
  // A header shows the delimiter, unless the lines below plainly have another.
  const head = lines.slice(0, searchedRows).filter(({text}) => text.length < 2000);
  const isHeader = ({line, text}: Line, delimiter: string): boolean =>
    isSureHeader({line, cells: cellsOf(text, delimiter) ?? []});
  const headed = [...delimiters].find((delimiter) => head.some((line) => isHeader(line, delimiter)));
  const body = bodyOf(lines);
  const usual = commonest(body, [...[...delimiters].map(delimited), ...usualCuts.map((cut) => ({cut}))]);
  if (headed !== undefined && (usual === undefined || !usual.certain || usual.delimiter === headed))
    return {...delimited(headed), certain: true};
  if (usual?.certain) return usual;
  // Any other cut wins if nearly every line has it, before the usual one: "cat (n.) a pet, small".
  const clueLength = (line: Line, cut?: Cut): number => cut?.(line)?.[1].length ?? -1;
  const wins = (cut: Cut): boolean =>
    nearlyAll(body, (line) => cut(line) !== null) &&
    most(body, (line) => clueLength(line, cut) + 3 >= clueLength(line, usual?.cut));
  const cut = [boldCut, ownCut(body), ...(usual && !usual.delimiter ? [] : rareCuts)].find(
    (cut) => cut && wins(cut),
  );
  return cut ? {cut} : usual;
}
