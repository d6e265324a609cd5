import type {Entry} from '../engine/entry.ts';
import type {ListMessages} from '../messages/en/lists.ts';
import {checkAnswer} from '../words/answer.ts';
import {shorten, tidy} from '../words/text.ts';
import {excerpt} from './rows.ts';

export type Reading = {
  entries: Entry[];
  /** The lines that are not played, up to a limit. */
  skipped: {line: number; reason: string}[];
  skippedCount: number;
  /** What is sure about how the file was read. */
  notes: readonly string[];
  /** A sentence for each guess that dropped, merged or promoted lines, or assumed an encoding. */
  guesses: readonly string[];
  /** The BCP 47 tag of the answers' language, where the file names it. */
  language: string | null;
  /** A label for each column that `answerColumn` can choose. */
  columns: readonly string[];
  /** From 1. */
  answerColumn: number;
  hasHeader: boolean;
};

export type Fields = {
  answer: string;
  pos?: string;
  clue?: string;
  subject?: string;
};
/** Sentences, each with the first of the lines that it is about. */
type Remarks = Map<string, {lines: number[]; total: number}>;

const maxLengths = {pos: 40, clue: 400, subject: 60} as const;
// Past this many, skipped lines are only counted, so that a huge file of rubbish stays cheap.
const maxSkipped: number = 200_000;
const namedLines: number = 5;
// Persian words and many emoji are spelt with joiners, which `tidy` removes as invisible.
const joiner: RegExp = /(?<=[^\0-\u05ff\s\p{C}])((?:\ufe0f)?(?:\u200c|\u200d))(?=[^\0-\u05ff\s\p{C}\p{M}])/u;

function tidyClue(text: string): string {
  if (!/[\u200c\u200d]/.test(text)) return tidy(text);
  return text
    .split(joiner)
    .map((part, index) => (index % 2 === 1 ? part : tidy(part)))
    .join('');
}

function remark(remarks: Remarks, sentence: string, line: number | undefined): void {
  const known = remarks.get(sentence) ?? {lines: [], total: 0};
  if (line !== undefined && known.total++ < namedLines) known.lines.push(line);
  remarks.set(sentence, known);
}

/** Gathers the entries of one file, with an account of everything in it that is not played. */
export class Collector {
  /** The sheet being read, as each sheet numbers its rows from 1. */
  sheet: string | undefined;
  private language: string | null = null;
  private readonly entries: Entry[] = [];
  private readonly skipped: Reading['skipped'] = [];
  private skippedCount: number = 0;
  private readonly notes: Remarks = new Map();
  private readonly guesses: Remarks = new Map();
  private readonly firstLines: Map<string, number> = new Map();
  /** A lone heading is only a title, so the entries under the first get it as their subject once a second is seen. */
  private firstSection: {name: string; places: number[]} | undefined;
  private hasSections: boolean = false;

  constructor(
    private readonly say: ListMessages,
    private readonly keepRepeats: boolean = false,
  ) {}

  /** Lines that share a sentence are listed after it. */
  note(sentence: string, line?: number): void {
    remark(this.notes, sentence, line);
  }

  guess(sentence: string, line?: number): void {
    remark(this.guesses, sentence, line);
  }

  /** Keeps the first name that is a language tag. KDE writes "pt_BR" and "sr@latin". */
  setLanguage(name: string | undefined): void {
    if (this.language !== null || !name || !/^[a-z]{2,3}(?:[-_@]|$)/i.test(name.trim())) return;
    try {
      this.language =
        Intl.getCanonicalLocales(name.trim().replace(/@.*/, '').replaceAll('_', '-'))[0] ?? null;
    } catch {
      // The list plays as one that names no language.
    }
  }

  skip(line: number, text: string, fault: string): void {
    if (this.skippedCount++ >= maxSkipped) return;
    const reason = this.say.skip.reason(excerpt(text), fault);
    const {sheet} = this;
    this.skipped.push({line, reason: sheet ? this.say.skip.inSheet(reason, excerpt(sheet)) : reason});
  }

  /**
   * Adds an entry, cell for cell, unless nobody could win it or it came before.
   * The heading or sheet above it is its subject only if the file has several.
   */
  add(line: number, fields: Fields, heading?: string): void {
    const checked = checkAnswer(fields.answer);
    if ('fault' in checked) {
      this.skip(line, fields.answer, this.say.answerFaults[checked.fault]);
      return;
    }
    const {answer} = checked;
    const named = this.detail(line, fields.subject, 'subject');
    const section = named === null ? this.detail(line, heading, 'subject') : null;
    if (section !== null) this.firstSection ??= {name: section, places: []};
    const waits = section === this.firstSection?.name;
    const subject = named ?? (waits ? null : section);
    // A word may well belong to two subjects.
    const key = (subject === null ? answer : `${answer}\t${subject}`).toLowerCase();
    const first = this.firstLines.get(key);
    if (first !== undefined) {
      this.skip(line, answer, this.say.skip.repeat(first));
      return;
    }
    if (!this.keepRepeats) this.firstLines.set(key, line);
    if (waits) this.firstSection?.places.push(this.entries.length);
    else if (section !== null) this.hasSections = true;
    const pos = this.detail(line, fields.pos, 'pos');
    this.entries.push({answer, pos, clue: this.detail(line, fields.clue, 'clue'), subject});
  }

  finish(): Omit<Reading, 'columns' | 'answerColumn' | 'hasHeader'> {
    const {entries, firstSection, skippedCount, language, say} = this;
    if (this.hasSections && firstSection !== undefined) {
      for (const place of firstSection.places) {
        entries[place] = {...(entries[place] as Entry), subject: firstSection.name};
      }
    }
    const sentences = (remarks: Remarks): string[] =>
      [...remarks].map(([text, {lines, total}]) => (total === 0 ? text : say.onLines(text, lines, total)));
    // An adapter skips its lines before the reader of rows does.
    const skipped = this.sheet ? this.skipped : this.skipped.sort((a, b) => a.line - b.line);
    const [notes, guesses] = [sentences(this.notes), sentences(this.guesses)];
    return {entries, skipped, skippedCount, notes, guesses, language};
  }

  private detail(line: number, raw: string | undefined, name: keyof typeof maxLengths): string | null {
    if (!raw) return null;
    const length = maxLengths[name];
    const text = (name === 'clue' ? tidyClue : tidy)(raw.trim().slice(0, length * 10));
    if (text.length > length) this.note(this.say.note.cutShort[name](length), line);
    // A dash is how people leave a cell empty.
    return /^[-–—]?$/.test(text) ? null : shorten(text, length);
  }
}
