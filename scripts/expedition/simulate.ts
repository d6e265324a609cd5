// Lets the simulated players sail seeded expeditions, and prints the tables of docs/expedition.md.
// npm run balance -- [--runs N] [--language TAG] [--prizes]
import {mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {parseArgs} from 'node:util';
import {type Tool, tools} from '../../source/engine/moves.ts';
import {type ModeContext, newContext} from '../../source/modes/context.ts';
import {isWon, legCount, legsWon, newRun, type Run, scoreOf} from '../../source/modes/expedition/run.ts';
import {noProgress} from '../../source/progress/progress.ts';
import {gameOptionsOf} from '../../source/system/game-options.ts';
import {invocationOf} from '../../source/system/invocation.ts';
import {type Player, playersOf} from '../words/players.ts';
import {careless, lettersOf, sensible} from './sailor.ts';
import {sail} from './voyage.ts';

const {values} = parseArgs({
  options: {
    runs: {type: 'string', default: '500'},
    language: {type: 'string', default: 'en'},
    prizes: {type: 'boolean', default: false},
  },
});
const root: string = join(import.meta.dirname, '../..');
const seeds: number[] = Array.from({length: Number(values.runs)}, (_, index) => index + 1);
const players: Player[] = playersOf(
  readFileSync(join(root, 'words', values.language, 'vocabulary.txt'), 'utf8'),
).filter(({name}) => name !== 'solver');

async function emptyContext(): Promise<ModeContext> {
  const folder = mkdtempSync(join(tmpdir(), 'word-kraken-'));
  const args = ['expedition', '--language', values.language];
  const options = await gameOptionsOf(
    await invocationOf(args, {root, folder, isInteractive: false, env: {}}),
  );
  rmSync(folder, {recursive: true});
  return newContext(options, noProgress());
}

const context: ModeContext = await emptyContext();

const percent = <Item>(items: readonly Item[], counts: (item: Item) => boolean): number =>
  Math.round((100 * items.filter(counts).length) / items.length);

const median = (figures: readonly number[]): number =>
  figures.toSorted((a, b) => a - b)[figures.length >> 1] ?? 0;

function summary(ends: readonly Run[]): Record<string, number> {
  return {
    'wins %': percent(ends, isWon),
    'reaches lair %': percent(ends, ({log}) => log.length === legCount),
    'median legs won': median(ends.map(legsWon)),
    'median score': median(ends.map(scoreOf)),
    'legs on par %': percent(
      ends.flatMap(({log}) => log),
      ({won, misses, par}) => won && misses <= par,
    ),
  };
}

function balance(player: Player): Array<[string, Record<string, number>]> {
  const ends = seeds.map((seed) => {
    const choose = lettersOf(player, seed);
    return [sensible, careless].map((way) => sail(context, newRun('run', seed), way(choose)).end);
  });
  return ['with sense', 'at random'].map((way, index) => [
    `${player.name}, ${way}`,
    summary(ends.flatMap((pair) => pair[index] ?? [])),
  ]);
}

/** Sails on from the same port with each tool alone in the hold, and with none. */
function prizes(player: Player): Array<[string, Record<string, number>]> {
  const holds: Tool[][] = [[], ...tools.map((tool) => [tool])];
  const voyages = seeds.map((seed) => {
    const sailor = sensible(lettersOf(player, seed));
    return {sailor, ports: sail(context, newRun('run', seed), sailor).ports};
  });
  return [2, 6, legCount].map((leg) => {
    const there = voyages.flatMap(({sailor, ports}) =>
      ports[leg - 1] ? {sailor, run: ports[leg - 1] as Run} : [],
    );
    const wins = holds.map((hold) => [
      hold[0] ?? 'none',
      percent(there, ({sailor, run}) => isWon(sail(context, {...run, hold}, sailor).end)),
    ]);
    return [`${player.name}, before leg ${leg}`, {runs: there.length, ...Object.fromEntries(wins)}];
  });
}

console.table(
  Object.fromEntries(values.prizes ? players.slice(1).flatMap(prizes) : players.flatMap(balance)),
);
