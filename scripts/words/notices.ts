import {scowlNotice} from './scowl.ts';
import {packageFile, type SubtitleSource} from './subtitles.ts';
import {wordnetNotice} from './wordnet.ts';

const sources: string = `Where the word lists come from

dictionary.tsv   Words chosen with SCOWL and WordNet 3.1. Parts of speech and definitions are
                 WordNet's, shortened, or were written for Word Kraken in their place.
daily.tsv        A fixed selection from dictionary.tsv.
vocabulary.txt   SCOWL's levels 10 to 50 and WordNet's place names, without obscenities and slurs.
words07.txt      A selection from SCOWL's levels 10 and 20.
first-words.txt  A selection of answers from dictionary.tsv and the subjects.
subjects/        Written for Word Kraken, and derived from neither.

The first four are modified versions of their sources, whose notices follow.`;

function section(title: string, text: string): string[] {
  return ['', '', title, '='.repeat(title.length), '', text];
}

export function deriveNotices(): string[] {
  return [
    sources,
    ...section('WordNet 3.1', wordnetNotice()),
    ...section('SCOWL (Spell Checker Oriented Word Lists)', scowlNotice()),
  ];
}

export function deriveSubtitleNotices({packageName, cuss}: SubtitleSource): string[] {
  const origins = `Where the word lists come from

subjects/        Written for Word Kraken.
daily.tsv        A fixed selection from the subjects.
first-words.txt  A selection of answers from the subjects.
vocabulary.txt   The words of the subjects, and those of commonWords.json in the package
                 ${packageName}, grouped by frequency and spelled in the pad's keys.
                 That list is under the Open Data Commons Attribution License,
                 https://opendatacommons.org/licenses/by/1-0/, and its notices follow.

Words were removed with the List of Dirty, Naughty, Obscene, and Otherwise Bad Words (the package
naughty-words, CC BY 4.0)${cuss.length > 0 ? ' and with the package cuss (MIT)' : ''}. No block list is included here.`;
  return [
    origins,
    ...section('OpenSubtitles 2024, through OPUS', packageFile(`${packageName}/NOTICE.md`)),
    ...section(packageName, packageFile(`${packageName}/LICENSE.txt`)),
  ];
}

export function deriveEverydayNotices(version: string, licence: string): string[] {
  const origins = `Where the everyday words come from

Each file is a selection from the names and keywords that the contributors to Unicode's Common Locale
Data Repository (CLDR) gave to emoji, in the package cldr-annotations-full ${version}. Its notice follows.`;
  return [origins, ...section('Unicode CLDR', licence.trimEnd())];
}
