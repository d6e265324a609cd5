// Simulates a learner who forgets, in Practice and in lessons with as many turns. docs/practice.md has the result.
// npm run practice -- [--learners N]
import {parseArgs} from 'node:util';
import {gameOptionsOf} from '../source/command/game-options.ts';
import {invocationOf} from '../source/command/invocation.ts';
import {parse} from '../source/command/parse.ts';
import type {Entry} from '../source/engine/entry.ts';
import {type Game, play} from '../source/engine/game.ts';
import {seededRandom, shuffled} from '../source/engine/random.ts';
import {viewOf} from '../source/engine/view.ts';
import {nodeHost} from '../source/hosts/node/host.ts';
import {newSitting} from '../source/modes/practice/sitting.ts';
import {type ModeContext, newContext} from '../source/play/context.ts';
import {normal} from '../source/play/difficulties.ts';
import {record} from '../source/play/recording.ts';
import {newRound} from '../source/play/round.ts';
import {venues} from '../source/play/venue.ts';
import {noProgress, withRounds} from '../source/progress/progress.ts';
import {daysAfter} from '../source/progress/totals.ts';
import {ownSubjects} from '../source/words/subject.ts';
import {root} from './lib/pty.ts';

const {values} = parseArgs({options: {learners: {type: 'string', default: '10'}}});
const [days, size] = [60, 300];

/**
 * The learner's memory is not the scheduler's model of it. The chance of recall halves with each half-life. Meeting
 * a word gives it a half-life of about `first` days, and recalling it multiplies that by `growth`.
 */
type Mind = {readonly first: number; readonly growth: (chance: number) => number};

const spaced = (chance: number): number => 2 + 6 * (1 - chance);

const minds: Record<string, Mind> = {
  'quick to forget': {first: 1, growth: spaced},
  middling: {first: 3, growth: spaced},
  'slow to forget': {first: 9, growth: spaced},
  'no gain from spacing': {first: 3, growth: () => 3},
};

const host = nodeHost({root, folder: undefined, venue: venues.pipe, env: {}});
const options = await gameOptionsOf(await invocationOf(host, await parse(['--learn', 'es'], host)));
const entries = options.flags.subject?.pool('all').slice(0, size) ?? [];
const [list] = ownSubjects('Spanish', entries, 'es');
const start = newContext({...options, content: {...options.content, subjects: [list]}}, noProgress());

function deal(context: ModeContext, entry: Entry): ReturnType<typeof newRound> {
  const word = {...list.letters(), candidates: [entry], source: list.name, subject: list.id} as const;
  return newRound(context, {...word, difficulty: normal, overrides: {hints: 'always'}});
}

/** Spanish letters, the commonest first. */
const guesses = [...'aeorsnlictdumpbgvhfyjzqñxkw'];

function learnerOf({first, growth}: Mind, seed: number) {
  const next = seededRandom(seed);
  const random = (): number => next() / 2 ** 31;
  // Words differ: from half as memorable as usual to twice.
  const ease = new Map(entries.map(({answer}) => [answer, 4 ** (random() - 0.5)]));
  const traces = new Map<string, {day: number; halfLife: number}>();
  const chanceOf = (answer: string, day: number): number => {
    const trace = traces.get(answer);
    return trace ? 2 ** ((trace.day - day) / trace.halfLife) : 0;
  };

  /** A word that was met but is not recalled comes back, half the time, once half of it shows. */
  function playOut(dealt: Game, answer: string, day: number): Game {
    const chance = chanceOf(answer, day);
    const isRecalled = random() < chance;
    const ringsABell = traces.has(answer) && random() < 0.5;
    const {halfLife = 0} = traces.get(answer) ?? {};
    const anew = Math.max(first * (ease.get(answer) ?? 1), halfLife / 2);
    traces.set(answer, {day, halfLife: isRecalled ? halfLife * growth(chance) : anew});
    return guesses.reduce((game, letter) => {
      const {cells} = viewOf(game);
      const isKnown = isRecalled || (ringsABell && cells.filter(Boolean).length >= cells.length / 2);
      return play(game, isKnown ? {kind: 'solve', text: answer} : {kind: 'guess', letter});
    }, dealt);
  }

  const recalledOn = (day: number): number =>
    entries.reduce((sum, {answer}) => sum + chanceOf(answer, day), 0);
  return {random, playOut, results: () => [traces.size, recalledOn(days), recalledOn(days + 30)]};
}

/** One sitting a day, from the real scheduler. */
function practise(learner: ReturnType<typeof learnerOf>): number[] {
  let {progress} = start;
  return Array.from({length: days}, (_, day) => {
    const context = {...start, progress, today: daysAfter('2027-01-01', day)};
    const {words} = newSitting(context, {source: {id: list.id, language: 'en'}, reverse: false});
    const date = new Date(`${context.today}T12:00`).toISOString();
    const changes = words.flatMap(({entry}, turn) => {
      const round = deal(context, entry);
      const game = learner.playOut(round.game, entry.answer, day);
      return record(context, {...round, game}, {mode: 'practice', id: `${day}-${turn}`, date});
    });
    progress = withRounds(
      progress,
      changes.flatMap((change) => (change.kind === 'round' ? change.record : [])),
    );
    return words.length;
  });
}

/** A lesson takes its words from the list at random, whatever has been played before. */
function takeLessons(learner: ReturnType<typeof learnerOf>, turns: readonly number[]): void {
  for (const [day, count] of turns.entries()) {
    for (const entry of shuffled(entries, learner.random).slice(0, count))
      learner.playOut(deal(start, entry).game, entry.answer, day);
  }
}

const mean = (runs: readonly number[][], column: number): number =>
  Math.round(runs.reduce((sum, run) => sum + (run[column] ?? 0), 0) / runs.length);

console.log(`Practice / lessons, of ${entries.length} words, as the mean of ${values.learners} learners`);
console.log('| Learner | Turns | Words met | Recalled the next day | A month later |\n|---|---|---|---|---|');
for (const [name, mind] of Object.entries(minds)) {
  const runs = Array.from({length: Number(values.learners)}, (_, index) => {
    const [inPractice, inLessons] = [learnerOf(mind, index + 1), learnerOf(mind, index + 1)];
    const turns = practise(inPractice);
    takeLessons(inLessons, turns);
    return [turns.reduce((sum, count) => sum + count), ...inPractice.results(), ...inLessons.results()];
  });
  const pairs = [1, 2, 3].map((column) => `${mean(runs, column)} / ${mean(runs, column + 3)}`);
  console.log(`| ${[name, mean(runs, 0), ...pairs].join(' | ')} |`);
}
