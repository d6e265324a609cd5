import {setTimeout as sleep} from 'node:timers/promises';
import type {Pty, PtyOptions} from '../lib/pty.ts';
import type {Build} from './build.ts';
import {animals, large} from './keys.ts';
import {Player} from './player.ts';
import {cpuTimeOf, memoryOf} from './probe.ts';
import type {Figures, Trial} from './trial.ts';

/** The game stops animating a minute after the last key. */
const restsAfter = 62_000;

async function cpuShare({process: {pid}}: Pty, milliseconds: number): Promise<number> {
  const before = cpuTimeOf(pid);
  await sleep(milliseconds);
  return (100 * (cpuTimeOf(pid) - before)) / milliseconds;
}

/** The game counts its minute in frames, which come late on a busy machine. Gives up after ten seconds. */
async function stillness(pty: Pty): Promise<void> {
  for (let second = 0; second < 10 && pty.output !== ''; second++) {
    pty.output = '';
    await sleep(1000);
  }
}

/** Different words with different clues, each of which is won by the letters of "eat" after one miss. */
const quickWords: string = Array.from({length: 1000}, (_, index) => {
  const ending = [...index.toString(3)].map((digit) => 'eat'[Number(digit)]).join('');
  return `tea${ending}\tthe clue that goes with number ${index} in a long list\n`;
}).join('');

function memoryOver(
  build: Build,
  name: string,
  size: PtyOptions,
  rounds: readonly number[],
): Promise<Figures> {
  const args = ['--words', build.file('list.tsv', quickWords), '--difficulty', 'easy', '--seed', '1'];
  return build.playing(args, size, async (pty) => {
    const player = new Player(pty, 'zeat');
    const figures: Figures = {};
    for (const count of rounds) {
      while (player.rounds < count) await player.press();
      figures[`${name}: MB after ${count} rounds`] = memoryOf(pty.process.pid);
    }
    return figures;
  });
}

/** Watches a storm, plays for memory in a second game while the first comes to rest, and watches the rest. */
function watch(build: Build, name: string, size: PtyOptions, rounds: readonly number[]): Promise<Figures> {
  return build.playing(animals, size, async (pty) => {
    await new Player(pty, 'zqxjvk').pressMany(6);
    const rested = sleep(restsAfter);
    await sleep(2000);
    const animating = await cpuShare(pty, 10_000);
    // The wait keeps the second game from disturbing the other windows, which started a moment later.
    await sleep(1000);
    const memory = await memoryOver(build, name, size, rounds);
    await rested;
    await stillness(pty);
    const atRest = await cpuShare(pty, 5000);
    return {
      [`${name}: % of a core, animating`]: animating,
      [`${name}: % of a core, at rest`]: atRest,
      ...memory,
    };
  });
}

export const longPlayTrials: readonly Trial[] = [
  {
    title: 'Processor and memory',
    samples: 1,
    together: true,
    prepare: (build) => async () => {
      const both = [watch(build, '80x24', {}, [100, 500, 1000]), watch(build, '160x45', large, [100, 300])];
      return Object.assign({}, ...(await Promise.all(both)));
    },
  },
];
