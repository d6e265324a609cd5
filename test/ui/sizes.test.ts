import fc from 'fast-check';
import stringWidth from 'string-width';
import {expect, test} from 'vitest';
import {menuOf} from '../../source/app/menus.ts';
import {labelOf} from '../../source/engine/letters.ts';
import {lifeBar} from '../../source/engine/lives.ts';
import {viewOf} from '../../source/engine/view.ts';
import {densityOf} from '../../source/ui/density.ts';
import {setLarge} from '../../source/ui/large-letters.ts';
import {padShape} from '../../source/ui/pad-shape.ts';
import {slotsOf} from '../../source/ui/slots.ts';
import {chunked} from '../../source/ui/text.ts';
import {gallery} from '../scene/shipped.ts';
import {launch, playing} from '../support/player.ts';
import {frameOf} from '../support/screens.tsx';
import {banana, roundOn, shipped} from '../support/words.ts';

const size = fc.oneof(
  fc.tuple(fc.integer({min: 1, max: 200}), fc.integer({min: 1, max: 70})),
  fc.tuple(fc.integer({min: 38, max: 84}), fc.integer({min: 11, max: 26})),
  fc.constantFrom([1, 1], [40, 12], [40, 12], [80, 24]),
);
const awkward = [
  banana,
  {...banana, answer: 'x'.repeat(80), clue: 'a very long clue '.repeat(23)},
  {...banana, answer: `${'abcdefghijklmnopqrst '.repeat(3)}Mr. R2-D2`, clue: '日本語のヒント'.repeat(12)},
  {...banana, answer: 'γάτα ёж Straße'},
];
const alphabet = [...'zqxjvkwyfg'].join(' ');
const visits = {
  intro: (player) => player,
  subjects: (player) => player.press('enter up'),
  difficulty: (player) => player.press('enter enter'),
  help: (player) => player.press('?'),
  menu: (player) => player.choose('Settings'),
  question: (player) => player.choose('Settings', 'Player', 'A new name'),
  stats: async (player) =>
    (await player.press('enter enter enter escape down enter')).choose('Home', 'Stats'),
  review: async (player) =>
    (await player.choose('Play', 'Dictionary', 'Sly')).press(
      `e a ${alphabet} b c d h i l m n o p r s t u tab`,
    ),
};
const stateOn = async (entry, keys) => (await playing([...roundOn([entry]), '--seed', '1'], keys)).state;
const squeezed = (text) => text.replace(/\s/g, '');
const hasLargeLetters = (view, [columns, rows]) =>
  setLarge(slotsOf(view, '_'), view.alphabet, densityOf(columns, rows), gallery) !== null;

async function fitting(state, [columns, rows]) {
  const frame = await frameOf(state, columns, rows);
  expect(frame.split('\n').length).toBeLessThanOrEqual(rows);
  expect(Math.max(...frame.split('\n').map((line) => stringWidth(line)))).toBeLessThanOrEqual(columns);
  if (columns >= 40 && rows >= 12) return frame;
  expect(squeezed(frame)).toMatch(columns >= 16 ? /^Needsmoreroom/ : /^N/);
  return null;
}

test.for(Object.keys(visits))('%s fits any window, with its help line and its cursor', async (name) => {
  const {state} = await visits[name](await launch(['--seed', '1']));
  expect(state.screen.name).toBe(name);
  const property = fc.asyncProperty(size, async (window) => {
    const frame = await fitting(state, window);
    if (frame === null) return;
    // A mode's menu has a row that leads back, so a low window may leave its help line out.
    if (name !== 'menu' || window[1] >= 16)
      expect(frame.split('\n').slice(-2).join()).toMatch(/Enter|Esc|Tab|back/);
    if ('cursor' in state.screen)
      expect(frame).toContain(`> ${menuOf(state, state.screen)[state.screen.cursor].label}`);
  });
  await fc.assert(property, {numRuns: 6});
});

