// Writes words/grades.json, then prints each simulated player's win rate at each difficulty.
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import type {Entry} from '../../source/engine/entry.ts';
import {latinAlphabet} from '../../source/engine/letters.ts';
import {seededRandom} from '../../source/engine/random.ts';
import {missesOf} from '../../source/engine/review.ts';
import {difficulties, normal, rulesOf} from '../../source/state/difficulties.ts';
import {openShipped} from '../../source/system/shipped.ts';
import type {Subject} from '../../source/words/subject.ts';
import {type Player, playersOf} from './players.ts';

const root: string = join(import.meta.dirname, '../..');
const players: Player[] = playersOf(readFileSync(join(root, 'words/vocabulary.txt'), 'utf8'));
const seeds: readonly number[] = [1, 2, 3];
const played = new Map<string, number[][]>();

/** The misses of each player in each game. A word's games depend on that word alone. */
function missesOn(entry: Entry): number[][] {
  const setup = {rules: rulesOf(normal, {}), alphabet: latinAlphabet, candidates: [entry] as const};
  const wordSeed = [...entry.answer].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 0);
  const misses =
    played.get(entry.answer) ??
    players.map(({choose}) =>
      seeds.map((seed) => {
        const random = seededRandom(wordSeed + seed);
        return missesOf(setup, (view) => choose(view, random));
      }),
    );
  played.set(entry.answer, misses);
  return misses;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function gradesOf(subject: Subject): Record<string, number> {
  return Object.fromEntries(
    subject.pool('all').map((entry) => [entry.answer, Number(mean(missesOn(entry).flat()).toFixed(1))]),
  );
}

function winRates(subjects: readonly Subject[]): Record<string, Record<string, string | number>> {
  const rows = difficulties
    .filter(({dodges}) => !dodges)
    .map(({name, pool, lives}) => {
      const games = subjects.flatMap((subject) => subject.pool(pool)).map(missesOn);
      const rates = players.map((player, index) => {
        const wins = games.flatMap((misses) => misses[index] ?? []).map((misses) => Number(misses < lives));
        return [player.name, `${(100 * mean(wins)).toFixed(1)}%`];
      });
      return [name, {lives, words: games.length, ...Object.fromEntries(rates)}];
    });
  return Object.fromEntries(rows);
}

const {subjects, dictionary} = openShipped(root);
const grades = [...subjects(), dictionary].map((subject) => [subject.name.toLowerCase(), gradesOf(subject)]);
writeFileSync(join(root, 'words/grades.json'), `${JSON.stringify(Object.fromEntries(grades), null, '\t')}\n`);

console.log('Subjects');
console.table(winRates(subjects()));
console.log('Dictionary');
console.table(winRates([dictionary]));
