import {setTimeout as sleep} from 'node:timers/promises';
import type {PtyOptions} from '../lib/pty.ts';
import type {Build} from './build.ts';
import {Player} from './player.ts';
import {median, quantile} from './probe.ts';
import type {Trial} from './trial.ts';

export const animals: readonly string[] = ['--subject', 'animals', '--difficulty', 'easy', '--seed', '1'];
export const large: PtyOptions = {columns: 160, rows: 45};

const english = 'eaoritnslcupdhgmbfywkvxzjq';
const alphabets = {Latin: 'eaoritnslcupdhgmbfywkvxz', Greek: 'εαοριτνσλκυπδηγμβφψωθξχζ'};

/** Uneven pauses, so that keys fall at every point between two frames of animation. */
const unevenly = (index: number): number => 15 + ((index * 37) % 50);

let lastTurn: Promise<unknown> = Promise.resolve();

/** A shared machine's speed changes within seconds. So games that are compared run at once, and get a key each in turn. */
async function timeInTurns(player: Player, count: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) {
    const turn = lastTurn.then(() => sleep(unevenly(times.length))).then(() => player.press());
    lastTurn = Promise.allSettled([turn]);
    times.push((await turn).time);
  }
  return times;
}

/** The same 120 words and clues in any alphabet of 24 letters, with the commoner letters first. */
function listIn(letters: string): string {
  const word = (seed: number): string =>
    Array.from(
      {length: 7},
      (_, place) => letters[((seed + 3) * (place + 5) ** 2 + place) % (8 + (seed % 17))],
    ).join('');
  return Array.from({length: 120}, (_, seed) => `${word(seed)}\t${word(seed + 1)} ${word(seed + 2)}\n`).join(
    '',
  );
}

function timeAlphabet(build: Build, letters: string): Promise<number> {
  const args = ['--words', build.file('list.tsv', listIn(letters)), '--difficulty', 'easy', '--seed', '1'];
  return build.playing(args, {}, async (pty) => median(await timeInTurns(new Player(pty, letters), 80)));
}

export const keyTrials: readonly Trial[] = [
  {
    title: 'Key to paint while animating',
    samples: 1,
    together: true,
    prepare: (build) => async () => {
      const play = (size: PtyOptions): Promise<{times: number[]; parTimes: number[]}> =>
        build.playing(animals, size, async (pty) => {
          const player = new Player(pty, english);
          return {times: await timeInTurns(player, 150), parTimes: player.parTimes};
        });
      const [small, big] = await Promise.all([play({}), play(large)]);
      return {
        '80x24: median ms': median(small.times),
        '80x24: 95th percentile ms': quantile(small.times, 0.95),
        '160x45: median ms': median(big.times),
        '160x45: times 80x24': median(big.times) / median(small.times),
        "a round's last key to its par: median ms": median(small.parTimes),
        "a round's last key to its par: most ms": quantile(small.parTimes, 1),
      };
    },
  },
  {
    title: 'Key to paint with a Greek list',
    samples: 1,
    together: true,
    prepare: (build) => async () => {
      const [latin, greek] = await Promise.all([
        timeAlphabet(build, alphabets.Latin),
        timeAlphabet(build, alphabets.Greek),
      ]);
      return {'median ms': greek, 'times a Latin list': greek / latin};
    },
  },
  {
    title: 'Bytes for a right guess, 80x24, stills',
    samples: 1,
    together: true,
    prepare: (build) => () =>
      build.playing([...animals, '--no-animation'], {}, async (pty) => {
        const timings = await new Player(pty, english).pressMany(200);
        const bytes = timings.filter(({wasHit}) => wasHit).map((timing) => timing.bytes);
        return {median: median(bytes), most: quantile(bytes, 1)};
      }),
  },
];
