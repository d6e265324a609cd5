import fc from 'fast-check';
import {expect, test} from 'vitest';
import {encodeHandIn, findHandIns, keys, mostWords, tags} from '../../source/modes/lesson/code.ts';
import {digitsIn, seal, symbols} from '../../source/play/codes.ts';
import {playerNamed} from '../../source/progress/settings.ts';

const mark = (won, misses = 0, hints = 0) => ({won, misses, hints});
const ana = {
  name: 'Ana García',
  tag: 7,
  key: 123456,
  list: 'Week 3',
  marks: [mark(true, 2, 1), undefined, mark(false, 7)],
};
const code = encodeHandIn(ana);

test('a code of version 1 is read for ever', () => {
  expect(findHandIns('WK115VGWG8K8ME2GC724PP2DN34Z0DVM6003RJ00070HYD').found).toEqual([ana]);
});

test('any name, draw and marks come back', () => {
  const anyMark = fc
    .tuple(fc.boolean(), fc.nat(9), fc.nat(9))
    .map(([won, misses, hints]) => mark(won, misses, Math.min(hints, 9 - misses)));
  const handIns = fc.record({
    name: fc.string({unit: 'grapheme', maxLength: 30}).map(playerNamed).filter(Boolean),
    tag: fc.nat(tags - 1),
    key: fc.nat(keys - 1),
    draw: fc.option(fc.integer({min: 0, max: 2 ** 32 - 1}), {nil: undefined}),
    marks: fc.array(fc.option(anyMark, {nil: undefined}), {minLength: 1, maxLength: 40}),
  });
  const comesBack = (handIn) => {
    const written = encodeHandIn({...handIn, list: 'Week 3'});
    expect(written).toMatch(/^WK[0-9A-Z]+$/);
    expect(findHandIns(written)).toEqual({found: [{...handIn, list: expect.any(String)}], refused: []});
  };
  fc.assert(fc.property(handIns, comesBack), {seed: 1});
  comesBack({...ana, name: '漢'.repeat(80), marks: Array(mostWords).fill(mark(false, 0, 9))});
});

/** As costly as 20 words can be with seven lives. */
const hardWeek = [mark(false, 7), mark(true, 0, 6), ...Array(18).fill(mark(true, 3, 2))];

test.each([
  'Christopher Featherstone',
  'María José García-López',
  'Małgorzata Wiśniewska',
  'Александра Александрова',
  'Олександра Шевченко-Іщук',
  'Κωνσταντίνος Παπαδόπουλος',
  'ana maria dos santos',
  'JEAN-BAPTISTE MOREAU',
])('20 words are within 80 characters for %s', (name) => {
  const written = encodeHandIn({
    ...ana,
    name,
    key: keys - 1,
    list: 'Spelling, autumn term, week 12',
    marks: hardWeek,
  });
  expect(written.length).toBeLessThanOrEqual(80);
  expect(findHandIns(written).found).toMatchObject([{name, marks: hardWeek}]);
});

test("a list's name is cut in its middle, and a very long name makes a longer code", () => {
  const read = (name) =>
    findHandIns(encodeHandIn({...ana, name, list: 'Spelling for the autumn term, week 12', marks: hardWeek}))
      .found[0];
  expect(read('Ana').list).toMatch(/^Spelling.*…12$/);
  const name = 'Maria del Carmen Guadalupe de los Santos Fernandez de Cordoba';
  expect(read(name)).toMatchObject({name, list: 'Spelling for the autumn term, week 12'});
});

test.each([
  ['small letters', code.toLowerCase()],
  ['a quoted, wrapped mail', `> Miss, wk 3:\n> ${code.slice(0, 22)}\n> ${code.slice(22)}.\n> Thanks`],
  ['groups', code.match(/.{1,4}/g).join('- ')],
  ['bold, with hidden breaks', `*${[...code].join('\u200b')}*`],
  ['letters for digits', code.replaceAll('0', 'O').replaceAll('1', 'l')],
  ['no space around it', `here${code}0thanks${code}`],
])('is found with %s', (_, text) => {
  expect(findHandIns(text)).toEqual({found: [ana], refused: []});
});

test('any one wrong or missing character is refused', () => {
  for (let at = 2; at < code.length; at++)
    for (const symbol of ['', ...symbols.replace(code[at], '')]) {
      const typed = code.slice(0, at) + symbol + code.slice(at + 1);
      expect(findHandIns(typed)).toEqual({found: [], refused: [{code: typed, fault: 'mistyped'}]});
    }
});

test.for([4, 5, 8])('a code in groups of %i is found, or refused if it is mistyped', (size) => {
  const grouped = (text) => `Here: ${text.match(new RegExp(`.{1,${size}}`, 'g')).join(' ')}. Wk1 was hard`;
  const typo = code.slice(0, 12) + (code[12] === 'A' ? 'B' : 'A') + code.slice(13);
  expect(findHandIns(grouped(code))).toEqual({found: [ana], refused: []});
  expect(findHandIns(grouped(typo))).toMatchObject({found: [], refused: [{fault: 'mistyped'}]});
});

test('a later version is named as such', () => {
  expect(findHandIns(seal(digitsIn(code.slice(0, -4)).with(2, 2))).refused).toMatchObject([{fault: 'newer'}]);
});

test('a code with a good check and more in it than the game writes is refused', () => {
  const body = fc.array(fc.nat(31), {minLength: 992, maxLength: 992});
  const isRefused = (digits) => {
    const {found, refused} = findHandIns(seal([...digitsIn('WK1Z0'), ...digits]));
    expect([found, refused.length]).toEqual([[], 1]);
  };
  fc.assert(fc.property(body, isRefused), {seed: 1, numRuns: 20});
});
