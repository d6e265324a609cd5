import type {Move, Tool} from '../../source/engine/moves.ts';
import {getRandomWord, type Random, seededRandom} from '../../source/engine/random.ts';
import {carpenterRepairs} from '../../source/engine/rulings.ts';
import {unplayedLetters, type View} from '../../source/engine/view.ts';
import {pointsPerDanger, type Route} from '../../source/modes/expedition/chart.ts';
import {holdSize, isLairNext, legCount, type Run} from '../../source/modes/expedition/run.ts';
import {shareFound} from '../../source/play/narration.ts';
import {checksumOf} from '../../source/progress/kept.ts';
import type {Player} from '../words/players.ts';

/** A simulated player, with a way of choosing routes and using tools. */
export type Sailor = {
  readonly route: (run: Run, routes: readonly Route[]) => number;
  readonly sale: (run: Run) => Tool;
  /** `answer` is only for the reading of a clue. */
  readonly move: (run: Run, view: View, answer: string) => Move;
};

/** The same random numbers for the same situation, so that two strategies differ only by their choices. */
const diceFor = (...situation: unknown[]): Random => seededRandom(checksumOf(situation.join()));

/** A clue gives away 40% of words on an empty board, and up to 90% as the board fills. */
function seesThroughClue(run: Run, view: View): boolean {
  return view.clue !== null && diceFor(run.seed, run.log.length)() / 2 ** 31 < 0.4 + 0.5 * shareFound(view);
}

/** The player's letters, remembered, since the same boards come up in every way of sailing a chart. */
export function lettersOf({choose}: Player, seed: number): (view: View) => string {
  const known = new Map<string, string>();
  return (view) => {
    const key = `${view.board} ${view.pad}`;
    const letter = known.get(key) ?? choose(view, diceFor(seed, key));
    known.set(key, letter);
    return letter;
  };
}

const without = (view: View, letters: readonly string[]): View => ({
  ...view,
  pad: [...view.pad].map((key) => (letters.includes(key) ? '*' : key)).join(''),
});

/** Draws only the plain conclusions from a sounding: that the rest of its letters are all in, or all out. */
function nextLetter(view: View, choose: (view: View) => string): string {
  const unplayed = unplayedLetters(view);
  const absent = [...(view.sounding ?? [])];
  for (const {letters, present} of view.soundings) {
    const open = letters.filter((letter) => unplayed.includes(letter));
    const found = letters.filter((letter) => !open.includes(letter) && !view.missed.includes(letter));
    if (found.length === present) absent.push(...open);
    else if (open[0] && found.length + open.length === present && !view.sounding) return open[0];
  }
  return choose(without(view, absent));
}

function guess(run: Run, view: View, answer: string, choose: (view: View) => string): Move {
  return seesThroughClue(run, view)
    ? {kind: 'solve', text: answer}
    : {kind: 'guess', letter: nextLetter(view, choose)};
}

/** Takes either route, and never touches a tool. */
export function careless(choose: (view: View) => string): Sailor {
  return {
    route: (run) => diceFor('route', run.seed, run.log.length)() % 2,
    sale: ({hold}) => getRandomWord(hold, diceFor(hold)),
    move: (run, view, answer) => guess(run, view, answer, choose),
  };
}

/** About how many lives a tool will save, if it comes aboard after this many legs. */
function livesSaved(tool: Tool, legs: number): number {
  return {spyglass: 2.5, sounding: 0.5 * (legCount - legs), net: 2.5, lantern: 2.5, carpenter: 3}[tool];
}

function toolToUse(run: Run, view: View): Tool | undefined {
  const {lives, maxLives, missed, safeGuesses, tools, sounding, clue} = view;
  if (sounding || safeGuesses > 0) return undefined;
  const isLair = isLairNext(run);
  // A tool is spent when the hull is low, or when the coming prize would push it out of the hold.
  const isCrowded = tools.length + view.soundings.length >= holdSize;
  const isNeeded = isLair || lives <= 4 || (isCrowded && missed.length >= 2);
  // A clue stays in view, so on a dangerous word it is best read before any life is lost.
  const isPerilous = (run.sailing?.worth ?? 0) >= 4 * pointsPerDanger;
  const isDue: Record<Tool, boolean> = {
    carpenter: lives <= maxLives - carpenterRepairs && (lives <= 2 || isCrowded),
    sounding: missed.length >= 2 && unplayedLetters(view).length > 9,
    spyglass: clue === null && (isPerilous || (isNeeded && missed.length > 0)),
    net: isNeeded && (isLair || missed.length > 0),
    lantern: isNeeded && missed.length > 0,
  };
  return tools.find((tool) => isDue[tool]);
}

/** Weighs a prize against its danger, and keeps tools for when they are needed. */
export function sensible(choose: (view: View) => string): Sailor {
  return {
    route(run, routes) {
      const dangerCost = run.hull <= 5 ? 2 : 1;
      const [safer = 0, bolder = 0] = routes.map(({prize, danger}) =>
        prize.reduce((sum, tool) => sum + livesSaved(tool, run.log.length + 1), -danger * dangerCost),
      );
      return bolder > safer ? 1 : 0;
    },
    sale: ({hold, log}) =>
      hold.reduce((least, tool) =>
        livesSaved(tool, log.length) < livesSaved(least, log.length) ? tool : least,
      ),
    move(run, view, answer) {
      const tool = seesThroughClue(run, view) ? undefined : toolToUse(run, view);
      return tool ? {kind: 'tool', tool} : guess(run, view, answer, choose);
    },
  };
}
