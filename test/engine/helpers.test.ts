import {describe, expect, test} from 'vitest';
import {alphabetOf} from '../../source/engine/alphabet.ts';
import {
  crossOut,
  maskWord,
  mkShadowString,
  printSpaced,
  revealLetter,
  uncover,
} from '../../source/engine/board.ts';
import {getDefinition, getPOS} from '../../source/engine/entry.ts';
import {keyOf, labelOf} from '../../source/engine/letters.ts';
import {getTries, printAttempts} from '../../source/engine/lives.ts';
import {getRandomWord, seededRandom} from '../../source/engine/random.ts';

describe("the course's helpers, on its own examples", () => {
  test('printSpaced', () => expect(printSpaced('wash')).toBe('w a s h'));
  test('mkShadowString', () => expect(['food', 'require'].map(mkShadowString)).toEqual(['____', '_______']));
  test('uncover', () => {
    expect(uncover('housepet', '________', 'e')).toBe('____e_e_');
    expect(uncover('hello', '_e___', 'l')).toBe('_ell_');
  });
  test('crossOut', () => {
    expect(crossOut('e', 'get')).toBe('g*t');
    expect(crossOut('g', 'Go get')).toBe('Go *et');
  });
  test('maskWord', () => expect(['game', 'R2-D2, go!'].map(maskWord)).toEqual(['____', '_2-_2, __!']));
  test('revealLetter', () => {
    expect(revealLetter('good', 'o', 'g___')).toEqual({found: true, current: 'goo_'});
    expect(revealLetter('good', 'x', 'g___')).toEqual({found: false, current: 'g___'});
  });
  test('getTries', () => expect([0, 1, 2].map(getTries)).toEqual([9, 7, 5]));
  test('printAttempts', () => expect(printAttempts(2, 1)).toBe('OOXXXXX'));
  test('getRandomWord', () => expect(getRandomWord([...Array(1466).keys()], seededRandom(17))).toBe(1063));
  test('getPOS and getDefinition', () => {
    const entries = [{answer: 'start', pos: 'Noun', clue: 'the beginning of anything'}];
    expect([getPOS('start', entries), getDefinition('start', entries)]).toEqual([
      'Noun',
      'the beginning of anything',
    ]);
    expect([getPOS('end', entries), getDefinition('end', entries)]).toEqual([null, null]);
  });
});

describe("glibc's rand", () => {
  test.for([
    [0, [1804289383, 846930886, 1681692777]],
    [1, [1804289383, 846930886, 1681692777]],
    [17, [1227918265, 3978157, 263514239]],
    [2147483647, [1065668062, 2142264300, 1066566375]],
    [-1, [254925627, 1205188300, 366127624]],
  ])('seed %i', ([seed, values]) => {
    expect(Array.from({length: 3}, seededRandom(seed))).toEqual(values);
  });

  // From a C program built against glibc 2.36.
  test.for([
    [42, [71876166, 708592740, 1483128881], 896784309],
    [-2147483648, [1336741213, 1210407648, 1447044896], 193932953],
    [-17, [831296745, 2048141029, 1784306161], 606875732],
    [123456789, [1965102536, 1639725855, 706684578], 643607403],
  ])('seed %i, to the thousandth value', ([seed, first, thousandth]) => {
    const values = Array.from({length: 1000}, seededRandom(seed));
    expect([values.slice(0, 3), values[999]]).toEqual([first, thousandth]);
  });
});

describe('letters', () => {
  test.for([
    ['E', 'e'],
    ['é', 'e'],
    ['e\u0300', 'e'],
    ['İ', 'i'],
    ['ß', 'ß'],
    ['ẞ', 'ß'],
    ['Ø', 'ø'],
    ['ς', 'σ'],
    ['Ά', 'α'],
    ['Й', 'й'],
    ['и\u0306', 'й'],
    ['7', null],
    ['’', null],
    ['日', null],
    ['', null],
  ])('the key of %s is %s', ([character, key]) => expect(keyOf(character)).toBe(key));

  test('a label is the capital, unless that would be another letter', () => {
    expect(['a', 'ø', 'ß', 'ı'].map((key) => labelOf(key))).toEqual(['A', 'Ø', 'ß', 'ı']);
  });

  test('a pad holds whole alphabets, and the extra letters of the whole list', () => {
    expect(alphabetOf(['café', 'Straße', 'øl'])).toBe('abcdefghijklmnopqrstuvwxyzßø');
    expect(alphabetOf(['γάτα'])).toBe('αβγδεζηθικλμνξοπρστυφχψω');
    expect(alphabetOf(['ёж'])).toBe('абвгдежзийклмнопрстуфхцчшщъыьэюяё');
  });
});
