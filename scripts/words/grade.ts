// Fills the misses column of every list, then prints each simulated player's win rate at each difficulty.
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import type {Entry} from '../../source/engine/entry.ts';
import {latinAlphabet} from '../../source/engine/letters.ts';
import {seededRandom} from '../../source/engine/random.ts';
import {missesOf} from '../../source/engine/review.ts';
import {difficulties, normal, rulesOf} from '../../source/modes/difficulties.ts';
import {openShipped} from '../../source/system/shipped.ts';
import {readShipped, type ShippedEntry} from '../../source/words/shipped.ts';
import type {Subject} from '../../source/words/subject.ts';
import {listHeader} from './list-rules.ts';
import {type Player, playersOf} from './players.ts';

const root: string = join(import.meta.dirname, '../..');
const players: Player[] = playersOf(readFileSync(join(root, 'words/en/vocabulary.txt'), 'utf8'));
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

function gradeOf(entry: Entry): number {
  return Number(mean(missesOn(entry).flat()).toFixed(1));
}

function regrade(path: string): ShippedEntry[] {
  const entries = readShipped(readFileSync(join(root, path), 'utf8'));
  const rows = entries.map((entry) =>
    [entry.answer, entry.pos, entry.clue, entry.familiarity, gradeOf(entry)].join('\t'),
  );
  writeFileSync(join(root, path), `${[listHeader, ...rows].join('\n')}\n`);
  return entries;
}

function winRates(subjects: readonly Subject[]): Record<string, Record<string, string | number>> {
  const rows = difficulties
    .filter(({dodges}) => !dodges)
    .map(({id: name, pool, lives}) => {
      const games = subjects.flatMap((subject) => subject.pool(pool)).map(missesOn);
      const rates = players.map((player, index) => {
        const wins = games.flatMap((misses) => misses[index] ?? []).map((misses) => Number(misses < lives));
        return [player.name, `${(100 * mean(wins)).toFixed(1)}%`];
      });
      return [name, {lives, words: games.length, ...Object.fromEntries(rates)}];
    });
  return Object.fromEntries(rows);
}

for (const file of readdirSync(join(root, 'words/en/subjects'))) regrade(`words/en/subjects/${file}`);
// The dictionary is derived, so its grades are kept with its other data too.
const grades = regrade('words/en/dictionary.tsv').map((entry) => `${entry.answer}\t${gradeOf(entry)}\n`);
writeFileSync(join(root, 'scripts/words/data/misses.tsv'), grades.join(''));

const {subjects, dictionary} = openShipped(root);
console.log('Subjects');
console.table(winRates(subjects()));
console.log('Dictionary');
console.table(winRates([dictionary]));
