import {lettersOf} from '../../source/engine/alphabet.ts';
import type {Entry} from '../../source/engine/entry.ts';
import type {Setup} from '../../source/engine/game.ts';
import {seededRandom} from '../../source/engine/random.ts';
import {missesOf} from '../../source/engine/review.ts';
import {normal, rulesOf} from '../../source/play/difficulties.ts';
import {entriesOf, readFile} from './lists.ts';
import {type Player, playersOf} from './players.ts';

export type Simulation = {
  readonly players: readonly Player[];
  readonly setupOf: (entry: Entry) => Setup;
  /** For each player, the misses of each of its games. A word's games depend on that word alone. */
  readonly missesOn: (entry: Entry) => number[][];
};

const seeds: readonly number[] = [1, 2, 3];

export function simulate(language: string): Simulation {
  const players = playersOf(readFile(language, 'vocabulary.txt'));
  const letters = lettersOf(
    entriesOf(language).map(({answer}) => answer),
    language,
  );
  const setupOf = (entry: Entry): Setup => ({rules: rulesOf(normal, {}), ...letters, candidates: [entry]});
  const played = new Map<string, number[][]>();

  function play(entry: Entry): number[][] {
    const wordSeed = [...entry.answer].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 0);
    return players.map(({choose}) =>
      seeds.map((seed) => {
        const random = seededRandom(wordSeed + seed);
        return missesOf(setupOf(entry), (view) => choose(view, random));
      }),
    );
  }

  function missesOn(entry: Entry): number[][] {
    const misses = played.get(entry.answer) ?? play(entry);
    played.set(entry.answer, misses);
    return misses;
  }

  return {players, setupOf, missesOn};
}
