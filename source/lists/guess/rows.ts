import {hasClue, sampleOf} from '../blocks.ts';
import {isLoose, isNamedCut, labelled} from '../cut.ts';
import {isPartOfSpeech, meaningOf} from '../names.ts';
import {doubt, type Line, most, share, type Table, unmarkedIn} from './lines.ts';
import {aside, description, isCapitalised, isName, isRemark, saysHeading, wordCount} from './looks.ts';

// Which rows are prose, titles and headings, and which belong to the line above.

type Look = (line: Line, after?: Line) => unknown;

const isItem = ({marker}: Line): boolean => marker !== undefined;
const isUnder = (line: Line, above: Line): boolean => line.depth > above.depth + 1;
/** What comes before the first thing that may be a separator. */
const headOf = ({start, boldStart}: Line): string =>
  (boldStart ?? start).split(/\t|\s[-–—=]+\s|[:：—|,]|\s[([]/, 1)[0] ?? '';
const isSentence = (line: Line): boolean => wordCount(headOf(line)) > 5 || /\s.*\s.*[.!]$/.test(headOf(line));
/** "Example: …" or "noun - …", which say more about a word that stands above. */
const isDetail = (line: Line): boolean =>
  isPartOfSpeech(headOf(line)) || meaningOf(labelled(line.start)[0]) === 'clue';
const formOf = (line: Line): string =>
  line.cells.length > 1 ? 'table' : line.isCode ? 'code' : isItem(line) ? 'item' : 'paragraph';

/** A document keeps its words in one form: tables, lists, paragraphs or code. The rest is prose, unless it has clues. */
export function markProse(lines: readonly Line[]): void {
  let isAbout = false;
  for (const line of lines) {
    if (line.heading) isAbout = line !== lines[0] && aside.test(line.start);
    else if (isAbout) line.mark = 'aside';
  }
  const open = lines.filter(({mark, heading}) => !mark && !heading);
  const words = open.filter((line) => !isSentence(line)).map(formOf);
  const sizeOf = (form: string): number => share(words, (each) => each === form);
  const [main] = ['table', 'item', 'paragraph', 'code'].sort((a, b) => sizeOf(b) - sizeOf(a));
  // A document is expected to have a title.
  const hasTitle = open[2] && open.every(({start}, at) => (at ? /^\P{Lu}/u : /^\p{Lu}.* /u).test(start));
  for (const [index, line] of open.entries()) {
    const [form, next] = [formOf(line), open[index + 1]];
    const isLabel = form === 'paragraph' && isName(line.start);
    // A sentence is prose among words, but not in a list of sayings.
    const isProse = isRemark(line.start) || (isSentence(line) && words.length * 2 >= open.length);
    const isWord = form === main || form === 'table' || (form === 'item' && main === 'paragraph');
    if ((form === 'paragraph' && isProse) || (isLabel && isWord && hasTitle && !index)) line.mark = 'prose';
    else if (!isWord && (form === 'code' || isSentence(line) || headOf(line) === line.start))
      line.mark = isLabel && next && formOf(next) === main ? 'heading' : 'prose';
  }
}

const waysToSetOff: readonly Look[] = [
  ...[6, 5, 4, 3, 2, 1].map((level) => (line: Line) => line.heading === level),
  (line) => line.isBold,
  (line) => isItem(line) && !line.depth,
  (line) => !line.heading && line.followsGap,
  (line) => !line.heading && wordCount(line.start) === 1,
];

/** Each line that is set off, with the lines below it. */
function groupsOf(lines: readonly Line[], setsOff: Look): Line[][] {
  const groups: Line[][] = [];
  for (const line of lines) {
    if (setsOff(line)) groups.push(saysHeading(line.start) || aside.test(line.start) ? [] : [line]);
    else if (line.heading) groups.push([]);
    else if (groups.at(-1)?.length) groups.at(-1)?.push(line);
  }
  return groups.filter(({length}) => length > 0);
}

/** A word with its definition below it, as against a heading with its words. */
function isDefined([word, next, ...rest]: readonly Line[]): boolean {
  if (!word || !next || !isName(word.start)) return false;
  const isAlone = rest.every(isDetail) && (!isItem(next) || isItem(word));
  const isLong = wordCount(headOf(next)) > 3 && !/ \p{Lu}\S*$/u.test(next.start);
  const explains = isLong || description.test(next.start) || (!!word.heading && !/,.*,/.test(next.start));
  return isDetail(next) || (isAlone && explains);
}

/** Where most words are set off in one way, each with an explanation below it, that is their clue. */
export function markDefinitions(lines: readonly Line[]): void {
  const sample = sampleOf(lines);
  const setsOff = waysToSetOff.find((way) => {
    const groups = groupsOf(sample, way);
    return groups.length > 1 && groups.flat().length * 2 > sample.length && share(groups, isDefined) > 0.6;
  });
  for (const [word, ...below] of setsOff ? groupsOf(lines, setsOff) : []) {
    const clue = below.find(({start}) => !isPartOfSpeech(start) && !/^[/[].*[/\]]$/.test(start));
    if (word && clue) word.mark = undefined;
    for (const line of below) line.mark = line === clue ? 'below' : 'detail';
  }
}

/** Quizlet writes a definition of several lines as it is. If a line with no tab plainly goes on, all are taken to. */
export function markLongClues(lines: readonly Line[]): void {
  const first = lines.findIndex(({start}) => start.includes('\t'));
  const loose = lines.slice(first + 1).filter(({start}) => !start.includes('\t') && !saysHeading(start));
  const goesOn = ({start, marker}: Line): unknown =>
    (marker && !lines[first]?.marker) || /^(?:\(|(?:that|which|who|and|or|with|of) )/.test(start);
  if (loose.some(goesOn)) for (const line of loose) line.mark = 'below';
}

/** Ways in which a heading may differ from the words. Any other needs a blank line beside it. */
const strongLooks: readonly Look[] = [
  (line) => line.isBold,
  (line) => !isItem(line),
  (line, after) => after && isUnder(after, line),
];
const inCapitals: Look = ({start}) => /^\P{Ll}*\p{Lu}{3}\P{Ll}*$/u.test(start);
const startsCapital: Look = ({start}) => isCapitalised(start);
const allLooks: Look[] = [...strongLooks, inCapitals, (line) => !hasClue(line), startsCapital];

/** Names with a look that the words below them lack are headings. One alone is only a title. */
function headingsIn(lines: readonly Line[], has: Look): Line[] {
  const isStrong = strongLooks.includes(has);
  const all = new Set(lines.filter((line, index) => has(line, lines[index + 1])));
  const found = lines.filter((line, index) => {
    const after = lines[index + 1];
    if (!after || !all.has(line) || all.has(after) || !isName(line.start)) return false;
    const isApart = all.size > 1 ? index === 0 || line.followsGap : after.followsGap;
    // Short words in capitals may be NASA and UFO.
    const isPlain = /^\p{Lu}{6}/u.test(`${lines[0]?.start}`) || (hasClue(after) && !startsCapital(after));
    return (isCapitalised(line.start) || isItem(line)) && (isStrong || isApart || isPlain);
  });
  const areFew = all.size * 2 <= lines.length + Number(lines.some(hasClue));
  return areFew && (isStrong || (found.length === all.size && found[0] === lines[0])) ? found : [];
}

/** "Spelling list" or "Teacher: Mr Jones". */
const saysTitle = (text: string): boolean =>
  /^(?:Title|Topic|Theme|Subject|Category|Teacher|Class|Date|Due): /.test(text) ||
  (isName(text) && /^[\p{Lu}\d]\S*(?: \S+){1,3}$|\d/u.test(text) && titleWord.test(text));
const titleWord: RegExp =
  /\b(?:words|list[ae]?|vocab\w*|spellings?|glossary|terms|mots|palabras|wörter|vokabeln|(?:week|unit|lesson|year|grade) \d+)\b/i;

/** Marks the titles, headings and remarks among the rows of one table. */
export function markRows({lines, layout: {separator}}: Table): void {
  const open = unmarkedIn(lines);
  const sample = sampleOf(open);
  const top = open.slice(0, Math.min(3, open.length - 1));
  const isTitle = (line: Line): boolean => saysTitle(line.start) || (separator === 'list' && !hasClue(line));
  const lastTitle = top.findLastIndex((line) => !line.marker && isTitle(line));
  // A long line or a lone letter with no clue or bullet, among short words that have one, is no word.
  const areMore = most(sample, isItem) || most(sample, ({cells}) => cells[1] && wordCount(`${cells[0]}`) < 3);
  let above: Line | undefined;
  for (const [index, line] of open.entries()) {
    const [{start, cells}, isBare] = [line, !hasClue(line)];
    const isStray = areMore && cells.length === 1 && !isItem(line) && /(?: \S+){4}|^[A-Z]$/.test(start);
    if (above && isUnder(line, above) && ((isBare && hasClue(above)) || isDetail(line))) line.mark = 'detail';
    else if ((isBare || start.includes('___')) && !isItem(line) && isRemark(start)) line.mark = 'prose';
    // Where a colon starts the clue, "owl:" is a word whose clue was left out.
    else if (saysHeading(start) && (separator !== 'colon' || isCapitalised(start))) line.mark = 'heading';
    else if (index <= lastTitle && (index === lastTitle || isCapitalised(start))) line.mark = 'title';
    else [line.mark, above] = isStray ? ['prose', above] : [line.fault, line];
  }
  const isSpaced = most(sample.slice(1), (line) => line.followsGap);
  const [rest, looks] = [unmarkedIn(open), isSpaced ? strongLooks : allLooks];
  const look = looks.find((has) => headingsIn(sampleOf(rest), has)[0]);
  const headings = look ? headingsIn(rest, look) : [];
  for (const line of headings) line.mark = 'heading';
  doubt('heading', headings[0]);
}

/** Doubts about rows that are played: the ends of the list, and lines that are cut unlike the rest. */
export function doubtRows({lines, layout: {header, names, separator}}: Table): void {
  const body = unmarkedIn(lines);
  const [sample, first, last] = [sampleOf(body), header ? undefined : body[0], body.at(-1)];
  const inner = sample.slice(1, -1);
  const isTight = inner[0] && !inner.slice(1).some((line) => line.followsGap);
  // An end of the list is odd if it stands apart, or has a look that nine in ten of the others lack.
  for (const end of [first, last].filter((line) => line !== undefined)) {
    const others = inner.length > 2 ? inner : sample.filter((other) => other !== end);
    const looks = [...(others[2] ? allLooks : []), (line: Line) => others[1] && !inCapitals(line)];
    const isApart = isTight && !end.marker && (end === first ? body[1] : end)?.followsGap;
    // Several words that stand apart at the top are a title.
    if (isApart && end === first && /^\p{Lu}\S*(?: \p{L}+){1,3}$/u.test(end.start)) end.mark = 'heading';
    const isUnlike = looks.some((has) => has(end) && share(others, (other) => has(other)) < 0.1);
    doubt(end.mark ? 'heading' : 'oddRow', (isApart || isUnlike) && end);
  }
  const isTooWide = ({cells, start}: Line): unknown => header && cells[names.length] && !/[,;] /.test(start);
  const mayBeCut = ({cells}: Line): boolean => cells.length === 1 && /[,;:|=] ?\S| [-–—]/.test(`${cells[0]}`);
  const areJoined = separator === 'none' && most(sample, ({start}) => /\p{L}[-/.] ?\p{L}/u.test(start));
  doubt('oddRow', isLoose(separator) && sample.find(isTooWide));
  doubt('keptWhole', areJoined ? body[0] : separator !== 'cells' && sample.find(mayBeCut));
  doubt('someCut', isNamedCut(separator) && share(sample, hasClue) < 0.5 && sample.find(hasClue));
}
