import type {Entry} from '../engine/entry.ts';
import type {ListMessages} from '../messages/en/lists.ts';
import {printable} from '../words/text.ts';
import type {Applied, Outcome, Skip} from './apply.ts';
import {excerpt} from './blocks.ts';
import {anyLanguage, type Layout, type ReadOptions, type TableLayout} from './layout.ts';
import type {Findings} from './read-list.ts';
import {ListError, worded} from './refusal.ts';

export type Reading = {
  readonly entries: Entry[];
  /** The lines that may hold a word but are not played, up to a limit. */
  readonly skipped: ReadonlyArray<{readonly line: number; readonly reason: string}>;
  readonly skippedCount: number;
  /** The tag of the language whose letters are played, and the one that the user or the file gave. */
  readonly language: string | null;
  readonly saidLanguage: string | null;
  readonly layout: Layout;
  readonly doubts: readonly string[];
  /** One line on how it was read. */
  readonly summary: string;
  readonly shown: Applied['shown'];
};

const maxDoubts: number = 12;

/** KDE writes "pt_BR" and "sr@latin". */
function tagOf(name: string = ''): string | null {
  const tag = name.trim().replace(/@.*/, '').replaceAll('_', '-');
  try {
    return /^[a-z]{2,3}(?:-|$)/i.test(tag) ? (Intl.getCanonicalLocales(tag)[0] ?? null) : null;
  } catch {
    return null;
  }
}

/** Why a row is not played, in words that follow its text. */
export function faultOf(outcome: Outcome, say: ListMessages): string {
  if ('first' in outcome) return say[outcome.why](outcome.first);
  return {...say.marks, ...say.skip, ...say.answerFaults}[outcome.why];
}

export function separatorName(separator: string, {layout}: ListMessages): string {
  const names: Readonly<Record<string, string>> = layout.separators;
  return Object.hasOwn(names, separator) ? `${names[separator]}` : `"${printable(separator)}"`;
}

/** The first of the tables whose rows the preview shows. */
export const shownTable = ({layout, shown}: Pick<Reading, 'layout' | 'shown'>): TableLayout | undefined =>
  layout.tables.find(({group}) => group === shown.group);

export function summaryOf(reading: Omit<Reading, 'summary'>, say: ListMessages): string {
  const {entries, skippedCount, language} = reading;
  const {columns = [], names = []} = shownTable(reading) ?? {};
  const labelOf = (index: number): string | number => excerpt(names[index] ?? '', 16) || index + 1;
  const [answer, clue] = [columns.indexOf('answer'), columns.indexOf('clue')];
  const isOneOfSeveral = columns.length > 1 && answer >= 0 && answer === columns.lastIndexOf('answer');
  return say.summary({
    words: entries.length,
    answers: isOneOfSeveral ? labelOf(answer) : undefined,
    clues: clue >= 0 && entries.some((entry) => entry.clue) ? labelOf(clue) : undefined,
    skipped: skippedCount,
    language,
  });
}

/** Puts findings into words. A file with no entry is refused, unless it is read for the preview. */
export function readingOf(findings: Findings, options: ReadOptions, say: ListMessages): Reading {
  const {entries, skips, skippedCount, layout, shown} = findings;
  const reasonOf = (skip: Skip): string =>
    say.reason(skip.text, faultOf(skip, say), skip.sheet && excerpt(skip.sheet));
  const skipped = skips.map((skip) => ({line: skip.line, reason: reasonOf(skip)}));
  if (entries.length === 0 && !options.show) {
    const [first] = skipped;
    throw first ? new ListError('nothingPlayable', first.line, first.reason) : new ListError('noWords');
  }
  const doubts = findings.doubts.slice(0, maxDoubts);
  const lost = skips.filter(({why}) => why !== 'repeat');
  if (lost[0]) doubts.push(['leftOut', lost[0].line, reasonOf(lost[0]), lost.length - 1]);
  const saidLanguage = options.letters ?? tagOf(findings.language);
  const reading = {
    entries,
    skipped,
    skippedCount,
    language: saidLanguage === anyLanguage ? null : saidLanguage,
    saidLanguage,
    layout,
    doubts: [...new Set(doubts.map((doubt) => worded(say.doubt, doubt)))],
    shown,
  };
  return {...reading, summary: summaryOf(reading, say)};
}
