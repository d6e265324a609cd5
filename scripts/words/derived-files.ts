import {deriveDictionary} from './dictionary.ts';
import {deriveNotices} from './notices.ts';
import {deriveSevenLetterWords} from './seven-letter-words.ts';
import {deriveVocabulary} from './vocabulary.ts';

const asText = (derive: () => string[]) => (): string => `${derive().join('\n')}\n`;

/** How to make the text of each derived file under words/. */
export const derivedFiles: ReadonlyArray<readonly [name: string, derive: () => string]> = [
  ['dictionary.tsv', asText(deriveDictionary)],
  ['vocabulary.txt', asText(deriveVocabulary)],
  ['words07.txt', asText(deriveSevenLetterWords)],
  ['notices.txt', asText(deriveNotices)],
];
