import {type Game, termsOf} from '../../engine/game.ts';
import {keysOf} from '../../engine/letters.ts';
import type {Tool} from '../../engine/moves.ts';
import {turnsOf} from '../../engine/review.ts';
import {cellsOf} from '../../engine/standing.ts';
import {viewOf} from '../../engine/view.ts';
import {missesOf} from '../../play/recording.ts';
import type {Round} from '../../play/round.ts';
import {rankOf} from '../../progress/ranks.ts';

export const legCount = 8;

/** At the last rank a hull has only a share of its lives. */
export const hulls = {usual: 7, small: 5, lastShare: 0.75} as const;

export const holdSize = 3;

const prices = {soldTool: 10, spareLife: 50} as const;

/** The route that the player chose. */
export type Passage = {
  /** The points for a word that is spelled out with no miss. */
  readonly worth: number;
  readonly prize: readonly Tool[];
  /** 0 for the safer route, and 1 for the other. */
  readonly fork?: number;
};

export type Leg = Pick<Passage, 'fork'> & {
  readonly answer: string;
  readonly misses: number;
  readonly par: number;
  readonly won: boolean;
  readonly points: number;
  /** The part of the points that was earned by solving early. */
  readonly insight?: number;
  readonly repaired: number;
};

/** All that is kept of an expedition, beside the round in play. docs/expedition.md describes the format. */
export type Run = {
  readonly id: string;
  readonly seed: number;
  readonly rank?: number;
  readonly hull: number;
  /** The lives that the run set out with. They stay the same after a change of language. */
  readonly fullHull?: number;
  readonly hold: readonly Tool[];
  /** Tools could once be sold, and a run keeps those points. */
  readonly sold?: number;
  readonly log: readonly Leg[];
  /** Set while a word is in play. */
  readonly sailing?: Passage & {readonly par: number};
};

/** Each rank after the first adds the next of these. */
export const hardships = ['rougherSeas', 'fewerPrizes', 'noLastClue', 'slowRepairs', 'fewerLives'] as const;

type Hardship = (typeof hardships)[number];

export const hardshipsOf = (run: Pick<Run, 'id' | 'rank'>): Hardship[] => hardships.slice(0, rankOf(run) - 1);

export const suffers = (run: Pick<Run, 'id' | 'rank'>, hardship: Hardship): boolean =>
  hardshipsOf(run).includes(hardship);

/** The seed picks one of these to set out with. Each is of use at once, and shows a newcomer what tools are. */
const firstTools: readonly Tool[] = ['net', 'spyglass', 'lantern'];

export function newRun(id: string, seed: number, rank: number, usualHull: number): Run {
  const hull = suffers({id, rank}, 'fewerLives') ? Math.round(usualHull * hulls.lastShare) : usualHull;
  const hold = firstTools.filter((_, place) => place === Math.abs(seed) % firstTools.length);
  return {id, seed, rank, hull, fullHull: hull, hold, log: []};
}

export const fullHullOf = ({fullHull = hulls.usual}: Run): number => fullHull;

/** The lives that a port gives back. */
export const repairsOf = (run: Run): {readonly usual: number; readonly onPar: number} =>
  suffers(run, 'slowRepairs') ? {usual: 0, onPar: 1} : {usual: 1, onPar: 2};

export const legsWon = ({log}: Run): number => log.filter(({won}) => won).length;

export const isWon = (run: Run): boolean => legsWon(run) === legCount;

export const isSunk = ({hull}: Run): boolean => hull === 0;

export const hasEnded = (run: Run): boolean => isWon(run) || isSunk(run);

export const isLairNext = ({log}: Run): boolean => log.length === legCount - 1;

export const forksOf = ({log}: Run): number[] => log.map(({fork = 0}) => fork);

export const hullBonus = (run: Run): number => (isWon(run) ? run.hull * prices.spareLife : 0);

export const salesOf = ({sold = 0}: Run): number => sold * prices.soldTool;

export function scoreOf(run: Run): number {
  return run.log.reduce((sum, {points}) => sum + points, salesOf(run) + hullBonus(run));
}

/** Each miss costs a tenth of the leg's worth, but a word that is won always earns a fifth. */
function pointsFor(worth: number, misses: number): number {
  return (worth * Math.max(2, 10 - misses)) / 10;
}

/** The share of the letters that were hidden before the winning answer. It is 0 if a clue or a lantern told the word. */
function shareForeseen(game: Game): number {
  const {before = game, outcome} = turnsOf(game).at(-1) ?? {};
  const wasLit = game.moves.some((move) => move.kind === 'tool' && move.tool === 'lantern');
  if (outcome?.kind !== 'solved' || wasLit || viewOf(before).clue !== null) return 0;
  const hidden = cellsOf(termsOf(before), before.standing).filter((cell) => cell === null);
  return hidden.length / keysOf(termsOf(game).entry.answer).length;
}

/** The kraken's word keeps changing, so it has no clue for a spyglass to find. */
export function toolsAboard(run: Run): readonly Tool[] {
  return isLairNext(run) ? run.hold.map((tool) => (tool === 'spyglass' ? 'lantern' : tool)) : run.hold;
}

/** A sounding line is hauled back in, and every other tool is used up. */
function toolsKept(run: Run, unused: readonly Tool[]): Tool[] {
  return [...run.hold.filter((tool) => tool === 'sounding'), ...unused.filter((tool) => tool !== 'sounding')];
}

/** As much of the route's prize as the hold has room for, once the word is won. */
export function prizeTaken(run: Run, {game}: Round): Tool[] {
  const {status, tools: unused} = viewOf(game);
  const room = status === 'won' ? holdSize - toolsKept(run, unused).length : 0;
  return run.sailing?.prize.slice(0, Math.max(0, room)) ?? [];
}

/** The run once its round is over: in the next port with its repairs and its prize, or at its end. */
export function afterLeg(before: Run, round: Round): Run {
  const {sailing, ...run} = before;
  const {entry, status, lives, tools: unused} = viewOf(round.game);
  if (!sailing || entry === null) return before;
  const {worth, par, fork} = sailing;
  const won = status === 'won';
  const misses = missesOf(round.game);
  const offered = won && !isLairNext(run) ? repairsOf(run)[misses <= par ? 'onPar' : 'usual'] : 0;
  const repaired = Math.min(offered, fullHullOf(run) - lives);
  const insight = won ? Math.round(worth * shareForeseen(round.game)) : 0;
  const points = won ? pointsFor(worth, misses) + insight : 0;
  return {
    ...run,
    hull: lives + repaired,
    hold: [...toolsKept(run, unused), ...prizeTaken(before, round)],
    log: [...run.log, {answer: entry.answer, fork, misses, par, won, points, insight, repaired}],
  };
}
