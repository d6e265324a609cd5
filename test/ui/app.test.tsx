import {expect, test, vi} from 'vitest';
import {keys} from '../../scripts/lib/pty.ts';
import {historyIn} from '../support/command.ts';
import {folderWith} from '../support/history.ts';
import {listFile, scratchFolder} from '../support/scratch.ts';
import {idle, showApp} from '../support/screens.tsx';
import {banana, roundOn} from '../support/words.ts';

const withStore = (changes) => (options) => ({
  ...options,
  services: {...options.services, store: {...options.services.store, ...changes}},
});

test('the intro has the title, the theme, the author and the menu', async () => {
  const {frame} = await showApp();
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
  const {type} = await showApp();
  const picture = (frame) => frame.split('\n').slice(1, 14);
  const animals = await type('\r');
  const college = await type(keys.down);
  expect(college).toContain('> College');
  expect(picture(college)).not.toEqual(picture(animals));
  expect(await type('\r')).toMatch(/> Normal +7 lives/);
  const sly = await showApp(['--subject', 'dictionary']);
  expect(await sly.type('\r')).toMatch(/Sly +9 lives +the kraken keeps changing the word/);
});

test('hit, missed and unused letters, and the cursor, differ in their characters', async () => {
  const {type} = await showApp(roundOn([banana]));
  const frame = await type('a', 'c', keys.right, keys.right);
  expect(frame).toContain('[A]>B< *  D  E ');
  expect(frame).toContain('_ a _ a _ a');
  expect(frame).toMatch(/Life: OOOOOOX[\s\S]*No C\. [\s\S]*Missed: C/);
  expect(await type('c')).toContain('You already tried C. That was free.');
});

test("Classic's blank is a dot, a real full stop is not, and the help offers no hint", async () => {
  const {frame} = await showApp(roundOn(['Dr. No'], 'classic'));
  expect(frame()).toContain('. . (.)   . .');
  expect(frame()).not.toContain('? hint');
});

test('a phrase wraps between words', async () => {
  const {type} = await showApp(roundOn(['aaaaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaab']));
  expect(await type('a')).toMatch(/\n +(a ){20} {2}(a ){19}a *\n +(a ){19}_ *\n/);
});

test('a clue shows with its answer blanked, and in full at the end', async () => {
  const {type} = await showApp(roundOn([{...banana, clue: 'bananas are yellow'}]));
  expect(await type('?')).toContain('Clue (noun): ___ are yellow');
  expect(await type('z', 'b', 'a', 'n')).toMatch(
    /You win![\s\S]*banana[\s\S]*\(noun\) bananas are yellow[\s\S]*Missed: Z\s+Your misses: 1 \+ 1 hint\s+Par: \d/,
  );
});

test('an entry with no clue shows no empty hint', async () => {
  const {type} = await showApp([...roundOn(['banana']), '--lives', '1', '--hints', 'always']);
  expect(await type('a')).not.toMatch(/Clue|speech|null/);
});

test('a win and a loss have different art', async () => {
  const won = await (await showApp(roundOn(['ox']))).type('o', 'x');
  const lost = await (await showApp([...roundOn(['ox']), '--lives', '1'])).type('z');
  expect(lost).toContain('The kraken wins!');
  expect(won.split('\n').slice(1, 14)).not.toEqual(lost.split('\n').slice(1, 14));
});

test('each finished round is saved once', async () => {
  const folder = scratchFolder();
  const {type} = await showApp(roundOn(['ox']), {folder});
  await type('o', 'x', keys.right, keys.left, '\r', 'o', 'x', keys.right);
  expect(historyIn(folder)).toMatchObject(Array(2).fill({answer: 'ox', moves: ['o', 'x'], won: true}));
});

test('a warning shows until the next key', async () => {
  const {type, frame} = await showApp(roundOn(['ox']), {folder: `${listFile('a file')}/home`});
  await type('o');
  await vi.waitFor(() => expect(frame()).toContain('cannot be saved'), 20_000);
  expect(await type('x')).not.toContain('cannot be saved');
});

test('a long history is read after the first frame, and still decides the word', async () => {
  const {frames, frame} = await showApp(roundOn(['a', 'aa', 'aaa', 'aaaa']), {
    folder: folderWith({answer: 'a'}, {answer: 'aa'}, {answer: 'aaaa'}),
    change: withStore({isLong: () => true}),
  });
  expect(frames[0]).toContain("Reading the ship's log");
  await vi.waitFor(() => expect(frame()).toMatch(/\n +_ +_ +_ *\n/), 20_000);
});

test('the solver loads only when a round ends', async () => {
  const loaded = vi.fn();
  function change({content, ...options}) {
    const vocabulary = (language) => () => {
      loaded();
      return content.vocabulary(language)();
    };
    return {...options, content: {...content, vocabulary}};
  }
  const {type} = await showApp(roundOn(['ox']), {change});
  await type('o');
  expect(loaded).not.toHaveBeenCalled();
  await type('x');
  await vi.waitFor(() => expect(loaded).toHaveBeenCalled(), 20_000);
});

test('animation moves, rests after a minute and wakes on a key; stills run no timer', async ({
  onTestFinished,
}) => {
  vi.useFakeTimers({toFake: ['setInterval', 'clearInterval']});
  onTestFinished(() => vi.useRealTimers());
  await (await showApp(roundOn([banana]))).type('a');
  expect(vi.getTimerCount()).toBe(0);

  const {frame, type} = await showApp(roundOn([banana]), {isAnimated: true});
  const first = frame();
  vi.advanceTimersByTime(800);
  await idle();
  expect([frame() === first, vi.getTimerCount()]).toEqual([false, 1]);
  vi.advanceTimersByTime(60_000);
  expect(vi.getTimerCount()).toBe(0);
  await type('5');
  expect(vi.getTimerCount()).toBe(1);
});
