// Lets simulated players sail seeded expeditions at every rank, under each plan of choosing routes.
// npm run balance -- [--runs N] [--language TAG] [--players beginner,casual,keen,reader]
import {mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {parseArgs} from 'node:util';
import {gameOptionsOf} from '../../source/command/game-options.ts';
import {invocationOf} from '../../source/command/invocation.ts';
import {parse} from '../../source/command/parse.ts';
import {nodeHost} from '../../source/hosts/node/host.ts';
import {hullFor} from '../../source/modes/expedition/chart.ts';
import {isWon, legCount, legsWon, newRun, type Run, scoreOf} from '../../source/modes/expedition/run.ts';
import {type ModeContext, newContext} from '../../source/play/context.ts';
import {venues} from '../../source/play/venue.ts';
import {noProgress} from '../../source/progress/progress.ts';
import {topRank} from '../../source/progress/ranks.ts';
import {mindsOf} from './minds.ts';
import {plans, sailorOf} from './sailor.ts';
import {voyagesOfOneSeed} from './voyage.ts';

const {values} = parseArgs({
  options: {
    runs: {type: 'string', default: '500'},
    language: {type: 'string', default: 'en'},
    players: {type: 'string', default: 'beginner,reader'},
  },
});
const root: string = join(import.meta.dirname, '../..');
const minds = mindsOf(readFileSync(join(root, 'words', values.language, 'vocabulary.txt'), 'utf8')).filter(
  ({name}) => values.players.split(',').includes(name),
);

async function emptyContext(): Promise<ModeContext> {
  const folder = mkdtempSync(join(tmpdir(), 'word-kraken-'));
  const host = nodeHost({root, folder, venue: venues.pipe, env: {}});
  const parsed = await parse(['expedition', '--language', values.language], host);
  const options = await gameOptionsOf(await invocationOf(host, parsed));
  rmSync(folder, {recursive: true});
  return newContext(options, noProgress());
}

const context: ModeContext = await emptyContext();

const hull: number = hullFor(context.content);

function summary(runs: readonly Run[]): Record<string, number> {
  const mean = (figureOf: (run: Run) => number | boolean): number =>
    runs.reduce((sum, run) => sum + Number(figureOf(run)), 0) / runs.length;
  return {
    'wins %': Math.round(1000 * mean(isWon)) / 10,
    'reaches lair %': Math.round(100 * mean(({log}) => log.length === legCount)),
    'median legs won': runs.map(legsWon).sort((a, b) => a - b)[runs.length >> 1] ?? 0,
    'mean legs won': Math.round(100 * mean(legsWon)) / 100,
    'mean score': Math.round(mean(scoreOf)),
  };
}

const ends = new Map<string, Run[]>();
for (let seed = 1; seed <= Number(values.runs); seed++) {
  const sail = voyagesOfOneSeed(context);
  for (const mind of minds) {
    const sailor = sailorOf(mind, seed);
    for (const [name, plan] of Object.entries(plans)) {
      for (let rank = 1; rank <= topRank; rank++) {
        const row = `${mind.name}, ${name}, rank ${rank}`;
        ends.set(row, [...(ends.get(row) ?? []), sail(newRun('run', seed, rank, hull), sailor, plan)]);
      }
    }
  }
}
console.table(Object.fromEntries([...ends].map(([row, runs]) => [row, summary(runs)])));
