// Usage: npm run kill [-- KILLS [MODE…]]. Kills the real game at random moments in each mode that saves,
// and while it collects, renames and erases, and checks the disk.
import {execFileSync} from 'node:child_process';
import {setTimeout as sleep} from 'node:timers/promises';
import {type Random, seededRandom} from '../source/engine/random.ts';
import {chores, killChore} from './kill/classroom.ts';
import {recordsIn} from './kill/records.ts';
import {command, keys, keystrokes, type Pty, startGame} from './lib/pty.ts';

const kills = Number(process.argv[2] ?? 200);
const letters = 'eaoritnslcupdhgmbfywkvxzjq';
const code: string =
  execFileSync(process.execPath, [command, 'challenge'], {input: 'lighthouse\nit shines\n', encoding: 'utf8'})
    .trim()
    .split(' ')
    .at(-1) ?? '';

/** Keys, each with what the screen shows before them. */
type Steps = ReadonlyArray<readonly [shown: string, keys: string]>;

/** Each mode's arguments, and the keys that lead from its first screen to a round. */
const modes: ReadonlyArray<readonly [name: string, args: string[], steps?: Steps]> = [
  ['solo', ['--subject', 'animals', '--difficulty', 'normal']],
  ['daily', ['daily']],
  ['lesson', ['lesson', '--subject', 'food', '--player', 'Ana']],
  ['teams', ['lesson', '--subject', 'food', '--teams', 'Owls,Foxes']],
  ['practice', ['practice', '--subject', 'food'], [['Answer:', '\t']]],
  ['expedition', ['expedition'], [['Enter', '\r']]],
  [
    'two players',
    [],
    [
      ['> Play', keys.down.repeat(4)],
      ['> Two players', '\r'],
      ['> Start', '\r'],
      ['Secret', 'lighthouse'],
      ['**********', '\r'],
      ['Clue', '\r'],
    ],
  ],
  ['challenge', ['challenge', code]],
];

const padRows = (screen: string): string[] =>
  screen.split('\n').filter((line) => /(?:[ [][A-Z*][ \]]){12}/.test(line));

/** How many letters the pad shows as played. */
function playedOn(screen: string): number {
  return (
    padRows(screen)
      .join('')
      .match(/\[[A-Z]\]| \* ?/g)?.length ?? 0
  );
}

/** Teams and two players have no line in the history. A finished word of theirs is saved as its mark or point. */
function hasScoredWord(state: unknown): boolean {
  const {marks = [], score = []} = state as {marks?: unknown[]; score?: number[]};
  return marks.length > 0 || score.some((points) => points > 0);
}

/** The moves of each round on the disk, by its id. It throws if a file does not open. */
function savedIn(home: string): Map<string, number> {
  const rounds = new Map<string, number>();
  for (const record of recordsIn(home)) {
    const round = 'state' in record ? record.round : 'moves' in record ? record : undefined;
    if ('state' in record && !round && hasScoredWord(record.state)) rounds.set(record.id, Infinity);
    if (round?.id) rounds.set(round.id, Math.max(round.moves.length, rounds.get(round.id) ?? 0));
  }
  return rounds;
}

async function inRound(args: string[], steps: Steps = [], env = {}): Promise<Pty> {
  const pty = startGame([...args, '--no-animation'], {env});
  for (const [shown, typed] of steps) {
    await pty.shows(shown);
    pty.type(typed);
  }
  await pty.shows('a-z guess');
  return pty;
}

/** Plays some letters, types one more, and kills the game within the time that it takes to save it. Gives the moves lost. */
async function killOnce(args: string[], steps: Steps | undefined, random: Random): Promise<number> {
  const pty = await inRound(args, steps);
  const isOver = (screen: string): boolean => padRows(screen).length === 0;
  let sent = 0;
  for (const wanted = random() % 16; sent < wanted && !isOver(pty.screen); sent++)
    await pty.press(letters.charAt(sent), (screen) => isOver(screen) || playedOn(screen) > sent);
  if (!isOver(pty.screen)) pty.type(letters.charAt(sent++));
  await sleep(random() % 12);
  pty.process.kill('SIGKILL');
  await pty.exited;
  const shown = isOver(pty.screen) ? sent : playedOn(pty.screen);
  const saved = Math.max(0, ...savedIn(pty.home).values());
  await pty.close();
  // A finished challenge is in no history, so it rightly leaves nothing behind.
  if (args[0] === 'challenge' && isOver(pty.screen) && saved === 0) return 0;
  return Math.max(0, shown - saved);
}

async function twentyWindows(): Promise<number> {
  const first = await inRound(['--subject', 'dictionary', '--difficulty', 'easy', '--seed', '0']);
  const env = {WORD_KRAKEN_HOME: first.home};
  const others = Array.from({length: 19}, (_, seed) =>
    inRound(['--subject', 'dictionary', '--difficulty', 'easy', '--seed', `${seed + 2}`], [], env),
  );
  const windows = [first, ...(await Promise.all(others))];
  await Promise.all(windows.map((pty) => pty.press('zqxjv', (screen) => playedOn(screen) === 5)));
  // Half of them finish their rounds, and half leave them to be kept.
  for (const [place, pty] of windows.entries())
    pty.type(place % 2 === 0 ? `${keystrokes(letters)}\x03` : '\x03');
  await Promise.all(windows.map(({exited}) => exited));
  const whole = [...savedIn(first.home).values()].filter((moves) => moves >= 5).length;
  await Promise.all(windows.map((pty) => pty.close()));
  return whole;
}

const random: Random = seededRandom(1);
const wanted: string[] = process.argv.slice(3);
const isWanted = (name: string): boolean => wanted.length === 0 || wanted.includes(name);
for (const [name, args, steps] of modes.filter(([mode]) => isWanted(mode))) {
  const lost: number[] = [];
  while (lost.length < kills) lost.push(await killOnce(args, steps, random));
  const most = Math.max(...lost);
  console.log(
    `${name.padEnd(12)} ${kills} kills: every file opened; ${lost.filter(Boolean).length} lost a move that was shown; most lost ${most}`,
  );
  if (most > 1) process.exitCode = 1;
}
for (const chore of chores.filter(isWanted)) {
  const {cutShort, meanwhile} = await killChore(chore, kills, random);
  console.log(
    `${chore.padEnd(12)} ${kills} kills, ${cutShort} in mid-change: every file opened; another window's ${meanwhile} rounds were all kept`,
  );
}
if (isWanted('windows')) {
  const whole = await twentyWindows();
  console.log(`Twenty windows at once: ${whole} rounds saved whole`);
  if (whole !== 20) process.exitCode = 1;
}
