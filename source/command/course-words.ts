import type {Entry} from '../engine/entry.ts';
import type {Letters} from '../engine/letters.ts';
import {listOptionsOf} from '../lists/layout.ts';
import type {CommandLine} from './flags.ts';
import type {Invocation} from './invocation.ts';

// The words and letters of the two course games, `seeded` and `dictionary`.

/** Unless a language is named, the course games give every letter in the list a key of its own, œ included. */
export async function courseLetters(answers: readonly string[], {letters}: CommandLine): Promise<Letters> {
  const {alphabetOf, lettersOf} = await import('../engine/alphabet.ts');
  return letters ? lettersOf(answers, letters) : {alphabet: alphabetOf(answers)};
}

/** The course games pick a word by its place in the file, so repeats stay in. */
async function courseEntries(
  path: string,
  {asked, host, say}: Invocation,
  raw?: 'runs',
): Promise<readonly Entry[]> {
  return (await host.readList(path, {...listOptionsOf(asked), keepRepeats: true, raw}, say.lists)).entries;
}

export async function seededWords(invocation: Invocation): Promise<string[]> {
  const {asked, host} = invocation;
  if (asked.words === undefined)
    return (await import('../storage/shipped.ts')).openShipped(host.shipped).sevenLetterWords();
  const {encoding, letters, ...layout} = listOptionsOf(asked);
  const raw = Object.values(layout).some(Boolean) ? undefined : 'runs';
  return (await courseEntries(asked.words, invocation, raw)).map(({answer}) => answer);
}

export async function dictionaryEntries(invocation: Invocation): Promise<readonly Entry[]> {
  const {asked, host} = invocation;
  if (asked.words) return courseEntries(asked.words, invocation);
  return (await import('../storage/shipped.ts')).openShipped(host.shipped).courseDictionary();
}
