import {playableLanguage} from '../engine/alphabet.ts';
import type {ListMessages} from '../messages/en/lists.ts';
import {languageOfList, type Samples} from '../words/list-language.ts';
import {printable} from '../words/text.ts';
import type {Outcome, Skip} from './apply.ts';
import {excerpt} from './blocks.ts';
import {anyLanguage, type ReadOptions, type TableLayout} from './layout.ts';
import type {Findings} from './read-list.ts';
import {ListError, worded} from './refusal.ts';

export type Reading = Pick<Findings, 'entries' | 'skippedCount' | 'layout' | 'shown'> & {
  /** The lines that may hold a word but are not played, up to a limit. */
  readonly skipped: ReadonlyArray<{readonly line: number; readonly reason: string}>;
  /** The tag of the language whose letters are played, and the one that the user or the file gave. */
  readonly language: string | null;
  readonly saidLanguage: string | null;
  readonly doubts: readonly string[];
  /** One line on how it was read. */
  readonly summary: string;
};

const maxDoubts: number = 12;
const judgedAnswers: number = 2000;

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

function summaryOf(reading: Omit<Reading, 'summary'>, say: ListMessages): string {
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
  const reasonOf = (skip: Skip): string => say.reason(skip.text, faultOf(skip, say), skip.sheet);
  const skipped = skips.map((skip) => ({line: skip.line, reason: reasonOf(skip)}));
  const [first] = skipped;
  if (entries.length === 0 && !options.show)
    throw first ? new ListError('nothingPlayable', first.line, first.reason) : new ListError('noWords');
  const doubts = findings.doubts.slice(0, maxDoubts);
  const lost = skips.filter(({why}) => why !== 'repeat');
  if (lost[0]) doubts.push(['leftOut', lost[0].line, reasonOf(lost[0]), lost.length - 1]);
  // KDE writes "sr@latin".
  const tag = findings.language?.trim().replace(/@.*/, '') ?? '';
  const saidLanguage = options.letters ?? (tag === anyLanguage ? tag : (playableLanguage(tag) ?? null));
  const language = saidLanguage === anyLanguage ? null : saidLanguage;
  const sentences = [...new Set(doubts.map((doubt) => worded(say.doubt, doubt)))];
  const reading = {entries, skipped, skippedCount, language, saidLanguage, layout, doubts: sentences, shown};
  return {...reading, summary: summaryOf(reading, say)};
}

/** Settles a list's letters: those that the user or the file names, or else those that its words and header suggest. */
export function withLetters(reading: Reading, samples: Samples, say: ListMessages): Reading {
  const {entries, saidLanguage} = reading;
  if (saidLanguage !== null) return reading;
  const step = Math.ceil(entries.length / judgedAnswers);
  const answers = entries.filter((_, index) => index % step === 0).map(({answer}) => answer);
  const table = shownTable(reading);
  const header = table?.names[table.columns.indexOf('answer')];
  const language = languageOfList(answers, header, samples) ?? null;
  return {...reading, language, summary: summaryOf({...reading, language}, say)};
}
