import type {Collector, Fields} from './collector.ts';
import type {Directives} from './directives.ts';
import {htmlReader} from './html.ts';
import {mend} from './overflow.ts';
import {takePartOfSpeech} from './pairs.ts';
import type {Plan} from './plan.ts';
import {filledCells, type Row, rowsOf, wordCount} from './rows.ts';
import {headingRemark, nameOf} from './sections.ts';
import {isInstruction, isSectionHeading} from './titles.ts';
import {isPartOfSpeech} from './vocabulary.ts';
import {listOf, quote} from './wording.ts';

const roleNames = {answer: 'answers', pos: 'parts of speech', clue: 'clues', subject: 'subjects'} as const;
const cloze: RegExp = /\{\{c\d+::([^{}:]*)[^{}]*\}\}/g;
const namedColumns: number = 12;

function describeColumns({layout, columns, header}: Plan, unused: ReadonlySet<number>): string[] {
  const columnName = (index: number): string => {
    if (index >= namedColumns && unused.has(index)) return 'later ones';
    return header?.[index]?.trim() ? `${index + 1} (${quote(header[index])})` : String(index + 1);
  };
  const obvious = layout.kind === 'plain' || layout.kind === 'course';
  const roles = (Object.keys(roleNames) as (keyof typeof roleNames)[]).flatMap((role) => {
    const index = columns[role];
    return index === undefined || obvious ? [] : `Column ${columnName(index)} holds the ${roleNames[role]}.`;
  });
  if (unused.size === 0) return roles;
  const names = listOf([...unused].sort((a, b) => a - b).map(columnName));
  return [...roles, unused.size > 1 ? `Columns ${names} are ignored.` : `Column ${names} is ignored.`];
}

/** Points out the lines that a teacher may have meant otherwise. */
function remarkOn({line, lastLine, cells}: Row, {layout: {kind}}: Plan, collector: Collector): void {
  if (lastLine > line) collector.remark(line, 'A cell in quotes runs on over the next lines');
  if (kind === 'plain' && cells.length > 1) collector.remark(line, 'The line is read as a word and its clue');
  else if (kind === 'plain' && /[,;:|=]| [-–—] /.test(cells[0] ?? '')) {
    collector.remark(line, 'Punctuation is kept as part of the answer, and does not start a clue');
  } else if (kind !== 'plain' && cells.length === 1) {
    collector.remark(line, 'With no separator, the whole line is the answer');
  } else if (kind === 'course' && cells[1] && !isPartOfSpeech(cells[1])) {
    collector.remark(
      line,
      'The last word before the colon is taken for a part of speech, though it is no usual one',
    );
  }
}

function isHeading(row: Row, {layout: {kind}, header}: Plan): boolean {
  if (header?.every((name, index) => name === row.cells[index])) return true;
  if (!isSectionHeading(row.text)) return false;
  // Where a colon starts the clue, "owl:" is a word whose clue was left out.
  if (kind === 'course') return !isPartOfSpeech(row.cells[1] ?? '');
  if (kind === 'pairs') return !/^\p{Ll}+:/u.test(row.text);
  return kind === 'plain' || filledCells(row).length < 2;
}

/** The second line of a clue, or an entry typed with another separator. */
function isStray(text: string): boolean {
  return /^\s+\S+ \S+ \S|[\t;|]|,\S| - /.test(text.slice(0, 200)) || wordCount(text.slice(0, 200)) > 4;
}

/** Anki hides the answer of a cloze card inside its sentence. */
function fromCloze(fields: Fields): Fields {
  const [found] = fields.answer.includes('{{c') ? fields.answer.matchAll(cloze) : [];
  if (found === undefined) return fields;
  const clue = fields.answer.replace(cloze, (_, hidden: string) => (hidden === found[1] ? '___' : hidden));
  return {...fields, answer: found[1] ?? '', clue};
}

export function readRows(text: string, plan: Plan, directives: Directives, collector: Collector): void {
  const {layout, columns, headEnd, width} = plan;
  const clean = plan.html ? htmlReader() : (cell: string): string => cell;
  const used = new Set(Object.values(columns));
  const unused = new Set<number>();
  let section: string | undefined;

  for (const row of rowsOf(text, layout.split, collector)) {
    const opens = plan.sectioned && isSectionHeading(row.text) && isHeading(row, plan);
    if (opens) section = nameOf(row.text);
    if (row.line <= headEnd) continue;
    const cells = mend(row.cells, width, layout.delimiter ?? '', columns.clue === width - 1);
    if (row.fault !== undefined || cells === null) {
      collector.skip(
        row.line,
        row.text,
        row.fault ?? 'has too many columns; put quotes round text with a comma',
      );
      continue;
    }
    if (isHeading(row, plan)) {
      collector.remark(row.line, opens ? headingRemark : 'Titles and headings are passed over');
      continue;
    }
    if (cells.length === 1 && isInstruction(row.text)) {
      collector.skip(row.line, row.text, 'looks like an instruction; to play it, remove its last mark');
      continue;
    }
    if (plan.terse && cells.length === 1 && isStray(row.text)) {
      collector.skip(row.line, row.text, 'lacks the separator of the other lines; is it part of a clue?');
      continue;
    }
    const cell = (index: number = -1): string => (index < 0 ? '' : clean(cells[index] ?? ''));
    let answer = cell(columns.answer).trim();
    if (answer === '') {
      collector.skip(row.line, row.text, `has no answer in column ${columns.answer + 1}`);
      continue;
    }
    if (layout.kind === 'table' && columns.answer === 0) answer = answer.replace(layout.marker, '');
    // Emphasis and quote marks only set the word off from its clue.
    answer = /^(?:\*\*?|["“])([^*"“”]{1,80})(?:\*\*?|["”])$/.exec(answer)?.[1] ?? answer;
    for (const [index, value] of cells.entries()) {
      if (!used.has(index) && value.trim() !== '') unused.add(Math.min(index, namedColumns));
    }
    remarkOn(row, plan, collector);
    const [pos, clue] = [cell(columns.pos), cell(columns.clue)];
    const fields: Fields = pos === '' ? takePartOfSpeech(answer, clue) : {answer, pos, clue};
    const subject = cell(columns.subject) || (section ?? directives.deck);
    // Anki names a deck by its path: "French::Pets".
    fields.subject = subject?.includes('::') ? subject.slice(subject.lastIndexOf('::') + 2) : subject;
    collector.add(row.line, fromCloze(fields));
  }
  for (const note of describeColumns(plan, unused)) collector.note(note);
  if (plan.html) collector.note('HTML tags are removed.');
}
