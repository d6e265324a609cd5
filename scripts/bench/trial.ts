import type {Build} from './build.ts';
import {median} from './probe.ts';

/** Each figure under its label. */
export type Figures = Record<string, number>;

export type Trial = {
  /** Heads the trial's figures. */
  readonly title: string;
  /** A run's figure is the median of this many samples. With more than one, a warm-up comes first. */
  readonly samples: number;
  /** Samples every build at once. It suits a trial that does not time the wall clock, or whose games take turns. */
  readonly together?: boolean;
  /** Does the work that is needed once for a build, and gives the function that takes a sample. */
  readonly prepare: (build: Build) => () => Promise<Figures> | Figures;
};

type Side = {readonly sample: ReturnType<Trial['prepare']>; readonly runs: Figures[][]; failure?: unknown};

export function tableRow(label: string, cells: readonly string[]): string {
  return (label.padEnd(62) + cells.map((cell) => cell.padEnd(20)).join('')).trimEnd();
}

/** One figure for each run. */
function figuresOf({runs, failure}: Side, label: string): number[] {
  return runs.map((samples) =>
    failure ? Number.NaN : median(samples.flatMap((sample) => sample[label] ?? [])),
  );
}

function rangeOf(figures: readonly number[]): string {
  if (!figures.every(Number.isFinite)) return 'n/a';
  const [least, most] = [Math.min(...figures), Math.max(...figures)];
  const digits = most >= 50 ? 0 : most >= 10 ? 1 : 2;
  return [...new Set([least.toFixed(digits), most.toFixed(digits)])].join(' to ');
}

async function sampleOnce(side: Side, run: number | undefined): Promise<void> {
  if (side.failure) return;
  try {
    const figures = await side.sample();
    if (run !== undefined) side.runs[run]?.push(figures);
  } catch (error) {
    side.failure = error;
  }
}

/**
 * Samples the builds in turn, so that a change in the machine's load falls on all alike, and prints the
 * figures. An older build may lack a feature, so only a failure of the first build makes this false.
 */
export async function runTrial(trial: Trial, builds: readonly Build[], runs: number): Promise<boolean> {
  const sides: Side[] = builds.map((build) => ({
    sample: trial.prepare(build),
    runs: Array.from({length: runs}, () => []),
  }));
  async function sampleAll(run?: number): Promise<void> {
    if (trial.together) await Promise.all(sides.map((side) => sampleOnce(side, run)));
    else for (const side of sides) await sampleOnce(side, run);
  }
  if (trial.samples > 1) await sampleAll();
  for (let index = 0; index < runs * trial.samples; index++)
    await sampleAll(Math.floor(index / trial.samples));

  console.log(trial.title);
  for (const label of new Set(sides.flatMap((side) => side.runs.flat().flatMap(Object.keys)))) {
    const [ours = [], ...others] = sides.map((side) => figuresOf(side, label));
    // The machine's speed differs more between runs than within one, so ratios are taken run by run.
    const compared = others.flatMap((theirs) => [
      theirs,
      theirs.map((figure, run) => (ours[run] ?? 0) / figure),
    ]);
    console.log(tableRow(`  ${label}`, [ours, ...compared].map(rangeOf)));
  }
  const failure = sides[0]?.failure;
  if (failure)
    console.log(
      `  This build failed. ${String(failure)
        .trim()
        .replace(/\n\s*\n/g, '\n')}`,
    );
  return !failure;
}
