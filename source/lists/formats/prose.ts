import {type Context, filledCells, followsGap, most, nearlyAll, share, wordCount} from '../rows.ts';
import {isAside, isFormField, isHeadingText, isNote, mayHead} from '../titles.ts';
import {asHeading, hasClue, headOf, isEntryLike, type Line} from './line.ts';

// A document keeps most of its words in one form: tables, items of lists, or paragraphs.
// What is in another form is prose, unless it looks plainly like more of the list.

type Form = 'table' | 'item' | 'paragraph';

function formOf({heading, rows, marker}: Line): Form | undefined {
  if (heading) return undefined;
  if (rows) return 'table';
  return marker === undefined ? 'paragraph' : 'item';
}

const inForm = (blocks: readonly Line[], form: Form): Line[] =>
  blocks.filter((block) => formOf(block) === form);

function mainFormOf(blocks: readonly Line[]): Form {
  const rows = blocks.reduce((sum, block) => sum + (block.rows?.length ?? 0), 0);
  const items = inForm(blocks, 'item').length;
  const paragraphs = inForm(blocks, 'paragraph').filter(isEntryLike).length;
  if (rows + items === 0 || paragraphs > rows + items) return 'paragraph';
  return rows >= items ? 'table' : 'item';
}

/** Lines in another form are words if there are several, and they look like nothing else. An index comes first. */
function areMoreWords(lines: readonly Line[], start: number): boolean {
  const isWord = (line: Line): boolean =>
    isEntryLike(line) &&
    (hasClue(line) || (line.line > start && (!line.marker || wordCount(line.text) === 1)));
  return lines.flatMap(({text}) => text.split(',', 2)).length > 1 && nearlyAll(lines, isWord);
}

/** "Mamma Mia!" may be an answer, but not "Good luck!" on its own at the end. */
function isSentence(line: Line, before: Line | undefined, isLast: boolean): boolean {
  const head = headOf(line);
  const isClosed = /[.!]$/.test(head) && (wordCount(head) > 2 || (isLast && followsGap(line, before)));
  return !isEntryLike(line) && !isHeadingText(line.text) && (isClosed || wordCount(head) > 6);
}

/** Leaves out a document's prose, and the parts that are about the list. */
export function withoutProse(blocks: readonly Line[], context: Context): Line[] {
  const {say, log} = context;
  const starts = blocks.flatMap(({heading}, index) => (heading || index === 0 ? index : []));
  const all = starts.map((start, place) => blocks.slice(start, starts[place + 1]));
  const isAbout = ([first]: Line[]): boolean => all.length > 1 && !!first?.heading && isAside(first.text);
  const wanted = all.filter((section) => !isAbout(section)).flat();
  const main = mainFormOf(wanted);
  const mainLines = inForm(wanted, main);
  const wordShare = share(mainLines, isEntryLike);
  const hasSubjects = blocks.filter(({heading = 0}) => heading > 1 && heading < 7).length > 1;

  return all.flatMap((section) => {
    const [items, paragraphs] = [inForm(section, 'item'), inForm(section, 'paragraph')];
    const isOnlyParagraphs = paragraphs.length === section.length - 1 && (section[0]?.heading ?? 0) > 1;
    const start = mainLines[0]?.line ?? 0;
    const holdsWords = {
      item: main === 'item' || (main === 'paragraph' ? most(items, isEntryLike) : areMoreWords(items, start)),
      paragraph: main === 'paragraph' || (isOnlyParagraphs && areMoreWords(paragraphs, 0)),
    };
    // A sentence is prose among words, but not in a list of sayings.
    const dropsSentences = {item: wordShare > 0.5 && !items.some(isEntryLike), paragraph: wordShare >= 0.5};

    return section.flatMap((block, index): Line | [] => {
      const form = formOf(block);
      const text = block.rows?.[0] ? filledCells(block.rows[0]).join(' ') : block.text;
      const leaveOut = (reason: string): [] => {
        if (form !== undefined) log.skip(block.line, text, reason);
        return [];
      };
      if (isAbout(section)) return leaveOut(say.skip.aside);
      if (form === undefined || form === 'table') return block;
      if (isFormField(text)) return leaveOut(say.skip.formField);
      const next = section[index + 1];
      const opensList = form === 'paragraph' && next !== undefined && formOf(next) !== 'paragraph';
      if (opensList && !hasSubjects && !holdsWords.paragraph && (isHeadingText(text) || mayHead(text)))
        return asHeading(block, context);
      const isProse =
        !holdsWords[form] ||
        isNote(text) ||
        (dropsSentences[form] && isSentence(block, section[index - 1], !next));
      return isProse ? leaveOut(say.skip.prose) : block;
    });
  });
}
