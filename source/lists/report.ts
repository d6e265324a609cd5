import type {Entry} from '../engine/entry.ts';
import type {ListMessages} from '../messages/en/lists.ts';
import {printable, shorten} from '../words/text.ts';
import type {Reading} from './collector.ts';

type Say = ListMessages['report'];

const shownSubjects: number = 30;
const shownSkips: number = 1000;

function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ['', title, ...lines.map((line) => `  ${line}`)];
}

function describeEntry(entry: Entry, say: Say): string[] {
  const details = (['pos', 'clue', 'subject'] as const).flatMap((name) => {
    const text = entry[name];
    return text === null ? [] : `    ${say.details[name](shorten(text, 66))}`;
  });
  return [entry.answer, ...details];
}

function describeSubjects(entries: readonly Entry[], say: Say): string[] {
  const sizes = new Map<string, number>();
  for (const {subject} of entries) if (subject !== null) sizes.set(subject, (sizes.get(subject) ?? 0) + 1);
  const lines = [...sizes].slice(0, shownSubjects).map(([subject, size]) => `${subject} (${size})`);
  if (sizes.size > shownSubjects) lines.push(say.more(sizes.size - shownSubjects));
  return section(say.subjects(sizes.size), lines);
}

function describeSkipped({skipped, skippedCount}: Reading, say: Say): string[] {
  if (skippedCount === 0) return ['', say.nothingSkipped];
  const lines = skipped.slice(0, shownSkips).map(({line, reason}) => say.skippedLine(line, reason));
  if (skippedCount > shownSkips) lines.push(say.moreSkipped(skippedCount - shownSkips, skipped.length));
  return section(say.skipped, lines);
}

/** What `check` tells a person, with no final line end. */
export function describeReading(path: string, reading: Reading, {report: say}: ListMessages): string {
  const {entries, skippedCount, notes, guesses} = reading;
  const clues = entries.reduce((sum, {clue}) => sum + (clue === null ? 0 : 1), 0);
  // The ends of a list are where a title or a footer would be mistaken for a word.
  const samples = entries.length > 5 ? [...entries.slice(0, 4), ...entries.slice(-1)] : entries;
  return [
    say.summary(printable(path), entries.length, clues, skippedCount),
    ...section(say.notes, notes),
    ...section(say.guesses, guesses),
    ...describeSubjects(entries, say),
    ...section(
      samples === entries ? say.allWords : say.someWords,
      samples.flatMap((entry) => describeEntry(entry, say)),
    ),
    ...describeSkipped(reading, say),
  ].join('\n');
}
