import fc from 'fast-check';
import {expect, test} from 'vitest';
import {keysOf} from '../../source/engine/letters.ts';
import {ListError} from '../../source/lists/error.ts';
import {type Reading, readList} from '../../source/lists/read-list.ts';
import {describeReading} from '../../source/lists/report.ts';
import {lists} from '../../source/messages/en/lists.ts';
import {checkAnswer} from '../../source/words/answer.ts';
import {read} from './reading.ts';

const runs: fc.Parameters<unknown> = {seed: 7, numRuns: 400};
const unprintable: RegExp = /[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029]/u;
const pieces: string[] = [
  ...'\n\n\n\n\r\t,,;|"" :()#=\0\x07\x1b\x9b\u202e\u0301\u00ad猫😀',
  ...[
    'cat',
    'a small pet',
    'Word',
    'clue',
    'noun',
    ' Noun : ',
    ' - ',
    '1. ',
    'Week 1',
    'é',
    '\x1b[2J',
    '&#27;',
  ],
  ...[
    'sep=;\n',
    '#html:true\n',
    '#separator:tab\n',
    '#deck column:2\n',
    '<kvtml>',
    '<e><o>',
    '</o></e>',
    '</b>',
  ],
];
const listLike: fc.Arbitrary<Uint8Array> = fc
  .array(fc.constantFrom(...pieces), {maxLength: 60, size: 'max'})
  .map((parts) => new TextEncoder().encode(parts.join('')));

function attempt(bytes: Uint8Array, answerColumn?: number): Reading | ListError {
  try {
    return readList(bytes, {answerColumn});
  } catch (error) {
    if (error instanceof ListError) return error;
    throw error;
  }
}

test.each([
  ['any bytes', fc.uint8Array({maxLength: 60})],
  ['scraps of lists', listLike],
])('%s give winnable entries or a short error, all printable', (_name, files) => {
  const columns = fc.constantFrom(undefined, undefined, 1, 2);
  const property = fc.property(files, columns, (bytes, answerColumn) => {
    const result = attempt(bytes, answerColumn);
    if (result instanceof ListError) {
      expect(result.message.replace('\n', ' ')).not.toMatch(unprintable);
      return;
    }
    const {entries, skipped, notes} = result;
    expect(entries).not.toEqual([]);
    for (const {answer} of entries) {
      expect(checkAnswer(answer)).toEqual({answer});
      expect(keysOf(answer)).not.toEqual([]);
    }
    const fields = entries.flatMap((entry) => Object.values(entry));
    expect(fields).not.toContain('');
    const report = describeReading('\x1b[2J', result, lists).split('\n');
    expect([fields, skipped.map(({reason}) => reason), notes, report].join()).not.toMatch(unprintable);
  });
  fc.assert(property, runs);
});

const word: fc.Arbitrary<string> = fc.stringMatching(/^z[a-zéß]{2,8}$/);

test('a plain list comes back as it was written', () => {
  const lineEnd = fc.constantFrom('\n', '\r\n', '\r', '\n\n');
  const property = fc.property(fc.uniqueArray(word, {minLength: 1}), lineEnd, (words, end) => {
    expect(read(words.join(end)).entries.map(({answer}) => answer)).toEqual(words);
  });
  fc.assert(property, runs);
});

test('a quoted table comes back whatever its separator, column order and clues', () => {
  const clue = fc.stringMatching(/^[z"][a-z,;|":#]{0,9}( [a-z,;"]{1,5}){0,3}$/);
  const rows = fc.uniqueArray(fc.record({answer: word, clue, subject: word}), {
    minLength: 1,
    selector: ({answer}) => answer,
  });
  const order = fc.shuffledSubarray<'answer' | 'clue' | 'subject'>(['answer', 'clue', 'subject'], {
    minLength: 3,
  });
  const property = fc.property(rows, order, fc.constantFrom(...',;\t|'), (entries, names, separator) => {
    const lines = entries.map((entry) => names.map((name) => `"${entry[name].replaceAll('"', '""')}"`));
    const text = [names, ...lines].map((cells) => cells.join(separator)).join('\r\n');
    expect(read(text).entries).toEqual(entries.map((entry) => ({...entry, pos: null})));
  });
  fc.assert(property, runs);
});
