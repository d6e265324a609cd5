import {fogBank} from '../../source/engine/fog.ts';
import {keysOf} from '../../source/engine/letters.ts';
import type {Move, Tool} from '../../source/engine/moves.ts';
import {type Random, seededRandom} from '../../source/engine/random.ts';
import {carpenterRepairs} from '../../source/engine/rulings.ts';
import {unplayedLetters, type View} from '../../source/engine/view.ts';
import type {Route} from '../../source/modes/expedition/chart.ts';
import {holdSize, isLairNext, legCount, type Run} from '../../source/modes/expedition/run.ts';
import {checksumOf} from '../../source/progress/kept.ts';

/** A simulated player's way with words. */
export type Mind = {
  readonly name: string;
  /** The chance that the clue gives the word away. */
  readonly readsClue: (view: View) => number;
  /** A letter, or a whole answer. */
  readonly think: (view: View, route: Route, random: Random) => string;
};

/** Which of a port's two routes to take. */
export type Plan = (run: Run, routes: readonly Route[]) => number;

/** The same random numbers for the same situation, so that two plans differ only by their choices. */
const diceFor = (...situation: unknown[]): Random => seededRandom(checksumOf(situation.join()));

/** A player who counts the letters that show must not take the fog for some. */
export const withFogBlank = (view: View): View =>
  view.isFogged
    ? {...view, cells: [...view.cells.slice(0, -fogBank.length), ...fogBank.map(() => null)]}
    : view;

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

/** About how many lives a tool will save, if it comes aboard after this many legs. */
function livesSaved(tool: Tool, legs: number): number {
  return {spyglass: 2.5, sounding: 0.5 * (legCount - legs), net: 2.5, lantern: 2.5, carpenter: 3}[tool];
}

function toolToUse(run: Run, view: View, route: Route): Tool | undefined {
  const {lives, maxLives, missed, safeGuesses, tools, sounding, clue} = view;
  if (sounding || safeGuesses > 0) return undefined;
  const isLair = isLairNext(run);
  // A tool is spent when the hull is low, or when the coming prize would find no room.
  const isCrowded = route.prize.length > 0 && tools.length + view.soundings.length >= holdSize;
  const isNeeded = isLair || lives <= 3 || isCrowded;
  const isDue: Record<Tool, boolean> = {
    carpenter: lives <= maxLives - carpenterRepairs ? lives <= 2 || isCrowded : lives === 1,
    sounding: missed.length >= 1 && unplayedLetters(view).length > 9,
    spyglass: clue === null && (isNeeded || missed.length >= 2) && (missed.length > 0 || lives <= 2),
    net: isNeeded && (isLair || missed.length > 0 || lives <= 2),
    lantern: isNeeded && (isLair || missed.length > 0 || lives <= 2),
  };
  return tools.find((tool) => isDue[tool]);
}

export const plans: Readonly<Record<string, Plan>> = {
  /** Weighs a prize against its danger, which counts for more on a low hull. */
  weighs(run, routes) {
    const dangerCost = run.hull + carpenterRepairs * Number(run.hold.includes('carpenter')) <= 4 ? 1.5 : 1;
    const [safer = 0, riskier = 0] = routes.map(({prize, danger, isUncharted}) =>
      prize.reduce(
        (sum, tool) => sum + livesSaved(tool, run.log.length + 1),
        -dangerCost * (danger + (isUncharted ? 1 : 0)),
      ),
    );
    return riskier > safer ? 1 : 0;
  },
  safer: () => 0,
  riskier: () => 1,
};

export type Sailor = (run: Run, route: Route, view: View, answer: string) => Move;

/** Keeps tools for when they are needed. Its thoughts are remembered, as a chart's boards come up under every plan. */
export function sailorOf({readsClue, think}: Mind, seed: number): Sailor {
  const thoughts = new Map<string, string>();
  return (run, route, view, answer) => {
    if (view.clue !== null && diceFor(seed, answer)() / 2 ** 31 < readsClue(view))
      return {kind: 'solve', text: answer};
    const tool = toolToUse(run, view, route);
    if (tool) return {kind: 'tool', tool};
    const thought = nextLetter(view, (seen) => {
      const key = [
        route.name,
        route.sea,
        seen.board,
        seen.pad,
        seen.wrongAnswers,
        seen.sounding !== null,
      ].join();
      return thoughts.get(key) ?? thoughts.set(key, think(seen, route, diceFor(seed, key))).get(key) ?? '';
    });
    return keysOf(thought).length > 1 ? {kind: 'solve', text: thought} : {kind: 'guess', letter: thought};
  };
}
