import {readFileSync} from 'node:fs';
import type {Definition} from './candidates.ts';

export function linesOf(name: string): string[] {
  const text = readFileSync(new URL(`data/${name}`, import.meta.url), 'utf8');
  return text.split('\n').filter((line) => line !== '' && !line.startsWith('#'));
}

/** A file of words between spaces and line ends. A line that starts with # is a comment. */
export function readWords(name: string): Set<string> {
  return new Set(linesOf(name).flatMap((line) => line.split(' ')));
}

/** Definitions written to replace WordNet's, or to add a word that the filters drop. */
export function readCorrections(): Map<string, Definition> {
  const corrections = new Map<string, Definition>();
  for (const line of linesOf('corrections.tsv')) {
    const [word = '', pos = '', clue = ''] = line.split('\t');
    if (corrections.has(word)) throw new Error(`corrections.tsv has "${word}" twice`);
    corrections.set(word, {pos, clue});
  }
  return corrections;
}

export function readFamiliarity(): Map<string, number> {
  const labels = new Map<string, number>();
  for (const level of [1, 2, 3]) {
    for (const word of readWords(`familiarity-${level}.txt`)) {
      if (labels.has(word)) throw new Error(`"${word}" has two familiarity labels`);
      labels.set(word, level);
    }
  }
  return labels;
}

/** The dictionary's grades, as `npm run grade` measured them. */
export function readMisses(): Map<string, string> {
  return new Map(linesOf('misses.tsv').map((line) => line.split('\t') as [string, string]));
}
