import {refuse} from './art-file.ts';
import type {Gallery} from './gallery.ts';
import type {Layout, Step} from './layout.ts';
import {limits, type Options, type Range} from './options.ts';
import {clamp} from './route.ts';
import type {Shot} from './shot.ts';

/** A statement to paint. Its `cues` are its own options and its includes', where they depend on the moment. */
export type PlannedStep = {
  readonly step: Exclude<Step, {kind: 'include'}>;
  readonly cues: readonly Options[];
  /** How many of the chart's legs further along it is drawn. */
  readonly leg: number;
};

/** The parts of a shot that stay the same from frame to frame. */
type Setting = Record<keyof typeof limits, number> & Required<Pick<Shot, 'waters' | 'forks'>>;

const ranged = Object.keys(limits) as (keyof typeof limits)[];

const within = (value: number, range?: Range): boolean => !range || (value >= range[0] && value <= range[1]);

const suits = (options: Options, setting: Setting): boolean =>
  ranged.every((key) => within(setting[key], options[key])) &&
  (options.waters?.includes(setting.waters) ?? true);

/** The chart's legs of one kind. The leg that sank the ship counts as sailed. */
function legsOf(kind: Options['leg'], {stage, ending, forks}: Setting): number[] {
  if (!kind) return [0];
  return [0, 1, 2, 3, 4, 5, 6, 7].filter((leg) => {
    if (kind === 'here') return leg === stage;
    if (leg < stage + Math.sign(ending)) return kind === (forks[leg] === 1 ? 'lower' : 'upper');
    return kind === (leg === stage ? 'next' : 'ahead');
  });
}

function planSteps(gallery: Gallery, setting: Setting, layout: Layout): PlannedStep[] {
  const plan: PlannedStep[] = [];
  /** `includes` are the statements that led here, and `inherited` are their cues. */
  function add(steps: Step[], includes: Step[], inherited: readonly Options[]): void {
    for (const step of steps) {
      const {options} = step;
      if (!suits(options, setting)) continue;
      const cues = options.half || options.on ? [...inherited, options] : inherited;
      if (step.kind !== 'include')
        for (const leg of legsOf(options.leg, setting)) plan.push({step, cues, leg});
      else if (includes.includes(step)) refuse(step.line, 'scenery cannot include itself');
      else add(gallery.scenery(step), [...includes, step], cues);
    }
  }
  add(layout.steps, [], []);
  return plan;
}

/** Most statements are for other waters or stages, and sifting them in every frame is slow. */
const plans = new WeakMap<Layout, Map<string, PlannedStep[]>>();

/** Enough for every stage in every waters. Each new size of window adds more, so they must not all be kept. */
const mostPlans = 100;

/** The statements of a layout and its scenery that suit the shot's stage, waters and size, in order. */
export function planOf(gallery: Gallery, layout: Layout, shot: Shot): readonly PlannedStep[] {
  const {width, height, ending = 0, waters = 'tropics', forks = []} = shot;
  const stage = Math.round(clamp(shot.stage, limits.stage));
  const weakness = Math.round(clamp(shot.weakness, limits.weakness));
  const setting = {width, height, stage, ending, weakness, waters, forks};
  const key = Object.values(setting).join(' ');
  const known = plans.get(layout) ?? new Map<string, PlannedStep[]>();
  const plan = known.get(key) ?? planSteps(gallery, setting, layout);
  if (known.size >= mostPlans) known.clear();
  plans.set(layout, known.set(key, plan));
  return plan;
}
