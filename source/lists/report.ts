import type {Entry} from '../engine/entry.ts';
import type {ListMessages} from '../messages/en/lists.ts';
import {count, printable, shorten} from '../words/text.ts';
import type {Reading} from './read-list.ts';

const shownSubjects: number = 30;
const shownSkips: number = 1000;

function describeEntry({answer, pos, clue, subject}: Entry): string[] {
  const details = Object.entries({'part of speech': pos, clue, subject});
  return [
    `  ${answer}`,
    ...details.flatMap(([label, text]) => (text === null ? [] : `      ${label}: ${shorten(text, 66)}`)),
  ];
}

function describeSubjects(entries: readonly Entry[]): string[] {
  const sizes = new Map<string, number>();
  for (const {subject} of entries) if (subject !== null) sizes.set(subject, (sizes.get(subject) ?? 0) + 1);
  const lines = [...sizes].slice(0, shownSubjects).map(([subject, size]) => `  ${subject} (${size})`);
  if (sizes.size > shownSubjects) lines.push(`  and ${sizes.size - shownSubjects} more`);
  return sizes.size > 0 ? ['', `${count(sizes.size, 'subject')}:`, ...lines] : [];
}

function describeSkipped({skipped}: Reading): string[] {
  if (skipped.length === 0) return ['Nothing was skipped.'];
  const lines = skipped.slice(0, shownSkips).map(({line, reason}) => `  line ${line}: ${reason}`);
  if (skipped.length > shownSkips)
    lines.push(`  and ${skipped.length - shownSkips} more, which --json lists`);
  return ['Skipped:', ...lines];
}

/** What `check` tells a person, with no final line end. */
export function describeReading(name: string, reading: Reading, _say: ListMessages): string {
  const {entries, skipped, notes} = reading;
  const clues = entries.reduce((sum, {clue}) => sum + (clue === null ? 0 : 1), 0);
  // The ends of a list are where a title or a footer would be mistaken for a word.
  const samples = entries.length > 5 ? [...entries.slice(0, 4), ...entries.slice(-1)] : entries;
  return [
    `${printable(name)}: ${count(entries.length, 'word')} to play, ${clues} with a clue, ${skipped.length} skipped.`,
    '',
    'How it was read:',
    ...notes.map((note) => `  ${note}`),
    ...describeSubjects(entries),
    '',
    samples === entries ? 'The words:' : 'The first four words and the last:',
    ...samples.flatMap(describeEntry),
    '',
    ...describeSkipped(reading),
  ].join('\n');
}
