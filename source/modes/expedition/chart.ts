import type {Entry} from '../../engine/entry.ts';
import type {Candidates} from '../../engine/game.ts';
import {type Tool, tools} from '../../engine/moves.ts';
import {openingBoard} from '../../engine/notes.ts';
import {getRandomWord, type Random, seededRandom} from '../../engine/random.ts';
import type {Content} from '../../play/context.ts';
import type {ShippedEntry} from '../../words/shipped.ts';
import type {Subject} from '../../words/subject.ts';
import {hulls, isLairNext, type Passage, type Run} from './run.ts';

// The seed and the language alone decide the routes, so everyone who shares a seed sails the same chart.

export type Route = Passage & {
  readonly name: string;
  /** From 1 to `worstDanger`. */
  readonly danger: number;
  readonly subject: Subject;
  readonly candidates: Candidates;
};

/**
 * The grades between which the dangers lie, so that a danger means the same in every subject and every language.
 * A word beyond the last would sink a whole hull.
 */
const gradeBounds: readonly number[] = [0, 3, 3.8, 4.6, 6.5, 9];

const worstDanger = gradeBounds.length - 1;

/** The danger of the safer route from each port. The other is one or two steps worse. */
const saferDangers = [1, 3, 3, 4, 4, 4, 4] as const;

export const pointsPerDanger = 50;

/** Shorter words come in families that differ in one letter, where only luck helps. Longer ones are too easy. */
const caves = [
  {id: 'wide', letters: 7, danger: 4, worth: 400},
  {id: 'narrow', letters: 6, danger: 5, worth: 700},
] as const;

/** How many words the kraken hides among. It is a number and not a share, so that the lair is as large in every language. */
const hidingPlaces = 150;

/** Where a language's mean grade is below these, its hull is smaller, and its caves are a letter shorter. */
const easyBelow = {sea: 3.5, lair: 2.6} as const;

/** A subject does not come again until this many other routes have been offered. */
const subjectRest = 6;

type Word = {readonly candidates: readonly [ShippedEntry]; readonly subject: Subject};

const isGraded = (entry: Entry): entry is ShippedEntry => 'misses' in entry;

const keyOf = ({answer}: Pick<Entry, 'answer'>): string => answer.toLowerCase();

function meanGrade(entries: readonly Entry[]): number {
  const graded = entries.filter(isGraded);
  return graded.reduce((sum, {misses}) => sum + misses, 0) / graded.length;
}

export function hullFor({themed}: Content): number {
  const isEasy = meanGrade(themed.flatMap((subject) => subject.pool('all'))) < easyBelow.sea;
  return isEasy ? hulls.small : hulls.usual;
}

const sorted = new WeakMap<readonly Subject[], readonly Word[][]>();

function wordsAt(danger: number, {themed}: Content): readonly Word[] {
  const byDanger = sorted.get(themed) ?? wordsByDanger(themed);
  sorted.set(themed, byDanger);
  return byDanger[danger - 1] ?? [];
}

function wordsByDanger(subjects: readonly Subject[]): Word[][] {
  return gradeBounds.slice(0, -1).map((least, step) =>
    subjects.flatMap((subject) =>
      subject
        .pool('all')
        .filter(isGraded)
        .filter(({misses}) => misses >= least && misses < (gradeBounds[step + 1] ?? Infinity))
        .map((entry): Word => ({candidates: [entry], subject})),
    ),
  );
}

/** Every word is as likely as the next, as some subjects have only one or two of the worst dangers. */
function drawWord(words: readonly Word[], resting: readonly Subject[], random: Random): Word {
  const rested = words.filter(({subject}) => !resting.includes(subject));
  return getRandomWord(rested.length > 0 ? rested : words, random);
}

/**
 * From this leg on (counted from 0) a tool is no prize: a spyglass is useless in the lair, and a sounding line
 * pays off only over several legs.
 */
const lastLegToWin: Partial<Record<Tool, number>> = {spyglass: 6, sounding: 4};

/**
 * Each route's prize: two different tools, neither on the same side as at the last port. A route two dangers worse
 * gives two of its tool.
 */
function drawPrizes(leg: number, gap: number, before: readonly Route[], random: Random): [Tool[], Tool[]] {
  const offered = (side: number): Tool[] =>
    tools.filter((tool) => leg < (lastLegToWin[tool] ?? Infinity) && tool !== before[side]?.prize[0]);
  const safer = getRandomWord(offered(0), random);
  const bolder = getRandomWord(
    offered(1).filter((tool) => tool !== safer && (gap === 1 || tool !== 'sounding')),
    random,
  );
  return [[safer], Array.from({length: gap}, () => bolder)];
}

/** Deals every port up to the run's own, and notes in `taken` the words that may not come again. */
function seaRoutes(content: Content, {seed, log}: Run, taken: Set<string>): Route[] {
  const random = seededRandom(seed);
  const routes: Route[] = [];
  for (const [leg, safer] of saferDangers.slice(0, log.length + 1).entries()) {
    const gap = Math.min(1 + (random() % 2), worstDanger - safer);
    for (const [side, prize] of drawPrizes(leg, gap, routes.slice(-2), random).entries()) {
      const danger = safer + side * gap;
      const fresh = wordsAt(danger, content).filter(({candidates}) => !taken.has(keyOf(candidates[0])));
      const resting = routes.slice(-subjectRest).map(({subject}) => subject);
      const {candidates, subject} = drawWord(fresh, resting, random);
      taken.add(keyOf(candidates[0]));
      const worth = danger * pointsPerDanger;
      routes.push({name: subject.name, subject, candidates, danger, worth, prize});
    }
    // After a change of language, the word that was played is not one of those just dealt.
    if (log[leg]) taken.add(keyOf(log[leg]));
  }
  return routes.slice(-2);
}

function lairRoutes({dictionary, say}: Content, {seed}: Run, taken: ReadonlySet<string>): Route[] {
  const random = seededRandom(seed);
  const wordsOf = (letters: number): Entry[] =>
    dictionary.pool('all').filter(({answer}) => answer.length === letters);
  const shortening = meanGrade(wordsOf(caves[0].letters)) < easyBelow.lair ? 1 : 0;
  return caves.map(({id, letters: usual, danger, worth}) => {
    const letters = usual - shortening;
    const fitting = wordsOf(letters).filter(
      (entry) => openingBoard(entry.answer) === '_'.repeat(letters) && !taken.has(keyOf(entry)),
    );
    // Against the whole dictionary the same letters would win every time, so each run meets a part of it.
    const part = fitting
      .map((entry) => ({entry, order: random()}))
      .sort((a, b) => a.order - b.order)
      .slice(0, hidingPlaces)
      .map(({entry}) => entry);
    const first = getRandomWord(part, random);
    const candidates: Candidates = [first, ...part.filter((entry) => keyOf(entry) !== keyOf(first))];
    return {name: say.expedition.caves[id], subject: dictionary, candidates, danger, worth, prize: []};
  });
}

/** The two routes from the port that the run has reached, the safer first. */
export function routesOf(content: Content, run: Run): Route[] {
  const taken = new Set<string>();
  const routes = seaRoutes(content, run, taken);
  return isLairNext(run) ? lairRoutes(content, run, taken) : routes;
}