test('a round shows its whole phrase, lives and controls, or asks for room', async () => {
  const keys = fc.constantFrom(
    'right',
    'a',
    'a ? z',
    `${alphabet.slice(0, 11)}`,
    `tab =${'w'.repeat(100)}`,
    'escape',
    'escape down enter',
  );
  const property = fc.asyncProperty(fc.constantFrom(...awkward), keys, size, async (entry, typed, window) => {
    const state = await stateOn(entry, typed);
    const frame = await fitting(state, window);
    if (frame === null) return;
    const view = viewOf(state.screen.step.round.game);
    expect(frame).toContain(`Life: ${lifeBar(view.lives, view.maxLives)}`);
    // large.test.tsx reads the board where it is in large letters.
    if (!hasLargeLetters(view, window))
      expect(squeezed(frame)).toContain(squeezed(view.entry?.answer ?? view.board));
    if (state.screen.name === 'solve') expect(squeezed(frame)).toContain(`Answer:${state.screen.text}`);
    if (state.screen.name !== 'game') return;
    const keysShown = [...view.alphabet].map((key) => (view.missed.includes(key) ? '*' : labelOf(key)));
    const padText = squeezed(frame).replace(/[[\]<>{}│]/g, '');
    for (const row of chunked(keysShown, padShape(densityOf(...window), view.alphabet).across))
      expect(padText).toContain(row.join(''));
  });
  await fc.assert(property, {numRuns: 30});
});

test('a result keeps its verdict, missed letters and par in any window', async () => {
  const endings = fc.constantFrom(
    {verdict: 'You win!', keys: ({answer}) => ['z', '?', 'tab', `=${answer}`, 'enter']},
    {verdict: 'The kraken wins!', keys: () => 'z escape down enter'},
  );
  const entries = fc.constantFrom(...awkward.slice(0, 3));
  const property = fc.asyncProperty(entries, endings, size, async (entry, {verdict, keys}, window) => {
    const frame = await fitting(await stateOn(entry, keys(entry)), window);
    // Words that the solver does not know have no par.
    if (frame !== null)
      expect(frame).toMatch(
        new RegExp(`${verdict}.*Missed: Z.*${entry === banana ? 'Par' : 'Your misses'}: \\d`, 's'),
      );
  });
  await fc.assert(property, {numRuns: 12});
});

test('at 40x12 a result has room for its picture and its help line', async () => {
  const entry = {answer: 'sausage', pos: 'noun', clue: 'ground meat in a long, thin skin', subject: null};
  const frame = await frameOf(await stateOn(entry, '? tab =sausage enter'), 40, 12);
  expect(frame).toMatch(/~.*You win! The answer: sausage.*0 \+ 1 hint\s+Par: \d.*Esc menus/s);
});

test('a phrase and pad too large for the window ask for room', async () => {
  const answer = `${'abcdefghijklmnopqrstu '.repeat(2)}γάταγάταγάταёжßøæđħþðŋłœıĸŧђјљњћџ`;
  const state = await stateOn({...banana, answer}, '?');
  expect(await frameOf(state, 40, 12)).toContain('Needs more room.');
  expect(await frameOf(state, 80, 24)).toContain('Life:');
});

test('the longest shipped answers and clues keep the full picture at 80x24, and a picture at 40x12', async () => {
  const entries = [...shipped.subjects(), shipped.dictionary].flatMap(({pool}) => pool('all'));
  const longest = (measure) => entries.toSorted((a, b) => measure(b) - measure(a)).slice(0, 3);
  for (const entry of [
    ...longest(({answer}) => answer.length),
    ...longest(({clue}) => clue.length),
    ...longest(({answer, clue}) => 2 * answer.length + clue.length),
  ]) {
    const state = await stateOn(entry, '?');
    const bare = await stateOn({...entry, clue: 'x'}, '?');
    for (const [columns, rows, picture] of [
      [80, 24, 13],
      [40, 12, 4],
    ]) {
      const [frame, expected] = [await frameOf(state, columns, rows), await frameOf(bare, columns, rows)];
      expect(frame.split('\n').slice(0, 1 + picture)).toEqual(expected.split('\n').slice(0, 1 + picture));
      expect(squeezed(frame)).toContain(squeezed(entry.clue));
    }
  }
});
