// Lets the simulated players sail seeded expeditions, and prints the tables of docs/expedition.md.
// npm run balance -- [--runs N] [--language TAG] [--prizes]
import {mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {parseArgs} from 'node:util';
import {gameOptionsOf} from '../../source/command/game-options.ts';
import {invocationOf} from '../../source/command/invocation.ts';
import {parse} from '../../source/command/parse.ts';
import {type Tool, tools} from '../../source/engine/moves.ts';
import type {View} from '../../source/engine/view.ts';
import {nodeHost} from '../../source/hosts/node/host.ts';
import {hullFor} from '../../source/modes/expedition/chart.ts';
import {
  isWon,
  type Leg,
  legCount,
  legsWon,
  newRun,
  type Run,
  scoreOf,
} from '../../source/modes/expedition/run.ts';
import {type ModeContext, newContext} from '../../source/play/context.ts';
import {venues} from '../../source/play/venue.ts';
import {noProgress} from '../../source/progress/progress.ts';
import {type Player, playersOf} from '../words/players.ts';
import {careless, lettersOf, sensible} from './sailor.ts';
import {type Voyage, voyageOnOneChart} from './voyage.ts';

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
  const host = nodeHost({root, folder, venue: venues.pipe, env: {}});
  const parsed = await parse(['expedition', '--language', values.language], host);
  const options = await gameOptionsOf(await invocationOf(host, parsed));
  rmSync(folder, {recursive: true});
  return newContext(options, noProgress());
}

const context: ModeContext = await emptyContext();

const fullHull: number = hullFor(context.content);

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

type Row = readonly [name: string, figures: Record<string, number>];

/** One chart, and one player's letters on it. Every way of sailing the chart shares them, as they are costly. */
type Crew = {readonly seed: number; readonly sail: Voyage; readonly choose: (view: View) => string};

const charts = seeds.map((seed) => ({seed, sail: voyageOnOneChart(context)}));

const crewsOf = (player: Player): Crew[] =>
  charts.map((chart) => ({...chart, choose: lettersOf(player, chart.seed)}));

function balance(player: Player): Row[] {
  const crews = crewsOf(player);
  return Object.entries({'with sense': sensible, 'at random': careless}).map(([name, way]) => [
    `${player.name}, ${name}`,
    summary(crews.map(({seed, sail, choose}) => sail(newRun('run', seed, fullHull), way(choose)))),
  ]);
}

/** What a player can see at a port. `isBold` takes the more dangerous route from it. */
const situations: ReadonlyArray<{leg: number; hull: number; isBold?: boolean}> = [
  {leg: 2, hull: fullHull},
  {leg: 2, hull: 3},
  {leg: 5, hull: fullHull},
  {leg: 5, hull: 3},
  {leg: 7, hull: fullHull, isBold: true},
  {leg: 7, hull: 3},
  {leg: legCount, hull: 3},
  {leg: legCount, hull: 5, isBold: true},
];

const legBehind: Leg = {answer: '', misses: 0, par: 0, won: true, points: 0, repaired: 0};

/** Sails on from the same port with each tool alone in the hold, and with none. */
function prizes(player: Player): Row[] {
  const crews = crewsOf(player);
  const holds: Tool[][] = [[], ...tools.map((tool) => [tool])];
  return situations.map(({leg, hull, isBold}) => {
    const log = Array.from({length: leg - 1}, () => legBehind);
    const wins = holds.map((hold) => [
      hold[0] ?? 'none',
      percent(crews, ({seed, sail, choose}) =>
        isWon(
          sail({...newRun('run', seed, fullHull), log, hull, hold}, sensible(choose), isBold ? 1 : undefined),
        ),
      ),
    ]);
    return [
      `${player.name}, leg ${leg}, hull ${hull}${isBold ? ', bolder route' : ''}`,
      Object.fromEntries(wins),
    ];
  });
}

console.table(
  Object.fromEntries(values.prizes ? players.slice(1).flatMap(prizes) : players.flatMap(balance)),
);
