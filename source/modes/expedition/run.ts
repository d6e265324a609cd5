import type {Tool} from '../../engine/moves.ts';
import {carpenterRepairs} from '../../engine/rulings.ts';
import {viewOf} from '../../engine/view.ts';
import {missesOf} from '../../play/recording.ts';
import type {Round} from '../../play/round.ts';

export const legCount = 8;

export const hulls = {usual: 7, small: 5} as const;

export const holdSize = 3;

/** The lives that a port gives back. */
export const repairs = {usual: 1, onPar: 2} as const;

export const prices = {soldTool: 10, spareLife: 20} as const;

/** The rewards of the route that the player chose. */
export type Passage = {
  /** The points for a word with no miss. */
  readonly worth: number;
  readonly prize: readonly Tool[];
};

export type Leg = {
  readonly answer: string;
  readonly misses: number;
  readonly par: number;
  readonly won: boolean;
  readonly points: number;
  readonly repaired: number;
};

/** All that is kept of an expedition, beside the round in play. docs/expedition.md describes the format. */
export type Run = {
  readonly id: string;
  readonly seed: number;
  readonly hull: number;
  /** The lives that the run set out with. They stay the same after a change of language. */
  readonly fullHull?: number;
  /** Just after a prize it may hold too many, until the player has unloaded some. */
  readonly hold: readonly Tool[];
  readonly sold: number;
  readonly log: readonly Leg[];
  /** Set while a word is in play. */
  readonly sailing?: Passage & {readonly par: number};
};

/** The first spyglass shows a newcomer what tools are. */
export function newRun(id: string, seed: number, fullHull: number): Run {
  return {id, seed, hull: fullHull, fullHull, hold: ['spyglass'], sold: 0, log: []};
}

export const fullHullOf = ({fullHull = hulls.usual}: Run): number => fullHull;

export const legsWon = ({log}: Run): number => log.filter(({won}) => won).length;

export const isWon = (run: Run): boolean => legsWon(run) === legCount;

export const isSunk = ({hull}: Run): boolean => hull === 0;

export const hasEnded = (run: Run): boolean => isWon(run) || isSunk(run);

export const isLairNext = ({log}: Run): boolean => log.length === legCount - 1;

export const hullBonus = (run: Run): number => (isWon(run) ? run.hull * prices.spareLife : 0);

export function scoreOf(run: Run): number {
  return run.log.reduce((sum, {points}) => sum + points, run.sold * prices.soldTool + hullBonus(run));
}

/** Each miss costs a tenth of the leg's worth, but a word that is won always earns a fifth. */
function pointsFor(worth: number, misses: number): number {
  return (worth * Math.max(2, 10 - misses)) / 10;
}

/** The kraken's word keeps changing, so it has no clue for a spyglass to find. */
export function toolsAboard(run: Run): readonly Tool[] {
  return isLairNext(run) ? run.hold.map((tool) => (tool === 'spyglass' ? 'lantern' : tool)) : run.hold;
}

/** A carpenter who is unloaded while the hull is damaged repairs it, instead of being sold. */
export const isPutToWork = (run: Run, tool: Tool): boolean =>
  tool === 'carpenter' && run.hull < fullHullOf(run);

export function afterUnloading(run: Run, tool: Tool): Run {
  const hold = run.hold.toSpliced(run.hold.lastIndexOf(tool), 1);
  return isPutToWork(run, tool)
    ? {...run, hold, hull: Math.min(fullHullOf(run), run.hull + carpenterRepairs)}
    : {...run, hold, sold: run.sold + 1};
}

/** The hold after a leg, in the same order. A sounding line is hauled back in, and every other tool is used up. */
function toolsKept(run: Run, unused: readonly Tool[]): Tool[] {
  const count = (tools: readonly Tool[], kind: Tool): number => tools.filter((tool) => tool === kind).length;
  const aboard = toolsAboard(run);
  return aboard.filter(
    (tool, place) => tool === 'sounding' || count(aboard.slice(place), tool) <= count(unused, tool),
  );
}

/** The run once its round is over: in the next port with its repairs and its prize, or at its end. */
export function afterLeg(before: Run, {game}: Round): Run {
  const {sailing, ...run} = before;
  const {entry, status, lives, tools} = viewOf(game);
  if (!sailing || entry === null) return before;
  const {worth, prize, par} = sailing;
  const won = status === 'won';
  const misses = missesOf(game);
  const offered = won && !isLairNext(run) ? repairs[misses <= par ? 'onPar' : 'usual'] : 0;
  const repaired = Math.min(offered, fullHullOf(run) - lives);
  const points = won ? pointsFor(worth, misses) : 0;
  return {
    ...run,
    hull: lives + repaired,
    hold: [...toolsKept(run, tools), ...(won ? prize : [])],
    log: [...run.log, {answer: entry.answer, misses, par, won, points, repaired}],
  };
}
