import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink';
import {expect, onTestFinished, test, vi} from 'vitest';
import {keys} from '../../scripts/lib/pty.ts';
import {lettersOf} from '../../source/engine/alphabet.ts';
import {viewOf} from '../../source/engine/view.ts';
import {FrameStream, KeyStream} from '../../source/terminal/ink-streams.ts';
import {App} from '../../source/ui/app.tsx';
import {LetterPad} from '../../source/ui/components/letter-pad.tsx';
import {cardStyle} from '../../source/ui/components/score-cards.tsx';
import {densityOf} from '../../source/ui/density.ts';
import {setClue} from '../../source/ui/large-letters.ts';
import {evenLines} from '../../source/ui/packing.ts';
import {padShape} from '../../source/ui/pad-shape.ts';
import {gallery} from '../scene/shipped.ts';
import {showComponent} from '../support/component.tsx';
import {gameOf} from '../support/games.ts';
import {optionsFor} from '../support/player.ts';
import {idle, mockTerminal} from '../support/screens.tsx';
import {banana, listOf, roundOn} from '../support/words.ts';

/** The whole app in a window of this size. It notes the art that is read, and the drafts that were too tall. */
async function open(args, columns, rows) {
  const options = await optionsFor([...args, '--seed', '3', '--no-animation']);
  const art = vi.fn(options.content.art);
  const stdin = new KeyStream();
  const game = {frame: '', drafts: 0, read: () => art.mock.calls.flat(), send, type, placeOf};
  const stdout = new FrameStream(
    () => ({columns, rows}),
    (frame) => {
      if (frame.split('\n').length > rows) game.drafts++;
      else game.frame = stripVTControlCharacters(frame);
    },
  );
  const terminal = mockTerminal();
  const app = render(<App options={{...options, content: {...options.content, art}}} terminal={terminal} />, {
    stdin,
    stdout,
    debug: true,
    patchConsole: false,
  });
  onTestFinished(() => app.unmount());

  async function send(input) {
    stdin.deliver(input);
    await idle();
    await idle();
  }

  async function type(keys) {
    for (const key of keys) await send(key);
    return game.frame;
  }

  function placeOf(text) {
    const lines = game.frame.split('\n');
    const row = lines.findLastIndex((line) => line.includes(text));
    expect(row, `${text} in\n${game.frame}`).toBeGreaterThan(0);
    return {row, column: lines[row].indexOf(text)};
  }

  await idle();
  await idle();
  return game;
}

const giveUp = ['\x1b', '\x1b[B', '\r'];
const teams = (names) => ['lesson', listOf([banana]), '--teams', names];
const count = (frame, text) => frame.split(text).length - 1;

/** The rows of the 6x10 font's blank and of a few of its letters, each as it stands on the screen. */
const blank = '▀▀▀▀▀';
const shapes = {
  b: ['▄    ', '█ ▄▄ ', '█▀  █', '█▀▄▄▀'],
  é: ['  ▄▀ ', ' ▄▄▄ ', '█▄▄▄█', '▀▄▄▄ '],
};

function hasShape(frame, shape) {
  const lines = frame.split('\n');
  return lines.some((line, top) =>
    [...line].some((_, left) =>
      shape.every((row, down) => lines[top + down]?.padEnd(300).startsWith(row, left)),
    ),
  );
}

test('a found letter takes the place of its blank, with its accent, and nothing else moves', async () => {
  const game = await open(roundOn(['bébé']), 100, 32);
  const [pad, first] = [game.placeOf('│ Z │'), game.placeOf(blank)];
  expect(count(game.frame, blank)).toBe(4);
  expect(hasShape(await game.type('e'), shapes.é)).toBe(true);
  expect(hasShape(game.frame, shapes.b)).toBe(false);
  expect(count(game.frame, blank)).toBe(2);
  expect([game.placeOf('│ Z │'), game.placeOf(blank)]).toEqual([pad, first]);
});

