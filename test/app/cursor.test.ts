import {expect, test} from 'vitest';
import {padColumnsOf} from '../../source/app/cursor.ts';
import {lettersOf} from '../../source/engine/alphabet.ts';

test.each([
  ['en', 'a', 13],
  ['es', 'a', 9],
  ['el', 'α', 12],
  ['uk', 'я', 11],
])('the pad for %s has even rows', (language, word, columns) => {
  expect(padColumnsOf(lettersOf([word], language).alphabet)).toBe(columns);
});
