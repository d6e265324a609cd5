import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {bareEntry} from '../../source/engine/entry.ts';
import {decodeChallenge, encodeChallenge} from '../../source/modes/challenge/code.ts';
import {seal} from '../../source/play/codes.ts';
import {secretEntry} from '../../source/play/secret.ts';
import {checkAnswer} from '../../source/words/answer.ts';

const symbols = [...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'];

const codeOf = (answer, clue = null, language = 'en') =>
  encodeChallenge({language, entry: {...bareEntry(answer), clue}});

const challenges = fc.record({
  language: fc.constantFrom('en', 'es', 'fr', 'de'),
  entry: fc
    .tuple(
      fc.stringMatching(/^[a-zñßя][a-zA-Zéœλ0-9 '-]{0,60}$/),
      fc.string({unit: 'grapheme', maxLength: 40}),
    )
    .map(([answer, clue]) => secretEntry(checkAnswer(answer).answer, clue)),
});

const sent = readFileSync(new URL('../fixtures/challenge-codes-v1.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(sent)('the version 1 code for $answer still decodes', ({code, language, answer, clue}) => {
  expect(decodeChallenge(code)).toEqual({language, entry: {...bareEntry(answer), clue}});
});

test('a code is a letter, then letters and digits, and gives back what went in', () => {
  fc.assert(
    fc.property(challenges, (challenge) => {
      const code = encodeChallenge(challenge);
      expect(code).toMatch(/^K[0-9A-Z]+$/);
      expect(decodeChallenge(code)).toEqual(challenge);
    }),
  );
});

function slipsOf(code) {
  return [...code].flatMap((own, at) => [
    code.slice(0, at) + code.slice(at + 1),
    code.slice(0, at) + own + code.slice(at),
    ...[...symbols, '*', 'Ж'].map((other) => code.slice(0, at) + other + code.slice(at + 1)),
    ...[...code.slice(0, at)].map((other, place) => [...code].with(at, other).with(place, own).join('')),
  ]);
}

test('every mistyped, dropped, doubled or swapped character is refused', () => {
  fc.assert(
    fc.property(challenges, (challenge) => {
      const code = encodeChallenge(challenge);
      const missed = slipsOf(code).filter(
        (slip) => slip !== code && decodeChallenge(slip).fault !== 'mistyped',
      );
      expect(missed).toEqual([]);
    }),
    {numRuns: 5},
  );
});

test.each(['', '0000', 'K', 'banana'])('"%s" is no code', (text) => {
  expect(decodeChallenge(text)).toEqual({fault: 'mistyped'});
});

test.each([
  ['small letters', (code) => code.toLowerCase()],
  ['line breaks and spaces', (code) => code.replace(/.{7}/g, '$&\r\n \u00a0\u200b')],
  ['dashes', (code) => code.replace(/.{5}/g, '$&–\u00ad-')],
  ['quotes, markup and punctuation', (code) => `“*\`${code}\`*”!… 🐙`],
  [
    'O for 0, l for 1 and u for V',
    (code) => code.replaceAll('0', 'O').replaceAll('1', 'l').replaceAll('V', 'u'),
  ],
  ['Cyrillic and Greek twins', (code) => code.replaceAll('K', 'К').replaceAll('E', 'е').replaceAll('N', 'Ν')],
  [
    'full-width forms',
    (code) => code.replace(/./g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0)),
  ],
])('a code survives %s', (_, mangle) => {
  for (const {code, answer} of sent) expect(decodeChallenge(mangle(code)).entry.answer).toBe(answer);
});

test('a whole code of another version is told from a mistyped one', () => {
  expect(decodeChallenge(seal([symbols.indexOf('M'), 1, 2, 3, 4, 5]))).toEqual({fault: 'newer'});
});

test('words that start alike, or repeat a letter, show no pattern', () => {
  const starts = ['lighthouse', 'lighthouses', 'lightning'].map((word) => codeOf(word).slice(4, 12));
  expect(new Set(starts).size).toBe(3);
  expect(codeOf('aaaaaaaaaaaa')).not.toMatch(/(.)\1{3}/);
  expect(codeOf('banana')).toHaveLength(18);
});

test('the text of a code is cleaned like a list', () => {
  const {entry} = decodeChallenge(codeOf('\x1b[31mｃat\u202e', `\x1b]0;title\x07a  pet ${'x'.repeat(500)}`));
  expect(entry.answer).toBe('cat');
  expect(entry.clue).toBe(`a pet ${'x'.repeat(133)}…`);
  for (const code of [codeOf('1234'), codeOf('a'.repeat(81)), codeOf('猫'), codeOf('cat', null, '!')])
    expect(decodeChallenge(code)).toEqual({fault: 'unplayable'});
});