test('the result has the answer large, with marks under the letters that were never found', async () => {
  const game = await open(roundOn(['bébé']), 120, 36);
  const first = game.placeOf(blank);
  await game.type(['e', ...giveUp]);
  expect(game.frame).not.toContain('bébé');
  expect(hasShape(game.frame, [...shapes.b, '     ', '^^^^^'])).toBe(true);
  expect(hasShape(game.frame, [...shapes.é, '     ', '     '])).toBe(true);
  expect(game.placeOf('^^^^^         ^^^^^').column).toBe(first.column);
});

test.for(['γάτα', 'ёжик', 'Łódź'])('%s is large in each font', async (answer) => {
  for (const [columns, rows] of [
    [40, 44],
    [100, 28],
    [160, 45],
  ]) {
    const frame = await (await open(roundOn([answer.repeat(2)]), columns, rows)).type(giveUp);
    // A letter that the font lacked would stand as text.
    expect(frame).not.toMatch(/[^\0-\x7f▀▄█─│╭╮╰╯]/);
    expect(frame).toMatch(/(\^{4,} +){7}\^{4}/);
  }
});

test('a phrase wraps between its words, and a note stays text', async () => {
  const {frame} = await open(roundOn(['lighthouse keepers (pl.)']), 100, 32);
  const blanks = frame.split('\n').map((line) => count(line, blank));
  expect(blanks.filter(Boolean)).toEqual([10, 7]);
  expect(frame).toContain('(pl.)');
});

test.for([
  ['a word wider than the window', 'counterrevolutionaries', '_ '.repeat(21)],
  ['a sign that the font lacks', 'do ♪', '_ _   ♪'],
])('%s is text', async ([, answer, board]) => {
  expect((await open(roundOn([answer]), 100, 32)).frame).toContain(board);
});

test("Classic's blank is not a full stop", async () => {
  const {frame} = await open(roundOn(['Dr. No'], 'classic'), 100, 32);
  expect(count(frame, '▀███▀')).toBe(4);
  expect(frame).toMatch(/▀███▀ +██ +▀███▀/);
});

test('at 80x24 the word is text, and no font is read', async () => {
  const game = await open(teams('Owls,Foxes'), 80, 24);
  expect(await game.type('ba')).toContain('b a _ a _ a');
  expect(await game.type('n')).toContain('The answer: banana');
  expect(game.read()).toContain('palette.txt');
  expect(game.read().filter((path) => path.startsWith('fonts/'))).toEqual([]);
});

test.for([
  [40, 44],
  [85, 62],
  [122, 43],
])('at %ix%i every key of any pad takes a click on five columns by three rows, or more', ([columns, rows]) =>
  Promise.all(
    [26, 33, 45].map(async (length) => {
      const view = {
        ...viewOf(gameOf('a')),
        alphabet: String.fromCodePoint(...Array.from({length}, (_, index) => 0x430 + index)),
      };
      const {keyAt, lines} = await showComponent(<LetterPad view={view} cursor={null} />, {columns, rows});
      const cells = lines.flatMap((line, row) => [...line].map((_, column) => keyAt({row, column})?.text));
      expect(cells.filter(Boolean).sort()).toEqual(
        [...view.alphabet].flatMap((key) => Array(rows < 56 ? 15 : 45).fill(key)),
      );
    }),
  ),
);

test.for([
  [100, 28],
  [120, 30],
  [40, 44],
])('at %ix%i the word, the lives and the keys are large, and a click on a corner guesses', async (size) => {
  const game = await open(roundOn([banana]), ...size);
  const hearts = () => game.frame.match(/█▄█/g).length;
  expect([count(game.frame, blank), hearts()]).toEqual([6, 7]);
  const {row, column} = game.placeOf('│ Z │');
  await game.send({event: 'click', value: {row: row - 1, column: column + 4}});
  expect(hearts()).toBe(6);
  expect(game.frame).toContain('Missed: Z');
});

test('arrows follow the pad and the home menu as they are drawn', async () => {
  const phone = await open(roundOn([banana]), 40, 44);
  expect(await phone.type([keys.down, keys.down])).toContain('│>H<│');
  const home = await open([], 80, 24);
  const [play, next] = [home.placeOf('Play'), home.placeOf('Daily word')];
  expect(next).toEqual({...play, row: play.row + 1});
  expect(await home.type([keys.down])).toContain('> Daily word');
  await home.type([keys.right]);
  expect(home.placeOf('> ').row).toBe(next.row);
});

