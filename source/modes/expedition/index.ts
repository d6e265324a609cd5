import {seededRandom} from '../../engine/random.ts';
import type {Messages} from '../../messages/messages.ts';
import {wholeNumber} from '../../play/command.ts';
import {type ModeContext, newId, type PlayFlags} from '../../play/context.ts';
import {continueKept, isOver, keep} from '../../play/keeping.ts';
import type {Mode} from '../../play/mode.ts';
import {toolName} from '../../play/narration.ts';
import {missesOf, record} from '../../play/recording.ts';
import {openRound, type Round} from '../../play/round.ts';
import {home, type Next, saving} from '../../play/step.ts';
import type {Change} from '../../progress/changes.ts';
import type {Kept} from '../../progress/kept.ts';
import {openRank, rankOf, topRank} from '../../progress/ranks.ts';
import {hullFor, type Route, routesOf} from './chart.ts';
import {closing, ending} from './ending.ts';
import {setSail} from './leg.ts';
import {abandonMenu, portMenu, rankMenu} from './port.ts';
import {afterLeg, hasEnded, isWon, legCount, newRun, prizeTaken, type Run, scoreOf} from './run.ts';

type Flags = PlayFlags & {readonly rank?: number};

/** A seed of up to six figures is easy to pass on. */
const seedCount = 999_999;

/** The latest first. */
function keptRuns({progress}: ModeContext): Array<Kept & {readonly state: Run}> {
  return progress.kept.filter(
    (kept): kept is Kept & {state: Run} => kept.mode === expedition.id && !progress.expeditions.has(kept.id),
  );
}

const keeping = (run: Run, round?: Round): Change => keep(expedition, run.id, run, round);

/** Takes `next` only if the run is still as this window saw it. Otherwise it follows the window that sailed on. */
function ifCurrent(run: Run, next: Next): Next {
  return (context) => {
    const {playedElsewhere, endedElsewhere} = context.content.say.expedition;
    if (context.progress.expeditions.has(run.id)) return {...home(context), warning: endedElsewhere};
    const kept = keptRuns(context).find(({id}) => id === run.id);
    return kept && JSON.stringify(kept.state) !== JSON.stringify(run)
      ? {...continueKept(expedition, kept)(context), warning: playedElsewhere}
      : next(context);
  };
}

function sail(run: Run, route: Route): Next {
  return ifCurrent(run, (context) => {
    const leg = setSail(context, run, route);
    return openRound(expedition, leg.run, leg.round)(context);
  });
}

function abandon(run: Run): Next {
  const after = run.log.length > 0 ? ending(run, nextRun(run)) : home;
  const leave = ifCurrent(run, (context) => saving(closing(context, run), after)(context));
  return ({content}) => abandonMenu(run, ifCurrent(run, port(run)), leave, content.say);
}

function port(run: Run): Next {
  return ({content, progress}) => {
    const open = openRank(progress);
    const pick = (rank: number): Next =>
      ifCurrent(run, keptAtPort(newRun(run.id, run.seed, rank, hullFor(content))));
    const hasRanks = run.log.length === 0 && Math.max(open, rankOf(run)) > 1;
    const changeRank = hasRanks ? () => rankMenu(run, open, pick, content.say) : undefined;
    const ways = {sail: (route: Route) => sail(run, route), abandon: abandon(run), changeRank};
    return portMenu(run, routesOf(content, run), ways, content.say);
  };
}

function keptAtPort(run: Run): Next {
  return (context) => saving([keeping(run)], port(run))(context);
}

function start(seed: number, rank: number): Next {
  return (context) => {
    // One chart has one kept run, or a script that is run again and again would crowd out the player's other games.
    const replaced = keptRuns(context).filter(({state}) => state.seed === seed && rankOf(state) === rank);
    const drops = replaced.map(({id}): Change => ({kind: 'drop', id}));
    const id = `expedition-${newId(context)}-${context.progress.expeditions.size}`;
    return saving(drops, keptAtPort(newRun(id, seed, rank, hullFor(context.content))))(context);
  };
}

