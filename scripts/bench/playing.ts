import {setTimeout as sleep} from 'node:timers/promises';
import {frameEnd, type Pty, startGame} from '../lib/pty.ts';
import {cpuTimeOf, median, memoryOf, quantile} from './probe.ts';

const game = ['--subject', 'animals', '--difficulty', 'easy', '--seed', '1'];
const letters = 'eaoritnslcupdhgmbfywkvxzjq';

type Timing = {readonly time: number; readonly bytes: number; readonly wasHit: boolean};

/** The rows under the picture: a key changes them, and the passing of time does not. */
const panelOf = (screen: string): string => screen.split('\n').slice(14).join('\n');

async function timeKey(pty: Pty, key: string): Promise<Timing> {
  const before = panelOf(pty.screen);
  const written = pty.output.length;
  const start = performance.now();
  const screen = await pty.press(key, (shown) => panelOf(shown) !== before);
  const time = performance.now() - start;
  return {time, bytes: Buffer.byteLength(pty.output.slice(written)), wasHit: screen.includes('Yes, ')};
}

/** Plays round after round, with a pause before each key. */
async function playKeys(pty: Pty, count: number, pause: (index: number) => number): Promise<Timing[]> {
  const timings: Timing[] = [];
  for (let next = 0; timings.length < count; ) {
    await sleep(pause(timings.length));
    const isOver = pty.screen.includes('Next word');
    if (isOver) await pty.shows('Par:');
    timings.push(await timeKey(pty, isOver ? '\r' : (letters[next] ?? '')));
    next = isOver ? 0 : next + 1;
  }
  return timings;
}

async function cpuShare({process: {pid}}: Pty, milliseconds: number): Promise<string> {
  const before = cpuTimeOf(pid);
  await sleep(milliseconds);
  return `${((100 * (cpuTimeOf(pid) - before)) / milliseconds).toFixed(1)}%`;
}

async function started(args: readonly string[]): Promise<Pty> {
  const pty = startGame(args);
  await pty.shows('Life:');
  return pty;
}

export async function* playingFigures(): AsyncGenerator<[string, string]> {
  const animated = await started(game);
  // Uneven pauses, so that keys fall at every point between two frames.
  const times = (await playKeys(animated, 200, (index) => 40 + ((index * 37) % 90))).map(({time}) => time);
  yield [
    'Key to paint while animating, median / p95',
    `${median(times).toFixed(1)} / ${quantile(times, 0.95).toFixed(1)} ms`,
  ];
  await animated.close();

  const still = await started([...game, '--no-animation']);
  const bytes = (await playKeys(still, 200, () => 0))
    .filter(({wasHit}) => wasHit)
    .map((timing) => timing.bytes);
  yield ['Bytes for a right guess, stills: median / most', `${median(bytes)} / ${Math.max(...bytes)}`];
  await still.close();

  const watched = await started(game);
  await watched.press('zqxjvk', 'Missed');
  await sleep(2000);
  yield ['CPU while animating', await cpuShare(watched, 20_000)];
  await sleep(45_000);
  yield ['CPU at rest', await cpuShare(watched, 10_000)];
  await watched.close();

  const long = await started(game);
  const readings: string[] = [];
  for (let frames = 0; readings.length < 5; ) {
    await playKeys(long, 100, () => 0);
    if (!long.screen.includes('Next word')) await long.press('\x1b\x1b[B\r', 'Next word');
    frames += long.output.split(frameEnd).length - 1;
    long.output = '';
    if (frames >= 1000 * (readings.length + 1)) readings.push(memoryOf(long.process.pid).toFixed(0));
  }
  yield ['Memory after each 1,000 frames of play', `${readings.join(', ')} MB`];
  await long.close();
}
