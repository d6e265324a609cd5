import type {Build} from './build.ts';
import {memoryOf} from './probe.ts';
import {csvOf, historyOf, subjectsOf, workbookOf} from './samples.ts';
import {straightIn} from './start-up.ts';
import type {Trial} from './trial.ts';

type Cost = {readonly time: number; readonly peak: number};

function firstWord(build: Build, args: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<Cost> {
  return build.playing(args, {env}, (pty) => ({
    time: performance.now() - pty.startedAt,
    peak: memoryOf(pty.process.pid, 'VmHWM'),
  }));
}

const openList = (build: Build, path: string): Promise<Cost> =>
  firstWord(build, ['--words', path, '--difficulty', 'normal']);

/** Times a start with these files in the data folder, and with an empty one. */
function againstNone(
  title: string,
  files: () => Record<string, string>,
  time: (build: Build, env: NodeJS.ProcessEnv) => Promise<number>,
): Trial {
  return {
    title,
    samples: 5,
    prepare(build) {
      const env = {WORD_KRAKEN_HOME: build.folder(files())};
      return async () => {
        const [none, some] = [await time(build, {}), await time(build, env)];
        return {'times with none': some / none, ms: some};
      };
    },
  };
}

const firstFrame = (build: Build, env: NodeJS.ProcessEnv): Promise<number> => build.timeFirstFrame([], {env});

export const dataTrials: readonly Trial[] = [
  againstNone('First frame with 100,000 rounds saved', () => historyOf(100_000), firstFrame),
  ...[10_000, 100_000].map((rounds) =>
    againstNone(
      `First word with ${rounds.toLocaleString('en')} rounds saved`,
      () => historyOf(rounds),
      async (build, env) => (await firstWord(build, straightIn, env)).time,
    ),
  ),
  againstNone('First frame with 300 lists in subjects/', () => subjectsOf(300), firstFrame),
  {
    title: 'First word of a CSV of 100,000 lines',
    samples: 2,
    prepare(build) {
      const path = build.file('long.csv', csvOf(100_000));
      return async () => {
        const {time, peak} = await openList(build, path);
        return {ms: time, 'most MB': peak};
      };
    },
  },
  {
    title: 'First word of a workbook',
    samples: 2,
    prepare(build) {
      const [short, long] = [
        build.file('short.xlsx', workbookOf(5000)),
        build.file('long.xlsx', workbookOf(50_000)),
      ];
      return async () => {
        const [few, many] = [await openList(build, short), await openList(build, long)];
        return {
          '5,000 rows: ms': few.time,
          '5,000 rows: most MB': few.peak,
          '50,000 rows: times the time': many.time / few.time,
          '50,000 rows: times the memory': many.peak / few.peak,
        };
      };
    },
  },
  {
    title: 'report, with 30 players and 100,000 rounds',
    samples: 3,
    prepare(build) {
      const home = build.folder(historyOf(100_000, 30));
      return () => {
        const report = build.timeOnPipe([build.command, 'report'], home);
        return {'times stats': report / build.timeOnPipe([build.command, 'stats'], home), ms: report};
      };
    },
  },
];
