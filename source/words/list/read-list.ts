import type {Entry} from '../../engine/entry.ts';
import {checkAnswer} from '../answer.ts';
import {tidy} from '../text.ts';
import {decodeText} from './decode.ts';
import {ListError} from './error.ts';

export type Reading = {entries: Entry[]; skipped: {line: number; reason: string}[]; notes: string[]};

export function readList(
  bytes: Uint8Array,
  _options: {answerColumn?: number; keepRepeats?: boolean} = {},
): Reading {
  const {text, encoding} = decodeText(bytes);
  const reading: Reading = {entries: [], skipped: [], notes: [`The text is ${encoding}.`]};
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() === '' || line.startsWith('answer\t')) continue;
    const [word = '', pos = '', clue = ''] = /^(\S+) (\S+) : (.*)/.exec(line)?.slice(1) ?? line.split('\t');
    const checked = checkAnswer(word);
    if ('reason' in checked) reading.skipped.push({line: index + 1, reason: checked.reason});
    else reading.entries.push({...checked, pos: tidy(pos) || null, clue: tidy(clue) || null, subject: null});
  }
  if (reading.entries.length === 0) throw new ListError('holds no words. Write one word on each line.');
  return reading;
}
