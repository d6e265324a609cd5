import type {Tool} from '../../engine/moves.ts';
import type {Messages} from '../../messages/messages.ts';
import {type Choice, home, type MenuStep, type Next} from '../../play/step.ts';
import type {Route} from './chart.ts';
import {
  fullHullOf,
  holdSize,
  isLairNext,
  isPutToWork,
  legCount,
  prices,
  type Run,
  repairs,
  scoreOf,
  toolsAboard,
} from './run.ts';

const dangerMarks = (danger: number): string => '!'.repeat(danger);

export function prizeName([tool, ...more]: readonly Tool[], {tools, expedition}: Messages): string {
  if (tool === undefined) return '';
  return more.length > 0 ? expedition.several(tools.names[tool], more.length + 1) : tools.names[tool];
}

const described = (tool: Tool, {tools}: Messages): string =>
  tools.described(tools.names[tool], tools.about[tool]);

/** What every question at a port shows: the chart, the leg, the hull and the score. */
function portPage(run: Run, {expedition}: Messages): Omit<MenuStep, 'choices'> {
  return {
    kind: 'menu',
    title: expedition.portTitle(run.log.length + 1, legCount),
    picture: {scene: 'chart', stage: run.log.length},
    lives: {lives: run.hull, maxLives: fullHullOf(run)},
    scores: run.log.length > 0 ? [{name: expedition.figures.score, points: scoreOf(run)}] : undefined,
    back: home,
  };
}

function repairNews({log}: Run, {expedition}: Messages): string {
  const last = log.at(-1);
  if (!last) return expedition.welcome;
  const {misses, par, repaired} = last;
  if (misses <= par) return repaired > 0 ? expedition.madePar(repaired) : expedition.madeParWhole;
  return repaired === 0 ? expedition.whole : expedition.overPar(repaired, repairs.onPar);
}

function notesOf(run: Run, {expedition, tools}: Messages): string[] {
  const names = toolsAboard(run).map((tool) => tools.names[tool]);
  const hold = names.length > 0 ? expedition.hold(names, holdSize) : expedition.emptyHold;
  if (run.log.length === 0) return [expedition.rules(repairs.usual, repairs.onPar), hold];
  return isLairNext(run) && run.hold.includes('spyglass') ? [expedition.swapped, hold] : [hold];
}

function routeRow({name, danger, worth, prize, candidates}: Route, say: Messages): Omit<Choice, 'next'> {
  const {expedition} = say;
  const [tool] = prize;
  const offer = tool ? prizeName(prize, say) : expedition.letters([...candidates[0].answer].length);
  return {
    label: name,
    details: [
      expedition.danger(dangerMarks(danger)),
      tool ? expedition.prize(offer) : offer,
      expedition.worth(worth),
    ],
    briefDetails: [dangerMarks(danger), offer],
    note: tool ? described(tool, say) : expedition.lairAdvice,
  };
}

type Ways = {readonly sail: (route: Route) => Next; readonly abandon: Next};

export function portMenu(run: Run, routes: readonly Route[], {sail, abandon}: Ways, say: Messages): MenuStep {
  return {
    ...portPage(run, say),
    headline: [repairNews(run, say), ...(isLairNext(run) ? [say.expedition.lairAhead] : [])].join(' '),
    notes: notesOf(run, say),
    choices: [
      ...routes.map((route) => ({...routeRow(route, say), next: sail(route)})),
      {label: say.expedition.abandon, note: say.expedition.abandonNote, next: abandon},
    ],
  };
}

export const toolsToUnload = ({hold}: Run): Tool[] => [...new Set(hold.toReversed())];

export function fullHoldMenu(run: Run, unload: (tool: Tool) => Next, say: Messages): MenuStep {
  const {expedition, tools} = say;
  return {
    ...portPage(run, say),
    headline: expedition.fullHold(prices.soldTool),
    // The new prize comes first, so that a hasty Enter never sells what the player has been saving.
    choices: toolsToUnload(run).map((tool) => ({
      label: (isPutToWork(run, tool) ? expedition.use : expedition.sell)(tools.names[tool]),
      details: [tools.brief[tool]],
      next: unload(tool),
    })),
  };
}

export function abandonMenu(run: Run, stay: Next, leave: Next, say: Messages): MenuStep {
  const {expedition} = say;
  return {
    ...portPage(run, say),
    headline: expedition.abandonQuestion,
    choices: [
      {label: expedition.sailOn, next: stay},
      {label: expedition.abandon, next: leave},
    ],
    back: stay,
  };
}
