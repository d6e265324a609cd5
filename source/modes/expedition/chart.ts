import type {Entry} from '../../engine/entry.ts';
import type {Candidates} from '../../engine/game.ts';
import {type Tool, tools} from '../../engine/moves.ts';
import {openingBoard} from '../../engine/notes.ts';
import {getRandomWord, type Random, seededRandom} from '../../engine/random.ts';
import type {ShippedEntry} from '../../words/shipped.ts';
import type {Subject} from '../../words/subject.ts';
import type {Content} from '../context.ts';
import {isLairNext, type Passage, type Run} from './run.ts';

// The seed and the language alone decide the routes, so everyone who shares a seed sails the same chart.

export type Route = Passage & {
  readonly name: string;
  /** From 1 to `worstDanger`. */
  readonly danger: number;
  readonly subject: Subject;
  readonly candidates: Candidates;
};

const worstDanger = 5;

/** The danger of the safer route from each port. The other is one or two steps worse. */
const saferDangers = [1, 2, 3, 3, 4, 4, 4] as const;

const pointsPerDanger = 50;

/** Shorter words come in families that differ in one letter, where only luck helps. Longer ones are too easy. */
const caves = [
  {id: 'wide', letters: 7, danger: 4, worth: 400},
  {id: 'narrow', letters: 6, danger: 5, worth: 700},
] as const;

/** A subject does not come again until this many other routes have been offered. */
const subjectRest = 6;

type Word = {readonly entry: ShippedEntry; readonly subject: Subject};

const isGraded = (entry: Entry): entry is ShippedEntry => 'misses' in entry;

const keyOf = ({answer}: Pick<Entry, 'answer'>): string => answer.toLowerCase();

const ranked = new WeakMap<readonly Subject[], readonly Word[]>();

/** All subjects are ranked together by their grades, so that a danger means the same in each. */
function wordsAt(danger: number, {themed}: Content): readonly Word[] {
  const words =
    ranked.get(themed) ??
    themed
      .flatMap((subject) => subject.pool('all').flatMap((entry) => (isGraded(entry) ? {entry, subject} : [])))
      .sort((a, b) => a.entry.misses - b.entry.misses);
  ranked.set(themed, words);
  const share = words.length / worstDanger;
  return words.slice((danger - 1) * share, danger * share);
}

/** A subject is drawn first, so that one with many words of this danger comes no more often than the rest. */
function drawWord(words: readonly Word[], resting: readonly Subject[], random: Random): Word {
  const subjects = [...new Set(words.map(({subject}) => subject))];
  const rested = subjects.filter((subject) => !resting.includes(subject));
  const drawn = getRandomWord(rested.length > 0 ? rested : subjects, random);
  return getRandomWord(
    words.filter(({subject}) => subject === drawn),
    random,
  );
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
      const fresh = wordsAt(danger, content).filter(({entry}) => !taken.has(keyOf(entry)));
      const resting = routes.slice(-subjectRest).map(({subject}) => subject);
      const {entry, subject} = drawWord(fresh, resting, random);
      taken.add(keyOf(entry));
      const worth = danger * pointsPerDanger;
      routes.push({name: subject.name, subject, candidates: [entry], danger, worth, prize});
    }
    // After a change of language, the word that was played is not one of those just dealt.
    if (log[leg]) taken.add(keyOf(log[leg]));
  }
  return routes.slice(-2);
}

function lairRoutes({dictionary, say}: Content, {seed}: Run, taken: ReadonlySet<string>): Route[] {
  const random = seededRandom(seed);
  return caves.map(({id, letters, danger, worth}) => {
    const fitting = dictionary
      .pool('all')
      .filter(({answer}) => answer.length === letters)
      .filter((entry) => openingBoard(entry.answer) === '_'.repeat(letters) && !taken.has(keyOf(entry)));
    // Against the whole dictionary the same letters would win every time, so each run meets a part of it.
    const part = fitting
      .map((entry) => ({entry, order: random()}))
      .sort((a, b) => a.order - b.order)
      .slice(0, Math.ceil(fitting.length * 0.75))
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
