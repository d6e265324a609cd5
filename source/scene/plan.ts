import {refuse} from './art-file.ts';
import type {Gallery} from './gallery.ts';
import type {Layout, Step} from './layout.ts';
import type {Options, Range} from './options.ts';
import {clamp} from './route.ts';
import type {Shot, WatersName} from './shot.ts';

/** A statement to paint. Its `cues` are its own options and its includes', where they depend on the moment. */
export type PlannedStep = {
  readonly step: Exclude<Step, {kind: 'include'}>;
  readonly cues: readonly Options[];
};

/** The parts of a shot that stay the same from frame to frame. */
type Setting = Pick<Shot, 'width' | 'height'> & {
  readonly stage: number;
  readonly ending: number;
  readonly waters: WatersName;
};

const within = (value: number, range?: Range): boolean => !range || (value >= range[0] && value <= range[1]);

function suits({stages, endings, widths, heights, waters}: Options, setting: Setting): boolean {
  return (
    within(setting.stage, stages) &&
    within(setting.ending, endings) &&
    within(setting.width, widths) &&
    within(setting.height, heights) &&
    (waters?.includes(setting.waters) ?? true)
  );
}

function planSteps(gallery: Gallery, setting: Setting, layout: Layout): PlannedStep[] {
  const plan: PlannedStep[] = [];
  /** `includes` are the statements that led here, and `inherited` are their cues. */
  function add(steps: Step[], includes: Step[], inherited: readonly Options[]): void {
    for (const step of steps) {
      const {options} = step;
      if (!suits(options, setting)) continue;
      const cues = options.half || options.on ? [...inherited, options] : inherited;
      if (step.kind !== 'include') plan.push({step, cues});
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
  const {width, height, ending = 0, waters = 'tropics'} = shot;
  const stage = Math.round(clamp(shot.stage, 9));
  const key = `${width} ${height} ${stage} ${ending} ${waters}`;
  const known = plans.get(layout) ?? new Map<string, PlannedStep[]>();
  const plan = known.get(key) ?? planSteps(gallery, {width, height, stage, ending, waters}, layout);
  if (known.size >= mostPlans) known.clear();
  plans.set(layout, known.set(key, plan));
  return plan;
}
