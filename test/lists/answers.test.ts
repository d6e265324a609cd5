import {expect, test} from 'vitest';
import {lists} from '../../source/messages/en/lists.ts';
import {checkAnswer} from '../../source/words/answer.ts';
import {blankAnswer} from '../../source/words/clue.ts';
import {printable} from '../../source/words/text.ts';
import {brief, read} from './reading.ts';

test.each([
  ['\x1b[1;31mred\x1b[0m', 'red'],
  ['\x1b]0;title\x07cat', 'cat'],
  ['\x1b]8;;link\x1b\\cat', 'cat'],
  ['\x9b2Jcat\x1bc', 'cat'],
  ['c\0a\x08t\x7f\x1b', 'cat'],
  ['\u202ecat\u200b\u00ad\ufe0f', 'cat'],
  ['red\tfox\nden', 'red fox den'],
  ['café Ω ’', 'café Ω ’'],
])('printable(%j)', async (text, shown) => {
  expect(printable(text)).toBe(shown);
});

test('the semicolons in a colour code do not make columns', async () => {
  expect(brief(await read('\x1b[1;31mcat\x1b[0m\n\x1b[1;32mdog\x1b[0m'))).toEqual(['cat', 'dog']);
});

test.each([
  ['  red \xa0 fox ', 'red fox'],
  ['cafe\u0301', 'café'],
  ['ｃａｔ ﬁsh', 'cat fish'],
  ['\u0301cat', 'cat'],
  ...['o’clock', 'Straße', 'cœur', 'λέξη', 'ёж', 'Hawaiʻi', 'R2-D2', 'é'.repeat(80)].map((text) => [
    text,
    text,
  ]),
])('%j is the answer %j', async (text, answer) => {
  expect(checkAnswer(text)).toEqual({answer});
});

test.each([
  [' ', 'empty'],
  ['1 + 2', 'without a letter'],
  ['cat 猫', 'not Latin, Greek or Cyrillic'],
  ['a'.repeat(81), 'longer than 80'],
  ['caf\ufffd', 'could not be read'],
  ['cafÃ©', 'could not be read'],
])('%j is no answer', async (text, reason) => {
  expect(lists.answerFaults[checkAnswer(text).fault]).toContain(reason);
});

test.each([
  ['cat', "A Cat, two cats, the cat's toy", "A ___, two ___, the ___'s toy"],
  ['cat', 'education to cater for cattle', 'education to cater for cattle'],
  ['café', 'a CAFE or cafe\u0301s', 'a ___ or ___'],
  ['berry', 'two berries', 'two ___'],
  ['hotel', 'Hôtel!', null],
  ['wolves', 'wolves howl', '___ howl'],
  ['boxes', 'more than one box', 'more than one ___'],
  ['run', 'a running race', 'a ___ race'],
  ['bake', 'a baker is baking', 'a ___ is ___'],
  ['The Lion King', 'the lion king: the king of lions', '___: the ___ of ___'],
  ['wi-fi', 'Wi-Fi or wifi', '___ or ___'],
  ['ox', 'an ox in a box', 'an ___ in a box'],
  ['C++', 'C++ (or C)', '___++ (or ___)'],
  ['Λόγος', 'Ο ΛΟΓΟΣ', 'Ο ___'],
])('%j is blanked in %j', async (answer, clue, shown) => {
  expect(blankAnswer(clue, answer)).toBe(shown);
});
