import {join} from 'node:path';
import {keys, type Pty, type PtyOptions, startGame} from '../lib/pty.ts';
import {Guide, parLine} from './guide.ts';

/** One launch of the game. Its walk yields a name whenever there is something to see. */
export type Leg = {
  readonly name: string;
  readonly args: readonly string[];
  /** Text that shows when the first screen has come. */
  readonly sign: string;
  readonly walk: (guide: Guide, pty: Pty) => AsyncGenerator<string>;
};

const list = (name: string): string => join(import.meta.dirname, name);

/** The legs that look the same each time. */
export const tour: readonly Leg[] = [
  {
    name: 'menus',
    args: [],
    sign: '> Play',
    async *walk(guide, pty) {
      yield 'intro';
      await pty.press('?', 'Lives');
      yield 'help';
      await pty.press(keys.esc, '> Play');
      await guide.choose('Play', '> Animals');
      yield 'subjects';
      await guide.choose('Animals', '> Normal');
      yield 'difficulty';
      await guide.choose('Normal', 'Life:');
      await guide.begin();
      await guide.finish();
      await guide.choose('Home', 'Two players');
      await guide.choose('Daily word', 'Life:');
      await guide.begin();
      yield 'daily';
      await guide.finish();
      yield 'daily-result';
      await guide.choose('Home', 'Two players');
      await guide.choose('Stats', 'Played');
      yield 'stats';
      await pty.press(keys.esc, 'Two players');
      await guide.choose('Settings', 'Animation');
      yield 'settings';
      await pty.press(keys.esc, 'Two players');
      await guide.choose('Play', 'Choose a subject');
      await guide.choose('Another language', 'are you learning');
      yield 'learn';
      await pty.press(keys.esc, 'Choose a subject');
      await guide.choose('Add a list', 'Type a path');
      yield 'add-a-list';
    },
  },
  {
    name: 'a dropped list',
    args: [],
    sign: '> Play',
    async *walk(guide, pty) {
      await pty.press(`\x1b[200~${list('kitchen.csv')}\x1b[201~`, '> Add it');
      yield 'preview';
      await guide.choose('Rows', (screen) => !screen.includes('Add it'));
      yield 'preview-rows';
    },
  },
  {
    name: 'a lost round',
    args: ['--words', list('voyage.csv'), '--difficulty', 'easy'],
    sign: 'Life:',
    async *walk(guide, pty) {
      yield 'stage-0';
      // Each of these ends in one miss.
      for (const [index, letters] of ['ea', 't', 'io', 'n', 'sl', 'rd', 'u', 'cm'].entries()) {
        await guide.guess(letters);
        yield `stage-${index + 1}`;
      }
      await pty.press('\tship', 'Answer: ship');
      yield 'solve';
      await guide.press(keys.esc);
      await pty.press(keys.esc, 'Resume');
      yield 'pause';
      await guide.press('\r');
      await pty.press('b', 'Par:');
      yield 'loss';
      await guide.choose('Review', 'Best');
      yield 'review';
    },
  },
  {
    name: 'two players',
    args: [],
    sign: '> Play',
    async *walk(guide, pty) {
      await guide.choose('Two players', '> Start');
      yield 'match';
      await guide.choose('Start', 'Secret:');
      await pty.press('harbor', '******');
      yield 'secret';
      await pty.press('\r', 'Clue:');
      await pty.press('where ships are safe\r', 'Life:');
      await guide.guess('eaort');
      yield 'match-round';
      await guide.guess('hb');
      await pty.shows('Par:');
      yield 'win';
    },
  },
  {
    name: 'a lesson',
    args: ['lesson', list('french.csv'), '--in-order', '--teams', 'Owls,Foxes'],
    sign: 'Life:',
    async *walk(guide, pty) {
      await guide.guess('earim');
      yield 'lesson';
      await guide.guess('lcub');
      await pty.shows(parLine);
      yield 'lesson-result';
      await guide.choose('Next word', 'Word 2');
      await guide.begin();
      yield 'lesson-note';
      await guide.finish();
      await guide.choose('Summary', 'Result');
      yield 'lesson-summary';
    },
  },
  {
    name: 'an expedition',
    args: ['expedition'],
    sign: 'Choose a route',
    async *walk(guide, pty) {
      yield 'port';
      await pty.press('\r', 'Leg 1');
      await guide.begin();
      yield 'leg';
      await guide.press(/\[(\d)\] /.exec(pty.screen)?.[1] ?? '');
      yield 'leg-tool';
      await guide.finish();
      yield 'leg-result';
    },
  },
  {
    name: 'a higher rank',
    args: ['expedition', '--rank', '6'],
    sign: 'Change rank',
    async *walk(guide) {
      await guide.choose('Change rank', '> Rank');
      yield 'ranks';
    },
  },
];

/** A hand-in code differs from one launch to the next. */
const classroom: Leg = {
  name: 'the classroom',
  args: ['lesson', list('kitchen.csv'), '--in-order', '--rounds', '8', '--player', 'Ana'],
  sign: '> Play it',
  async *walk(guide, pty) {
    pty.type('\r');
    for (let word = 0; word < 8; word++) {
      await pty.shows(`Word ${word + 1} of`);
      await guide.begin();
      await guide.finish();
      await guide.press('\r');
    }
    await pty.shows('Summary -');
    yield 'hand-in';
    await pty.press(keys.esc, 'Classroom');
    await guide.choose('Classroom', 'Send a lesson');
    yield 'classroom';
    await guide.choose('Report', '1 pupil');
    await guide.choose('Kitchen', 'Hardest');
    yield 'report';
  },
};

/** It takes no seed. */
const practice: Leg = {
  name: 'practice',
  args: ['practice', list('french.csv')],
  sign: 'Answer:',
  async *walk(_, pty) {
    yield 'practice';
    await pty.press('creme brulee', 'brulee');
    await pty.press('\r', 'comes back');
    yield 'practice-result';
    await pty.press('\r', 'Answer:');
    await pty.press('le goûter', 'goûter');
    await pty.press('\r', 'comes back');
    await pty.press('\r', 'went well');
    yield 'practice-summary';
  },
};

/** Every screen and every mode. */
export const wholeTour: readonly Leg[] = [...tour, practice, classroom];

/** Walks one leg in the built game, and stops at each sight with the terminal that shows it. */
export async function* walk(leg: Leg, options?: PtyOptions): AsyncGenerator<[name: string, pty: Pty]> {
  const seed = leg === practice ? [] : ['--seed', '3'];
  const pty = startGame([...leg.args, ...seed, '--no-animation'], options);
  try {
    await pty.shows(leg.sign);
    for await (const name of leg.walk(new Guide(pty), pty)) yield [name, pty];
  } finally {
    await pty.close();
  }
}