test('at the board the clue is large too', async () => {
  const game = await open(teams('Owls,Foxes'), 160, 45);
  for (const line of setClue(banana.clue, 160, 12, gallery))
    expect(hasShape(game.frame, line.split('\n'))).toBe(true);
});

test('at 120x36 a round has the large word and the large art at the first layout', async () => {
  const game = await open(roundOn([banana]), 120, 36);
  expect(count(game.frame, blank)).toBe(6);
  expect(await game.type('?')).toContain('a long yellow fruit');
  expect(await game.type('ban')).toContain('You win!');
  expect(game.drafts).toBe(0);
  const scenes = game.read().filter((path) => path.startsWith('scenes/'));
  expect(scenes).toEqual(['scenes/voyage-large.txt', 'scenes/win-large.txt']);
});

test('a picture that has given way to a long phrase stays so, and later keys need one layout', async () => {
  const game = await open(roundOn(['lighthouse keepers sleep']), 120, 36);
  const {drafts} = game;
  expect(drafts).toBeGreaterThan(0);
  await game.type('ezs');
  expect(game.drafts).toBe(drafts);
});

test('a name with a figure in it is never drawn like the points', () => {
  const styleFor = (...names) =>
    cardStyle(
      densityOf(160, 45),
      names.map((name) => ({name, points: 2})),
      78,
    );
  expect(styleFor('Owls', 'Foxes').hasLargeNames).toBe(true);
  expect(styleFor('Player 1', 'Player 2').hasLargeNames).toBe(false);
});

test('whose turn it is shows without colour, under large figures', async () => {
  const game = await open(teams('Owls,Foxes,Bears'), 120, 36);
  expect(await game.type('nz')).toMatch(/Owls +> Foxes </);
  expect(hasShape(game.frame, [' ▄▄▄ ', '▀   █', ' ▄▀▀ ', '█▄▄▄▄'])).toBe(true);
});

test.for([
  [100, 32],
  [160, 45],
  [240, 60],
  [200, 24],
  [80, 60],
  [100, 28],
  [120, 30],
  [40, 44],
])('at %ix%i no screen has a band of empty rows', async ([columns, rows]) => {
  const game = await open([], columns, rows);
  for (const keys of [[], ['\r'], ['\r'], ['\r'], giveUp]) {
    expect(await game.type(keys)).not.toMatch(/(\n *){8}\n/);
    expect(game.frame.split('\n')).toHaveLength(rows);
  }
  expect(game.frame).toContain('The kraken wins!');
});

test('a note does not cover the row above it when the spare rows do not divide evenly', async () => {
  expect((await open(['expedition'], 40, 12)).frame).toContain('Abandon');
});

test.for([
  ['en', 'a', 13],
  ['es', 'a', 9],
  ['el', 'α', 12],
  ['uk', 'я', 11],
])('the pad for %s has even rows', ([language, word, across]) => {
  expect(padShape(densityOf(80, 24), lettersOf([word], language).alphabet).across).toBe(across);
});

test('on a phone a long word stays large, and runs on, and its result spells it whole', async () => {
  const {frame, type} = await open(roundOn(['shipwrecked']), 40, 44);
  expect(frame.match(/^( +████)+( \.{3})? *$/gm).map((line) => line.trim())).toEqual([
    `${'████ '.repeat(6)}...`,
    '████ '.repeat(5).trim(),
  ]);
  expect(await type(giveUp)).toContain('The answer: shipwrecked');
});

test('items are spread evenly over as few lines as they need', () => {
  const lengths = (widths, room) => evenLines(widths, Number, room).map((line) => line.length);
  expect(lengths([4, 4, 4, 4, 4, 4], 20)).toEqual([3, 3]);
  expect(lengths([4, 4, 4, 4, 4], 20)).toEqual([5]);
  expect(lengths([30, 2, 2], 20)).toEqual([1, 2]);
});
