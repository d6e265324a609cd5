import {spawnSync} from 'node:child_process';
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {encodeRecord} from '../../source/state/records.ts';
import {command, frameEnd, Pty, root} from '../lib/pty.ts';
import {median} from './probe.ts';

const pairs = 21;

async function ratio(
  ours: () => Promise<number> | number,
  bare: () => Promise<number> | number,
): Promise<string> {
  const times: Array<[number, number]> = [];
  await ours();
  for (let pair = 0; pair < pairs; pair++) times.push([await bare(), await ours()]);
  const [base, time] = [0, 1].map((side) => median(times.map((both) => both[side] ?? 0)).toFixed(0));
  return `${median(times.map(([a, b]) => b / a)).toFixed(2)} (${time} ms / ${base} ms)`;
}

/** Until the first whole frame, or for a program that draws none, until it ends. */
async function timeInTerminal(args: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<number> {
  const pty = new Pty(process.execPath, args, {env});
  const drawn = new Promise((resolve) =>
    pty.process.onData(() => pty.output.includes(frameEnd) && resolve(true)),
  );
  const end = await Promise.race([drawn, pty.exited]).then(() => performance.now());
  // Quitting properly lets the game write its code cache.
  if (pty.output.includes(frameEnd)) pty.type('\x03');
  await pty.exited;
  await pty.close();
  return end - pty.startedAt;
}

function timeOnPipe(args: readonly string[], input = '', env: NodeJS.ProcessEnv = {}): number {
  const start = performance.now();
  const {status} = spawnSync(process.execPath, args, {input, env: {...process.env, ...env}});
  if (status !== 0) throw new Error(`${args.join(' ')} ended with status ${status}`);
  return performance.now() - start;
}

export async function* startUpFigures(): AsyncGenerator<[string, string]> {
  const home = mkdtempSync(join(tmpdir(), 'word-kraken-'));
  const env = {WORD_KRAKEN_HOME: home};
  const frame = (run: () => Promise<number>): Promise<string> =>
    ratio(run, () => timeInTerminal(['-e', '0']));
  const pipe = (args: string[], input: string): Promise<string> =>
    ratio(
      () => timeOnPipe([command, ...args], input, env),
      () => timeOnPipe(['-e', '0']),
    );
  const alphabet = [...'abcdefghijklmnopqrstuvwxyz'].join('\n');
  const game = ['--subject', 'dictionary', '--difficulty', 'normal'];

  yield ['First frame / node -e 0', await frame(() => timeInTerminal([command]))];
  yield ['  straight into a game', await frame(() => timeInTerminal([command, ...game]))];
  yield [
    '  with no code cache',
    await frame(() => {
      rmSync(join(root, 'dist/cache'), {recursive: true, force: true});
      return timeInTerminal([command]);
    }),
  ];
  const round = {
    subject: 'Animals',
    difficulty: 'easy',
    lives: 9,
    hints: 'late',
    pos: 'noun',
    clue: 'a clue',
    won: true,
  };
  const lines = Array.from({length: 100_000}, (_, index) =>
    encodeRecord(
      {...round, answer: `word ${index % 5000}`, moves: [...'etaoinword']},
      '2026-01-01T00:00:00.000Z',
    ),
  );
  writeFileSync(join(home, 'history.jsonl'), `${lines.join('\n')}\n`);
  yield ['  with 100,000 rounds played', await frame(() => timeInTerminal([command], env))];
  rmSync(join(home, 'history.jsonl'));

  yield ['Line game on a pipe / node -e 0: seeded', await pipe(['seeded'], '17 a s e o u s t r i b')];
  yield ['  dictionary', await pipe(['dictionary'], `2\n${alphabet}\n3\n`)];
  yield ['  --plain', await pipe(['--plain', ...game], alphabet)];
  rmSync(home, {recursive: true});
}
