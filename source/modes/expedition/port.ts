import {keyedTools} from '../../engine/view.ts';
import type {Messages} from '../../messages/messages.ts';
import {toolName} from '../../play/narration.ts';
import {type Choice, home, type MenuStep, type Next, row} from '../../play/step.ts';
import {rankOf} from '../../progress/ranks.ts';
import type {Route} from './chart.ts';
import {
  forksOf,
  fullHullOf,
  hardships,
  hardshipsOf,
  holdSize,
  isLairNext,
  legCount,
  type Run,
  repairsOf,
  scoreOf,
  toolsAboard,
} from './run.ts';

/** What every question at a port shows: the chart, the leg, the hull and the score. */
function portPage(run: Run, {expedition}: Messages): Omit<MenuStep, 'choices'> {
  return {
    kind: 'menu',
    title: [
      expedition.portTitle(run.log.length + 1, legCount),
      ...(rankOf(run) > 1 ? [expedition.rank(rankOf(run))] : []),
    ].join(' - '),
    picture: {scene: 'chart', stage: run.log.length, forks: forksOf(run)},
    lives: {lives: run.hull, maxLives: fullHullOf(run)},
    scores: run.log.length > 0 ? [{name: expedition.figures.score, points: scoreOf(run)}] : undefined,
    back: home,
  };
}

function newsOf(run: Run, {expedition}: Messages): string {
  const last = run.log.at(-1);
  const newest = hardshipsOf(run).at(-1);
  if (!last)
    return newest ? expedition.ranked(rankOf(run), expedition.hardships[newest]) : expedition.welcome;
  const {misses, par, repaired} = last;
  if (misses <= par) return repaired > 0 ? expedition.madePar(repaired) : expedition.madeParWhole;
  if (repaired > 0) return expedition.overPar(repaired, repairsOf(run).onPar);
  return run.hull < fullHullOf(run) ? expedition.noRepair : expedition.whole;
}

function notesOf(run: Run, routes: readonly Route[], say: Messages): string[] {
  const {expedition} = say;
  const aboard = toolsAboard(run);
  const names = keyedTools({tools: aboard}).map(({tool, count}) => toolName(tool, count, say));
  const isFull = aboard.length >= holdSize && routes.some(({prize}) => prize.length > 0);
  const hold = isFull
    ? expedition.fullHold(names)
    : names.length > 0
      ? expedition.hold(names)
      : expedition.emptyHold;
  if (isLairNext(run)) return [...(run.hold.includes('spyglass') ? [expedition.swapped] : []), hold];
  if (run.log.length > 0) return [hold];
  const {usual, onPar} = repairsOf(run);
  const older = hardshipsOf(run)
    .slice(0, -1)
    .map((hardship) => expedition.hardships[hardship]);
  return [
    ...(older.length > 0 ? [older.join(' ')] : [expedition.rules(usual, onPar), expedition.insightRule]),
    hold,
  ];
}

function routeRow(
  {name, sea, isUncharted, danger, worth, prize: [tool], candidates}: Route,
  say: Messages,
): Omit<Choice, 'next'> {
  const {expedition, tools} = say;
  const where = sea ? expedition.seas[sea] : expedition.letters([...candidates[0].answer].length);
  const marks = '!'.repeat(danger);
  const prize = tool && tools.names[tool];
  const use = tool && tools.described(tools.names[tool], tools.about[tool]);
  const offer = sea ? [prize ? expedition.prize(prize) : expedition.noPrize] : [];
  return {
    label: name,
    details: [where, expedition.danger(marks), ...offer, expedition.worth(worth)],
    briefDetails: [where, marks, prize ?? ''],
    note: sea
      ? [isUncharted && expedition.anySubject, expedition.seaRules[sea], use].filter(Boolean).join(' ')
      : expedition.lairAdvice,
  };
}

/** `changeRank` is offered only before a run has begun, and only to a player who has more than one. */
type Ways = {readonly sail: (route: Route) => Next; readonly abandon: Next; readonly changeRank?: Next};

export function portMenu(
  run: Run,
  routes: readonly Route[],
  {sail, abandon, changeRank}: Ways,
  say: Messages,
): MenuStep {
  const {expedition} = say;
  return {
    ...portPage(run, say),
    headline: [newsOf(run, say), ...(isLairNext(run) ? [expedition.lairAhead] : [])].join(' '),
    notes: notesOf(run, routes, say),
    choices: [
      ...routes.map((route) => ({...routeRow(route, say), next: sail(route)})),
      {label: expedition.abandon, note: expedition.abandonNote, next: abandon},
      ...(changeRank ? [{label: expedition.changeRank, note: expedition.ranksNote, next: changeRank}] : []),
    ],
  };
}

export function rankMenu(
  run: Run,
  open: number,
  pick: (rank: number) => Next,
  {expedition}: Messages,
): MenuStep {
  const lines = [expedition.noHardship, ...hardships.map((hardship) => expedition.hardships[hardship])];
  return {
    kind: 'menu',
    title: expedition.title,
    picture: {scene: 'chart', banner: true},
    headline: expedition.ranksNote,
    choices: lines
      .slice(0, Math.max(open, rankOf(run)))
      .map((line, place) => row(expedition.rank(place + 1), pick(place + 1), line)),
    usual: rankOf(run) - 1,
    back: pick(rankOf(run)),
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
