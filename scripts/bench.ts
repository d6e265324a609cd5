// Usage: npm run bench -- [GROUP ...] [--beside CHECKOUT] [--node PATH] [--runs N]
// The method is in docs/speed.md.
import {execFileSync} from 'node:child_process';
import {mkdtempSync, rmSync} from 'node:fs';
import {cpus, tmpdir} from 'node:os';
import {basename, join, resolve} from 'node:path';
import {parseArgs} from 'node:util';
import {Build} from './bench/build.ts';
import {dataTrials} from './bench/data.ts';
import {keyTrials} from './bench/keys.ts';
import {longPlayTrials} from './bench/long-play.ts';
import {pageTrials} from './bench/page.ts';
import {firstFrameTrials, lineGameTrials} from './bench/start-up.ts';
import {runTrial, type Trial, tableRow} from './bench/trial.ts';
import {root} from './lib/pty.ts';

const groups: Record<string, readonly Trial[]> = {
  'start-up': firstFrameTrials,
  lines: lineGameTrials,
  keys: keyTrials,
  'long-play': longPlayTrials,
  data: dataTrials,
  page: pageTrials,
};

const {values, positionals} = parseArgs({
  allowPositionals: true,
  options: {beside: {type: 'string', multiple: true}, node: {type: 'string'}, runs: {type: 'string'}},
});
const {beside = [], node = process.execPath, runs = '3'} = values;
const trials: Trial[] = (positionals.length > 0 ? positionals : Object.keys(groups)).flatMap((name) => {
  if (!groups[name]) throw new Error(`The groups are: ${Object.keys(groups).join(', ')}`);
  return groups[name];
});

// These slow every start of Node, which would flatter the ratios.
delete process.env.NODE_EXTRA_CA_CERTS;
delete process.env.NODE_OPTIONS;

const scratch: string = mkdtempSync(join(tmpdir(), 'word-kraken-bench-'));
const builds: Build[] = [root, ...beside].map((checkout) => new Build(resolve(checkout), node, scratch));
const version: string = execFileSync(node, ['--version'], {encoding: 'utf8'}).trim();

console.log(`Node ${version}, ${cpus().length} x ${cpus()[0]?.model}. Least and most of ${runs} runs.`);
console.log(
  tableRow('', ['this build', ...beside.flatMap((checkout) => [basename(checkout), 'this ÷ that'])]),
);
try {
  for (const trial of trials) {
    if (!(await runTrial(trial, builds, Number(runs)))) process.exitCode = 1;
  }
} finally {
  rmSync(scratch, {recursive: true, force: true});
}
