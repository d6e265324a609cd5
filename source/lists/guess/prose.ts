import {type Block, filledCells, type Row} from '../blocks.ts';
import {meaningOf} from '../column-names.ts';
import {
  goesOn,
  headOf,
  isAside,
  isEntryLike,
  isRemark,
  mayHead,
  nearlyAll,
  saysHeading,
  share,
  startOf,
  wordCount,
} from './looks.ts';
import type {Marks} from './pairing.ts';

/** A block whose lines have lost their markers, and what is settled about its rows so far. */
export type Part = {readonly block: Block; readonly rows: readonly Row[]; readonly marks: Marks};

type Form = 'table' | 'item' | 'paragraph' | 'code';
type Piece = {readonly row: Row; readonly form: Form; readonly marks: Marks};

/** Leaves out the sheets and tables that are about the list: its instructions, or its totals or marks. */
export function markAsides(parts: readonly Part[]): void {
  for (const {block, rows, marks} of parts.length > 1 ? parts : []) {
    const names = rows[0] && block.kind === 'cells' ? filledCells(rows[0]) : [];
    const areRecords =
      names.length > 1 && names.every((name) => !/\d/.test(name) && meaningOf(name) === 'other');
    if (areRecords || isAside(block.sheet ?? '')) for (const {line} of rows) marks[line] = 'aside';
  }
}

/** A document's rows, from each heading to the next. */
function sectionsOf(parts: readonly Part[]): Array<{heading?: Row; pieces: Piece[]}> {
  const sections: Array<{heading?: Row; pieces: Piece[]}> = [{pieces: []}];
  for (const {block, rows, marks} of parts) {
    for (const row of rows) {
      const form =
        block.kind === 'cells'
          ? 'table'
          : row.isCode
            ? 'code'
            : row.marker === undefined && !row.heading
              ? 'paragraph'
              : 'item';
      if (marks[row.line] === 'heading') sections.push({heading: row, pieces: []});
      else if (!marks[row.line]) sections.at(-1)?.pieces.push({row, form, marks});
    }
  }
  return sections;
}

/**
 * A document keeps most of its words in one form: tables, items of lists, or paragraphs.
 * What is in another form is prose, unless it looks plainly like more of the list.
 */
export function markProse(parts: readonly Part[]): void {
  const sections = sectionsOf(parts);
  const isAbout = ({heading}: {heading?: Row}): boolean =>
    !!heading && sections.length > 2 && isAside(startOf(heading));
  const inForm = (pieces: readonly Piece[], form: Form): Row[] =>
    pieces.flatMap((piece) => (piece.form === form ? piece.row : []));
  const wanted = sections.flatMap((section) => (isAbout(section) ? [] : section.pieces));
  const [tables, items] = [inForm(wanted, 'table').length, inForm(wanted, 'item').length];
  const paragraphs = inForm(wanted, 'paragraph').filter(isEntryLike).length;
  let main: Form =
    paragraphs > tables + items || tables + items === 0 ? 'paragraph' : tables >= items ? 'table' : 'item';
  if (inForm(wanted, 'code').length * 2 > wanted.length) main = 'code';
  // A sentence is prose among words, but not in a list of sayings.
  const areWords = share(inForm(wanted, main), isEntryLike) >= 0.5;
  const hasSubjects = sections.filter(({heading}) => (heading?.heading ?? 0) > 1).length > 1;

  for (const section of sections) {
    const {pieces, heading} = section;
    const isList = (form: Form): boolean => {
      const rows = inForm(pieces, form);
      const isAlone = rows.length === pieces.length && (heading?.heading ?? 0) > 1;
      const isWord = (row: Row): boolean =>
        isEntryLike(row) &&
        (goesOn(row) || (form === 'item' ? main === 'paragraph' || wordCount(startOf(row)) === 1 : isAlone));
      return form === main || (rows.map(startOf).join().includes(',') && nearlyAll(rows, isWord));
    };
    const holdsWords = {
      table: true,
      code: main === 'code',
      item: isList('item'),
      paragraph: isList('paragraph'),
    };
    for (const [index, {row, form, marks}] of pieces.entries()) {
      const [text, head, next] = [startOf(row), headOf(row), pieces[index + 1]];
      const isLong = wordCount(head) > 6 || (/[.!]$/.test(head) && wordCount(head) > 2);
      const isSentence =
        form === 'paragraph' && ((areWords && isLong && !isEntryLike(row)) || isRemark(text));
      const opensList =
        form === 'paragraph' && next && next.form !== form && !hasSubjects && !holdsWords.paragraph;
      if (isAbout(section)) marks[row.line] = 'aside';
      else if (opensList && (saysHeading(text) || mayHead(text))) marks[row.line] = 'heading';
      else if (!holdsWords[form] || (isSentence && !saysHeading(text))) marks[row.line] = 'prose';
    }
  }
}
