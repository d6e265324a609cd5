import {mean} from '../../source/engine/collections.ts';
import type {Entry} from '../../source/engine/entry.ts';
import {parOf} from '../../source/engine/review.ts';
import type {Vocabulary} from '../../source/engine/vocabulary.ts';
import {difficulties} from '../../source/play/difficulties.ts';
import {knowledgeOf} from '../../source/words/knowledge.ts';
import type {Subject} from '../../source/words/subject.ts';
import type {Simulation} from './simulation.ts';

type Table = Record<string, Record<string, string | number>>;

const fairDifficulties = difficulties.filter(({dodges}) => !dodges);

function share(outcomes: readonly boolean[]): string {
  return `${(100 * mean(outcomes.map(Number))).toFixed(1)}%`;
}

/** How often each simulated player stays within each difficulty's lives. */
export function winRates(subjects: readonly Subject[], {players, missesOn}: Simulation): Table {
  const rows = fairDifficulties.map(({id, pool, lives}) => {
    const words = subjects.flatMap((subject) => subject.pool(pool)).map(missesOn);
    const rates = players.map(({name}, player) => {
      const games = words.flatMap((misses) => misses[player] ?? []);
      return [name, share(games.map((misses) => misses < lives))];
    });
    return [id, {lives, words: words.length, ...Object.fromEntries(rates)}];
  });
  return Object.fromEntries(rows);
}

function parsOf(subject: Subject, vocabulary: Vocabulary, {setupOf}: Simulation): Array<[Entry, number]> {
  const entries = subject.pool('all');
  const knowledge = knowledgeOf(vocabulary, {kind: 'shipped', answers: entries.map(({answer}) => answer)});
  return entries.map((entry) => [entry, parOf(setupOf(entry), knowledge ?? vocabulary)]);
}

/** At each difficulty: the spread of par, how often the solver sinks, and how Keen's games compare with par. */
export function parRates(
  subjects: readonly Subject[],
  vocabulary: Vocabulary,
  simulation: Simulation,
): Table {
  const pars = new Map(subjects.flatMap((subject) => parsOf(subject, vocabulary, simulation)));
  const keen = simulation.players.findIndex(({name}) => name === 'keen');
  const rows = fairDifficulties.map(({id, pool, lives}) => {
    const rounds = subjects
      .flatMap((subject) => subject.pool(pool))
      .flatMap((entry) =>
        (simulation.missesOn(entry)[keen] ?? []).map((misses) => ({misses, par: pars.get(entry) ?? NaN})),
      );
    const spread = [0, 1, 2, 3].map((value) => [`par ${value}`, share(rounds.map(({par}) => par === value))]);
    const rates = {
      'par 4+': share(rounds.map(({par}) => par >= 4)),
      sinks: share(rounds.map(({par}) => par >= lives)),
      'keen under': share(rounds.map(({misses, par}) => misses < par)),
      'keen on': share(rounds.map(({misses, par}) => misses === par)),
    };
    return [id, {...Object.fromEntries(spread), ...rates}];
  });
  return Object.fromEntries(rows);
}
