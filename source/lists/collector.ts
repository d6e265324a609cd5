import type {Entry} from '../engine/entry.ts';
import {checkAnswer} from '../words/answer.ts';
import {count, shorten, tidy} from '../words/text.ts';
import {listOf, quote} from './wording.ts';

export type Reading = {
  entries: Entry[];
  /** The first of the lines that are not played. */
  skipped: {line: number; reason: string}[];
  skippedCount: number;
  /** How the file was read. */
  notes: string[];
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
export type Fields = {answer: string; pos?: string; clue?: string; subject?: string};

const details = {
  pos: {length: 40, label: 'Parts of speech'},
  clue: {length: 400, label: 'Clues'},
  subject: {length: 60, label: 'Subjects'},
} as const;
// Past this many, skipped lines are only counted, so that a huge file of rubbish stays cheap.
const maxSkipped: number = 200_000;
const namedLines: number = 5;

/** Gathers the entries of one file, with an account of everything in it that is not played. */
export class Collector {
  private readonly reading: Reading = {
    entries: [],
    skipped: [],
    skippedCount: 0,
    notes: [],
    guesses: [],
    language: null,
    columns: [],
    answerColumn: 1,
    hasHeader: false,
  };
  private readonly firstLines: Map<string, number> = new Map();
  private readonly remarks: Map<string, {lines: number[]; total: number}> = new Map();
  private readonly tinyTexts: Set<string> = new Set();
  private readonly keepRepeats: boolean;
  private unlisted: number = 0;

  constructor(keepRepeats: boolean = false) {
    this.keepRepeats = keepRepeats;
  }

  note(sentence: string): void {
    this.reading.notes.push(sentence);
  }

  /** Lines that share a remark end up in one note. */
  remark(line: number, remark: string): void {
    const known = this.remarks.get(remark) ?? {lines: [], total: 0};
    if (known.total++ < namedLines) known.lines.push(line);
    this.remarks.set(remark, known);
  }

  skip(line: number, text: string, fault: string): void {
    if (this.reading.skipped.length >= maxSkipped) this.unlisted++;
    else this.reading.skipped.push({line, reason: `${quote(text)} ${fault}`});
  }

  /** Counts a tiny text that came before as skipped, once there is no room to say why. Millions can fit in a file. */
  dropsRepeat(text: string): boolean {
    if (this.unlisted === 0 || this.keepRepeats || text.length > 8) return false;
    // An open quote may take in the lines below it.
    if (text.includes('"') && text.split('"').length % 2 === 0) return false;
    const seen = this.tinyTexts.has(text);
    if (seen) this.unlisted++;
    else this.tinyTexts.add(text);
    return seen;
  }

  add(line: number, fields: Fields): void {
    const checked = checkAnswer(fields.answer);
    if ('reason' in checked) {
      this.skip(line, fields.answer, `is ${checked.reason}`);
      return;
    }
    const {answer} = checked;
    const subject = this.detail(line, fields, 'subject');
    if (!this.keepRepeats) {
      // A word may well belong to two subjects.
      const key = (subject === null ? answer : `${answer}\t${subject}`).toLowerCase();
      const first = this.firstLines.get(key);
      if (first !== undefined) {
        this.skip(line, answer, `is already on line ${first}`);
        return;
      }
      this.firstLines.set(key, line);
    }
    const pos = this.detail(line, fields, 'pos');
    this.reading.entries.push({answer, pos, clue: this.detail(line, fields, 'clue'), subject});
  }

  finish(): Reading {
    for (const [remark, {lines, total}] of this.remarks) {
      const more = total > lines.length ? [`${total - lines.length} more`] : [];
      this.note(`${remark}: ${total > 1 ? 'lines' : 'line'} ${listOf([...lines, ...more])}.`);
    }
    if (this.unlisted > 0) this.note(`Skipped, but too many to list: ${count(this.unlisted, 'more line')}.`);
    return {...this.reading, skippedCount: this.reading.skipped.length + this.unlisted};
  }

  private detail(line: number, fields: Fields, name: keyof typeof details): string | null {
    const raw = fields[name]?.trim();
    if (!raw) return null;
    const {length, label} = details[name];
    const text = tidy(raw.slice(0, length * 10));
    if (text.length > length || raw.length > length * 10) {
      this.remark(line, `${label} over ${length} characters are cut short`);
    }
    // A dash is how people leave a cell empty.
    return /^[-–—]?$/.test(text) ? null : shorten(text, length);
  }
}
