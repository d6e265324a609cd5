import type {Entry} from '../engine/entry.ts';
import {excerpt} from '../lists/blocks.ts';
import {listOptionsOf, type TableLayout} from '../lists/layout.ts';
import {type Reading, separatorName, withLetters} from '../lists/reading.ts';
import type {ListMessages} from '../messages/en/lists.ts';
import {openContent} from '../storage/content.ts';
import {printable, shorten} from '../words/text.ts';
import type {Run} from './commands.ts';

const shown = {subjects: 30, skips: 1000, tables: 5, columns: 12, lines: 8} as const;

function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ['', title, ...lines.map((line) => `  ${line}`)];
}

function limited(lines: readonly string[], limit: number, {report}: ListMessages): string[] {
  return lines.length > limit ? [...lines.slice(0, limit), report.more(lines.length - limit)] : [...lines];
}

function describeTable(table: TableLayout, say: ListMessages): string[] {
  const {separator, pairing, names, columns, rows} = table;
  const marked = (mark: string): string[] => Object.keys(rows).filter((line) => rows[Number(line)] === mark);
  return [
    ...(separator === 'cells' || pairing === 'labels'
      ? []
      : [say.layout.separator(separatorName(separator, say))]),
    ...(pairing === 'none' ? [] : [say.layout.pairings[pairing]]),
    ...Object.entries(say.marks).flatMap(([mark, name]) => {
      const lines = limited(marked(mark), shown.lines, say);
      return lines.length === 0 ? [] : say.layout.marked(lines, name);
    }),
    ...columns
      .slice(0, columns.length > 1 ? shown.columns : 0)
      .map((role, index) =>
        say.layout.column(index + 1, excerpt(names[index] ?? ''), say.layout.roles[role]),
      ),
  ];
}

function describeLayout(
  {layout: {format, encoding, hasHidden, tables}}: Reading,
  say: ListMessages,
): string[] {
  const described = tables.slice(0, shown.tables).flatMap((table) => {
    const lines = describeTable(table, say);
    if (tables.length === 1) return lines;
    return [
      say.layout.table(...table.lines, excerpt(table.sheet ?? '')),
      ...lines.map((line) => `  ${line}`),
    ];
  });
  return section(say.report.layout, [
    say.layout.formats[format],
    ...(encoding === null ? [] : [say.layout.encoding(encoding)]),
    ...(hasHidden ? [say.layout.hidden] : []),
    ...described,
    ...(tables.length > shown.tables ? [say.report.more(tables.length - shown.tables)] : []),
  ]);
}

function describeEntry(entry: Entry, {report}: ListMessages): string[] {
  const details = (['pos', 'clue', 'subject'] as const).flatMap((name) => {
    const text = entry[name];
    return text === null ? [] : `    ${report.details[name](shorten(text, 66))}`;
  });
  return [entry.answer, ...details];
}

function describeSubjects(entries: readonly Entry[], say: ListMessages): string[] {
  const sizes = new Map<string, number>();
  for (const {subject} of entries) if (subject !== null) sizes.set(subject, (sizes.get(subject) ?? 0) + 1);
  const lines = [...sizes].map(([subject, size]) => `${subject} (${size})`);
  return section(say.report.subjects(sizes.size), limited(lines, shown.subjects, say));
}

function describeSkipped({skipped, skippedCount}: Reading, {report}: ListMessages): string[] {
  if (skippedCount === 0) return ['', report.nothingSkipped];
  const lines = skipped.slice(0, shown.skips).map(({line, reason}) => report.skippedLine(line, reason));
  if (skippedCount > shown.skips) lines.push(report.moreSkipped(skippedCount - shown.skips, skipped.length));
  return section(report.skipped, lines);
}

/** What `check` tells a person, with no final line end. */
export function describeReading(path: string, reading: Reading, say: ListMessages): string {
  const {entries, doubts, summary} = reading;
  // The ends of a list are where a title or a footer would be mistaken for a word.
  const samples = entries.length > 5 ? [...entries.slice(0, 4), ...entries.slice(-1)] : entries;
  return [
    `${printable(path)}: ${summary}`,
    ...describeLayout(reading, say),
    ...section(say.report.doubts, doubts.length > 0 ? [...doubts, say.report.remedy] : []),
    ...describeSubjects(entries, say),
    ...section(
      samples === entries ? say.report.allWords : say.report.someWords,
      samples.flatMap((entry) => describeEntry(entry, say)),
    ),
    ...describeSkipped(reading, say),
  ].join('\n');
}

export const check: Run = async ({asked, host, settings, say}, {write}) => {
  const {words = '', json} = asked;
  const reading = await host.readList(words, listOptionsOf(asked), say.lists);
  const {entries, skipped, layout, doubts} = reading;
  if (json) return write(`${JSON.stringify({entries, skipped, layout, doubts})}\n`);
  const content = openContent(host.shipped)(settings.language, say);
  write(`${describeReading(words, withLetters(reading, content, say.lists), say.lists)}\n`);
};