function freshSeed({launchSeed, roundsOpened, progress}: ModeContext): number {
  return 1 + (seededRandom(launchSeed + roundsOpened + progress.expeditions.size)() % seedCount);
}

/** A win leads to the next rank. After a seed that the player gave comes the next number, so that a class stays together. */
function nextRun(run: Run): Next {
  return (context) => {
    const rank = rankOf(run);
    return context.flags.seed === undefined
      ? start(freshSeed(context), Math.min(topRank, rank + Number(isWon(run))))(context)
      : enter({seed: run.seed + 1, rank})(context);
  };
}

/**
 * Continues the latest kept run that has this seed and rank; else starts one. On a pipe, a seed always starts afresh.
 * A seed alone means the first rank, so that it gives everyone the same chart.
 */
function enter({seed, rank}: Flags): Next {
  return (context) => {
    const isWanted = (run: Run): boolean =>
      (seed === undefined || (context.venue.keepsRounds && run.seed === seed)) &&
      (rank === undefined || rankOf(run) === rank);
    const kept = keptRuns(context).find(({state}) => isWanted(state));
    if (kept) return continueKept(expedition, kept)(context);
    return start(
      seed ?? freshSeed(context),
      rank ?? (seed === undefined ? openRank(context.progress) : 1),
    )(context);
  };
}

function earnings(run: Run, round: Round, say: Messages): string | undefined {
  const {earned, prizeWon, prizeLeft} = say.expedition;
  const {points = 0, insight = 0} = afterLeg(run, round).log.at(-1) ?? {};
  if (points === 0) return undefined;
  const [tool] = run.sailing?.prize ?? [];
  const {length} = prizeTaken(run, round);
  const prize = tool && (length > 0 ? prizeWon : prizeLeft)(toolName(tool, length, say));
  return [earned(points, insight), prize].join(' ').trim();
}

export const expedition: Mode<Run> = {
  id: 'expedition',
  command: {
    flags: ['seed'],
    ownFlags: {rank: wholeNumber(1, topRank, (usage) => usage.giveLives(topRank))},
    start: (context) => enter(context.flags)(context),
  },
  resume: port,
  giveUpLabel: (say) => say.expedition.giveUp,
  giveUpWarning: (say) => say.expedition.giveUpWarning,

  row(context) {
    const {title, about} = context.content.say.expedition;
    const [latest] = keptRuns(context);
    return {
      label: title,
      note: latest ? expedition.keptTitle(context, latest.state) : about,
      next: (now) => enter(keptRuns(now).length > 0 ? {} : now.flags)(now),
    };
  },

  header({content: {say}}, run, round) {
    const {legTitle, spokenLegTitle, figures} = say.expedition;
    const leg = run.log.length + 1;
    const target = [
      {name: figures.misses, points: missesOf(round.game)},
      {name: figures.par, points: run.sailing?.par ?? 0},
    ];
    return {
      title: legTitle(leg, legCount, round.source),
      spokenTitle: spokenLegTitle(leg, legCount, round.source),
      // The result has its own line for misses and par.
      scores: [
        {name: figures.score, points: scoreOf(afterLeg(run, round))},
        ...(isOver(round) ? [] : target),
      ],
    };
  },

  keptTitle: ({content: {say}}, run) => say.expedition.kept(run.log.length + 1, legCount),

  save(context, run, round) {
    const kept = keptRuns(context).find(({id}) => id === run.id);
    const isBehind =
      context.progress.expeditions.has(run.id) || (kept?.state.log.length ?? 0) > run.log.length;
    if (isBehind) return [];
    if (!isOver(round)) return [keeping(run, round)];
    const after = afterLeg(run, round);
    return [
      ...record(context, round, {mode: expedition.id}),
      ...(hasEnded(after) ? closing(context, after) : [keeping(after)]),
    ];
  },

  result({content: {say}}, run, round) {
    const {toPort, toEnding} = say.expedition;
    const after = afterLeg(run, round);
    const onward = hasEnded(after)
      ? {label: toEnding, next: ending(after, nextRun(after))}
      : {label: toPort, next: ifCurrent(after, port(after))};
    return {
      note: earnings(run, round, say),
      choices: [onward],
      back: home,
    };
  },
};
