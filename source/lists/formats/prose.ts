import {type Context, filledCells, most, nearlyAll, share, wordCount} from '../rows.ts';
import {isAside, isFormField, isHeadingText, mayHead} from '../titles.ts';
import {asHeading, hasClue, headOf, isEntryLike, type Line} from './line.ts';

// A document keeps most of its words in one form: tables, items of lists, or paragraphs.
// What is in another form is prose, unless it looks plainly like more of the list.

type Form = 'table' | 'item' | 'paragraph';

const note: RegExp = /^(?:Note|Example|Source|Direction|Instruction|Homework)s?$/;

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

/** Cuts before each heading. */
function sectionsOf(blocks: readonly Line[]): Line[][] {
  const sections: Line[][] = [[]];
  for (const block of blocks) {
    if (block.heading) sections.push([block]);
    else sections.at(-1)?.push(block);
  }
  return sections;
}

/** Items beside tables are words if they have clues, or are single words below the place where an index would be. */
function areMoreWords(lines: readonly Line[], mainStart: number): boolean {
  const isWord = (line: Line): boolean =>
    hasClue(line) || (line.line > mainStart && wordCount(line.text) === 1);
  return lines.length > 1 && nearlyAll(lines, (line) => isEntryLike(line) && isWord(line));
}

/** Several words, on their own lines or with commas between. */
function areListed(paragraphs: readonly Line[]): boolean {
  return paragraphs.flatMap(({text}) => text.split(',', 3)).length > 1 && nearlyAll(paragraphs, isEntryLike);
}

function isSentence(line: Line): boolean {
  const head = headOf(line);
  return !isEntryLike(line) && !isHeadingText(line.text) && (wordCount(head) > 6 || /[.!]$/.test(head));
}

/** Leaves out a document's prose, and the parts that are about the list. */
export function withoutProse(blocks: readonly Line[], context: Context): Line[] {
  const {say, log} = context;
  const all = sectionsOf(blocks);
  const isAbout = ([first]: Line[]): boolean => all.length > 2 && !!first?.heading && isAside(first.text);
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
      paragraph: main === 'paragraph' || (isOnlyParagraphs && areListed(paragraphs)),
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
      const isNote = hasClue(block) && note.test(headOf(block));
      const isProse = !holdsWords[form] || isNote || (dropsSentences[form] && isSentence(block));
      return isProse ? leaveOut(say.skip.prose) : block;
    });
  });
}
