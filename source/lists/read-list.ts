import {withoutEscapes} from '../words/text.ts';
import {Collector, type Reading} from './collector.ts';
import {decodeText} from './decode.ts';
import {readDirectives} from './directives.ts';
import {ListError} from './error.ts';
import {readKvtml} from './kvtml.ts';
import {findLayout} from './layout.ts';
import {makePlan} from './plan.ts';
import {readRows} from './read-rows.ts';
import {findRunOn, readRunOn} from './run-on.ts';
import {markHeadings} from './sections.ts';
import {unfold} from './unfold.ts';

export type {Reading};
export type ReadOptions = {
  /** Which column holds the answers, from 1. */
  answerColumn?: number;
  /** Takes each whole line as an answer. */
  onePerLine?: boolean;
  encoding?: string;
  /** Says that the first row is, or is not, a header. */
  header?: boolean;
  /** Keeps every line's entry, for a game that picks by position in the file. */
  keepRepeats?: boolean;
};

/** Escapes go before any splitting, as they hold semicolons; so do the marks left by joining files. */
function normalise(text: string): string {
  return withoutEscapes(text)
    .replace(/\r\r?\n|[\r\v\x85\u2028\u2029]/g, '\n')
    .replace(/[\ufeff\u200b\x1a]/g, '')
    .replaceAll('\xa0', ' ');
}

function refuseOtherFormats(start: string): void {
  if (/^<(?:\?xml|!doctype|html|table|\w+>\s*<)/i.test(start)) {
    throw new ListError(
      'is a web page or XML, but not kvtml. Copy its words into a text file, or save as CSV.',
    );
  }
  if (/^(?:\[\s*(?:"[^"]*"\s*[,\]]|[{[])|\{\s*"[^"]*"\s*:)/.test(start)) {
    throw new ListError('is JSON, not a word list. Write one word on each line, or save as CSV.');
  }
}

function readText(whole: string, answerColumn: number | undefined, collector: Collector): void {
  const start = whole.slice(0, 4000).trimStart();
  if (start.startsWith('<') && start.includes('<kvtml')) {
    readKvtml(whole, answerColumn ?? 1, collector);
    return;
  }
  refuseOtherFormats(start);
  const {directives, text: rest} = readDirectives(whole);
  const text = directives.delimiter === undefined ? markHeadings(unfold(rest, collector)) : rest;
  const layout = findLayout(text, directives, answerColumn);
  const settled =
    answerColumn !== undefined || directives.delimiter !== undefined || layout.kind === 'course';
  const runOn = settled ? undefined : findRunOn(text, layout.delimiter);
  if (runOn !== undefined) readRunOn(text, runOn, collector);
  else readRows(text, makePlan(text, layout, directives, answerColumn, collector), directives, collector);
}

/** Reads a word list of any kind. Whatever it does not play is in `skipped` or named in `notes`. */
export function readList(bytes: Uint8Array, {answerColumn, keepRepeats}: ReadOptions = {}): Reading {
  if (answerColumn !== undefined && !(Number.isInteger(answerColumn) && answerColumn >= 1)) {
    throw new ListError(`has no column ${answerColumn}. --answer-column counts from 1.`);
  }
  const {text, encoding} = decodeText(bytes);
  const collector = new Collector(keepRepeats);
  collector.note(`The text is ${encoding}.`);
  readText(normalise(text), answerColumn, collector);
  const reading = collector.finish();
  if (reading.entries.length > 0) return reading;
  const [first] = reading.skipped;
  if (first === undefined) throw new ListError('holds no words. Write one word on each line.');
  throw new ListError(
    `holds no words that can be played: on line ${first.line}, ${first.reason}.\n` +
      'Write one word on each line, or use --answer-column N.',
  );
}
