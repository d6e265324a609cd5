import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {latinAlphabet} from '../../source/engine/letters.ts';
import {parOf} from '../../source/engine/review.ts';
import {normal, rulesOf} from '../../source/state/difficulties.ts';
import {openShipped} from '../../source/system/shipped.ts';
import {root, startGame} from '../lib/pty.ts';
import {median, memoryOf} from './probe.ts';

export async function* dataFigures(): AsyncGenerator<[string, string]> {
  const {dictionary, subjects} = openShipped(root);
  const sample = [dictionary, ...subjects()]
    .flatMap((subject) => subject.pool('all'))
    .filter((_, index) => index % 20 === 0);
  const times = sample.map((entry) => {
    const start = performance.now();
    // A fresh vocabulary each time, as in a launch's first round.
    parOf(
      {rules: rulesOf(normal, {}), alphabet: latinAlphabet, candidates: [entry]},
      openShipped(root).vocabulary(),
    );
    return performance.now() - start;
  });
  yield [
    'Par for a round, loading included: median / most',
    `${median(times).toFixed(0)} / ${Math.max(...times).toFixed(0)} ms`,
  ];

  const folder = mkdtempSync(join(tmpdir(), 'word-kraken-'));
  const list = join(folder, 'long.csv');
  const lines = Array.from(
    {length: 100_000},
    (_, index) => `word ${index.toString(36)},"a clue, for number ${index}"`,
  );
  writeFileSync(list, `word,clue\n${lines.join('\n')}\n`);
  const pty = startGame(['--words', list, '--difficulty', 'normal']);
  await pty.shows('Life:');
  const time = performance.now() - pty.startedAt;
  const peak = memoryOf(pty.process.pid, 'VmHWM');
  yield ['A CSV of 100,000 lines, to the first frame', `${time.toFixed(0)} ms, ${peak.toFixed(0)} MB`];
  await pty.close();
  rmSync(folder, {recursive: true});
}
