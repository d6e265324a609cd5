import {deriveDictionary} from './dictionary.ts';
import {deriveNotices, deriveSubtitleNotices} from './notices.ts';
import {deriveSevenLetterWords} from './seven-letter-words.ts';
import {deriveSubtitleVocabulary, subtitleSources} from './subtitles.ts';
import {deriveVocabulary} from './vocabulary.ts';

type DerivedFile = readonly [language: string, name: string, derive: () => string];

const asText = (derive: () => string[]) => (): string => `${derive().join('\n')}\n`;

/** How to make the text of each derived file under words/. */
export const derivedFiles: readonly DerivedFile[] = [
  ['en', 'dictionary.tsv', asText(deriveDictionary)],
  ['en', 'vocabulary.txt', asText(deriveVocabulary)],
  ['en', 'words07.txt', asText(deriveSevenLetterWords)],
  ['en', 'notices.txt', asText(deriveNotices)],
  ...subtitleSources.flatMap((source): DerivedFile[] => [
    [source.language, 'vocabulary.txt', asText(() => deriveSubtitleVocabulary(source))],
    [source.language, 'notices.txt', asText(() => deriveSubtitleNotices(source))],
  ]),
];
