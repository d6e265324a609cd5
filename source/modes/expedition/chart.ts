import {mean} from '../../engine/collections.ts';
import type {Entry} from '../../engine/entry.ts';
import type {Candidates} from '../../engine/game.ts';
import {type Tool, tools} from '../../engine/moves.ts';
import {openingBoard} from '../../engine/notes.ts';
import {getRandomWord, type Random, seededRandom, shuffled} from '../../engine/random.ts';
import type {Sea} from '../../engine/rules.ts';
import type {Content} from '../../play/context.ts';
import type {ShippedEntry} from '../../words/shipped.ts';
import type {Subject} from '../../words/subject.ts';
import {hulls, isLairNext, type Passage, type Run, suffers} from './run.ts';

// The seed, the rank and the language alone decide the routes, so everyone who shares them sails the same chart.

export type Route = Passage & {
  readonly name: string;
  /** The caves lie in no sea. */
  readonly sea?: Sea;
  readonly isUncharted?: boolean;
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

type Port = {
  /** The danger of the safer route, at the first rank and above it. */
  readonly calm: number;
  readonly rough: number;
  /** Those that the safer route and the other cross, as the chart's picture shows them. */
  readonly seas: readonly [Sea, Sea];
};

const ports: readonly Port[] = [
  {calm: 1, rough: 3, seas: ['tropics', 'tropics']},
  {calm: 1, rough: 4, seas: ['tropics', 'fog']},
  {calm: 1, rough: 4, seas: ['fog', 'fog']},
  {calm: 2, rough: 4, seas: ['fog', 'ice']},
  {calm: 2, rough: 4, seas: ['ice', 'ice']},
  {calm: 3, rough: 4, seas: ['ice', 'volcano']},
  {calm: 3, rough: 4, seas: ['volcano', 'volcano']},
];

const pointsPerDanger = 50;

/**
 * Above the first rank the words are a letter shorter, and so harder. Any shorter, they come in families that differ in
 * one letter, where only luck helps.
 */
const caves = [
  {id: 'wide', letters: 8, danger: 4, worth: 600},
  {id: 'narrow', letters: 7, danger: 5, worth: 750},
] as const;

/** How many words the kraken hides among. It is a number and not a share, so that the lair is as large in every language. */
const hidingPlaces = 150;

/** Where a language's mean grade is below these, its hull is smaller, and its caves are a letter shorter. */
const easyBelow = {sea: 3.5, lair: 2.6} as const;

/** A subject does not come again until this many other routes have been offered. */
const subjectRest = 6;

type Word = {readonly entry: ShippedEntry; readonly subject: Subject};

const isGraded = (entry: Entry): entry is ShippedEntry => 'misses' in entry;

const keyOf = ({answer}: Pick<Entry, 'answer'>): string => answer.toLowerCase();

const meanGrade = (entries: readonly Entry[]): number =>
  mean(entries.filter(isGraded).map(({misses}) => misses));

export function hullFor({themed}: Content): number {
  const isEasy = meanGrade(themed.flatMap((subject) => subject.pool('all'))) < easyBelow.sea;
  return isEasy ? hulls.small : hulls.usual;
}

function wordsAt(danger: number, subject: Subject): Word[] {
  const [least = 0, limit = Infinity] = gradeBounds.slice(danger - 1);
  return subject
    .pool('all')
    .filter(isGraded)
    .filter(({misses}) => misses >= least && misses < limit)
    .map((entry) => ({entry, subject}));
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

/** A tool that neither of the last two routes offered. A sounding line lasts, so a chart has only one. */
function drawPrize(leg: number, dealt: readonly Route[], random: Random): Tool {
  const isOffered = (tool: Tool, routes: readonly Route[]): boolean =>
    routes.some(({prize}) => prize.includes(tool));
  const fresh = tools.filter(
    (tool) =>
      leg < (lastLegToWin[tool] ?? Infinity) &&
      !isOffered(tool, tool === 'sounding' ? dealt : dealt.slice(-2)),
  );
  return getRandomWord(fresh, random);
}

/** Shorter words in fog, where a miss shows nothing at all, are a matter of luck. */
const shortestInFog = 5;

/** A person reads a long phrase off a few letters, whatever its grade, so it is no word for the worst dangers. */
const mostWordsAt = (danger: number): number => (danger >= 4 ? 2 : Infinity);

/** Without a length or a subject to go by, a phrase or a rare word could only be guessed. */
function suits({answer, familiarity}: ShippedEntry, danger: number, sea: Sea, isUncharted: boolean): boolean {
  const words = answer.split(/\P{L}+/u).length;
  if (isUncharted && (words > 1 || familiarity === 3)) return false;
  return sea === 'fog' ? words === 1 && answer.length >= shortestInFog : words <= mostWordsAt(danger);
}

/** Deals every port up to the run's own, and notes in `taken` the words that may not come again. */
function seaRoutes(content: Content, run: Run, taken: Set<string>): Route[] {
  const {seed, log} = run;
  const random = seededRandom(seed);
  const routes: Route[] = [];
  for (const [leg, port] of ports.slice(0, log.length + 1).entries()) {
    const safer = suffers(run, 'rougherSeas') ? port.rough : port.calm;
    const gap = 1 + (random() % 2);
    const dangers = [safer, Math.min(worstDanger, safer + gap)];
    // The riskier route always has a prize, and the safer one at three ports in four.
    const hasPrize = [random() % 4 > 0, true];
    for (const [fork, sea] of port.seas.entries()) {
      const danger = dangers[fork] ?? safer;
      // A grade means little to someone who knows the subject, so the riskiest routes have none.
      const isUncharted = fork === 1 && gap === 2;
      const fresh = (isUncharted ? [content.dictionary] : content.themed)
        .flatMap((subject) => wordsAt(danger, subject))
        .filter(({entry}) => !taken.has(keyOf(entry)) && suits(entry, danger, sea, isUncharted));
      const resting = routes.slice(-subjectRest).map(({subject}) => subject);
      const {entry, subject} = drawWord(fresh, resting, random);
      taken.add(keyOf(entry));
      routes.push({
        name: isUncharted ? content.say.expedition.uncharted : subject.name,
        subject,
        candidates: [entry],
        sea,
        isUncharted,
        fork,
        danger,
        worth: danger * pointsPerDanger,
        prize: hasPrize[fork] ? [drawPrize(leg, routes, random)] : [],
      });
    }
    // After a change of language, the word that was played is not one of those just dealt.
    if (log[leg]) taken.add(keyOf(log[leg]));
  }
  return routes.slice(-2);
}

function lairRoutes({dictionary, say}: Content, run: Run, taken: ReadonlySet<string>): Route[] {
  const random = seededRandom(run.seed);
  const wordsOf = (letters: number): Entry[] =>
    dictionary.pool('all').filter(({answer}) => answer.length === letters);
  const isEasy = meanGrade(wordsOf(caves[1].letters)) < easyBelow.lair;
  const shortening = Number(isEasy) + Number(suffers(run, 'rougherSeas'));
  return caves.map(({id, letters: usual, danger, worth}, fork) => {
    const letters = usual - shortening;
    const fitting = wordsOf(letters).filter(
      (entry) => openingBoard(entry.answer) === '_'.repeat(letters) && !taken.has(keyOf(entry)),
    );
    // Against the whole dictionary the same letters would win every time, so each run meets a part of it.
    const part = shuffled(fitting, random).slice(0, hidingPlaces);
    const first = getRandomWord(part, random);
    const candidates: Candidates = [first, ...part.filter((entry) => keyOf(entry) !== keyOf(first))];
    return {name: say.expedition.caves[id], subject: dictionary, candidates, fork, danger, worth, prize: []};
  });
}

/** The two routes from the port that the run has reached, the safer first. */
export function routesOf(content: Content, run: Run): Route[] {
  const taken = new Set<string>();
  const routes = seaRoutes(content, run, taken);
  if (isLairNext(run)) return lairRoutes(content, run, taken);
  const isBare = suffers(run, 'fewerPrizes') && run.log.length % 2 === 1;
  return isBare ? routes.map((route) => ({...route, prize: []})) : routes;
}
