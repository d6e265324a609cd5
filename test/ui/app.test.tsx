import {stripVTControlCharacters} from 'node:util';
import {cleanup, render} from 'ink-testing-library';
import {unstable_IdlePriority, unstable_scheduleCallback} from 'scheduler';
import {afterEach, expect, test, vi} from 'vitest';
import {keys} from '../../scripts/lib/pty.ts';
import {blankMemory, remember} from '../../source/state/memory.ts';
import {App} from '../../source/ui/app.tsx';
import {banana, shipped, startAtIntro, startOn, today} from '../support/words.ts';

afterEach(cleanup);

const idle = () =>
  new Promise((resolve) =>
    setImmediate(() => unstable_scheduleCallback(unstable_IdlePriority, () => resolve())),
  );

async function show({world, preset}, {store, ...changes} = {}) {
  const save = vi.fn(() => null);
  const props = {
    world,
    preset,
    art: shipped.art,
    vocabulary: shipped.vocabulary,
    animated: false,
    today: () => today,
    onShare() {},
  };
  const app = render(
    <App {...props} store={{isLong: false, read: () => blankMemory, save, ...store}} {...changes} />,
  );
  await idle();
  const frame = () => stripVTControlCharacters(app.lastFrame());
  async function type(...typed) {
    for (const key of typed) {
      app.stdin.write(key);
      await idle();
    }
    return frame();
  }
  return {...app, frame, type, save};
}

test('the intro has the title, the theme, the author and the menu', async () => {
  const {frame} = await show(startAtIntro());
  for (const text of [
    '█▄▀ █▀█ ▄▀█',
    'lighthouse',
    'The Word Kraken crew',
    '> Play',
    'Daily word',
    'Two players',
    'Stats',
  ]) {
    expect(frame()).toContain(text);
  }
});

test("a subject's emblem follows the cursor, and the difficulty menu explains Sly", async () => {
  const {type} = await show(startAtIntro());
  const picture = (frame) => frame.split('\n').slice(1, 14);
  const animals = await type('\r');
  const college = await type(keys.down);
  expect(college).toContain('> College');
  expect(picture(college)).not.toEqual(picture(animals));
  expect(await type('\r')).toMatch(
    /> Normal +7 lives[\s\S]*Sly +9 lives +the kraken keeps changing the word/,
  );
});

test('hit, missed and unused letters, and the cursor, differ in their characters', async () => {
  const {type} = await show(startOn([banana]));
  const frame = await type('a', 'c', keys.right, keys.right);
  expect(frame).toContain('[A]>B< *  D  E ');
  expect(frame).toContain('_ a _ a _ a');
  expect(frame).toMatch(/Life: OOOOOOX[\s\S]*No C\. [\s\S]*Missed: C/);
  expect(await type('c')).toContain('You already tried C. That was free.');
});

test("Classic's blank is a dot, a real full stop is not, and the help offers no hint", async () => {
  const {frame} = await show(startOn(['Dr. No'], 'classic'));
  expect(frame()).toContain('. . (.)   . .');
  expect(frame()).not.toContain('? hint');
});

test('a phrase wraps between words', async () => {
  const {type} = await show(startOn(['aaaaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaab']));
  expect(await type('a')).toMatch(/\n +(a ){20} {2}(a ){19}a\n +(a ){19}_\n/);
});

test('a clue shows with its answer blanked, and in full at the end', async () => {
  const {type} = await show(startOn([{...banana, clue: 'bananas are yellow'}]));
  expect(await type('?')).toContain('Clue (noun): ___ are yellow');
  expect(await type('z', 'b', 'a', 'n')).toMatch(
    /You win![\s\S]*banana[\s\S]*\(noun\) bananas are yellow[\s\S]*Missed: Z +Your misses: 1 \+ 1 hint +Par: \d/,
  );
});

test('an entry with no clue shows no empty hint', async () => {
  const {type} = await show(startOn(['banana'], 'normal', {overrides: {lives: 1, hints: 'always'}}));
  expect(await type('a')).not.toMatch(/Clue|speech|null/);
});

test('a win and a loss have different art', async () => {
  const won = await (await show(startOn(['ox']))).type('o', 'x');
  const lost = await (await show(startOn(['ox'], 'normal', {overrides: {lives: 1}}))).type('z');
  expect(lost).toContain('The kraken wins!');
  expect(won.split('\n').slice(1, 14)).not.toEqual(lost.split('\n').slice(1, 14));
});

test("a field's cursor cannot run off either end and scramble the text", async () => {
  const {type} = await show(startOn([banana]));
  expect(await type('\t', 'a', 'b', keys.right, 'c', 'd', keys.left, 'x')).toContain('Answer: abcxd');
  expect(await type(...Array(7).fill(keys.left), 'e', 'f')).toContain('Answer: efabcxd');
  expect(await type('\x1b[F', '😀', '\b', 'g', '\x1b[H', 'h')).toContain('Answer: hefabcxdg');
});

test('each finished round is saved once, and a warning shows until the next key', async () => {
  const {type, save, frame} = await show(startOn(['ox']));
  save.mockReturnValueOnce('No room on the disk.');
  await type('o', 'x');
  await vi.waitFor(() => expect(frame()).toContain('No room on the disk.'), 20_000);
  expect(await type(keys.right, keys.left, '\r', 'o', 'x')).not.toContain('No room');
  expect(save.mock.calls.map(([{answer, moves, won}]) => [answer, moves, won])).toEqual(
    Array(2).fill(['ox', ['o', 'x'], true]),
  );
});

test('a long history is read after the first frame, and still decides the word', async () => {
  const played = ['a', 'aa', 'aaaa'].map((answer) => ({answer, subject: '', difficulty: '', won: true}));
  const {frames, frame} = await show(startOn(['a', 'aa', 'aaa', 'aaaa']), {
    store: {isLong: true, read: () => remember(blankMemory, played)},
  });
  expect(frames[0]).toContain("Reading the ship's log");
  expect(frame()).toMatch(/\n +_ _ _\n/);
});

test('the solver loads only when a round ends', async () => {
  const vocabulary = vi.fn(shipped.vocabulary);
  const {type} = await show(startOn(['ox']), {vocabulary});
  await type('o');
  expect(vocabulary).not.toHaveBeenCalled();
  await type('x');
  expect(vocabulary).toHaveBeenCalled();
});

test('animation moves, rests after a minute and wakes on a key; stills run no timer', async ({
  onTestFinished,
}) => {
  vi.useFakeTimers({toFake: ['setInterval', 'clearInterval']});
  onTestFinished(() => vi.useRealTimers());
  await (await show(startOn([banana]))).type('a');
  expect(vi.getTimerCount()).toBe(0);

  const {frame, type} = await show(startOn([banana]), {animated: true});
  const first = frame();
  vi.advanceTimersByTime(800);
  await idle();
  expect([frame() === first, vi.getTimerCount()]).toEqual([false, 1]);
  vi.advanceTimersByTime(60_000);
  expect(vi.getTimerCount()).toBe(0);
  await type('5');
  expect(vi.getTimerCount()).toBe(1);
});
