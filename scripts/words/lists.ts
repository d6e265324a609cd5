import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {readShipped, type ShippedEntry} from '../../source/words/shipped.ts';

export const root: string = join(import.meta.dirname, '../..');

/** Each language has a folder under words/. */
export const languages: readonly string[] = readdirSync(join(root, 'words'))
  .filter((name) => existsSync(join(root, 'words', name, 'subjects')))
  .sort();

export function pathOf(language: string, name: string): string {
  return join(root, 'words', language, name);
}

export function readFile(language: string, name: string): string {
  return readFileSync(pathOf(language, name), 'utf8');
}

export function subjectFiles(language: string): string[] {
  const names = readdirSync(pathOf(language, 'subjects')).filter((name) => name.endsWith('.tsv'));
  return names.sort().map((name) => `subjects/${name}`);
}

/** The files that hold a language's entries: its subjects, and its dictionary if it has one. */
export function listFiles(language: string): string[] {
  const hasDictionary = existsSync(pathOf(language, 'dictionary.tsv'));
  return [...subjectFiles(language), ...(hasDictionary ? ['dictionary.tsv'] : [])];
}

export function entriesOf(language: string): ShippedEntry[] {
  return listFiles(language).flatMap((name) => readShipped(readFile(language, name)));
}
