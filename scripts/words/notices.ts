import {scowlNotice} from './scowl.ts';
import {wordnetNotice} from './wordnet.ts';

const sources: string = `Where the word lists come from

dictionary.tsv   Words chosen with SCOWL and WordNet 3.1. Parts of speech and definitions are
                 WordNet's, shortened, or were written for Word Kraken in their place.
daily.tsv        A fixed selection from dictionary.tsv.
vocabulary.txt   SCOWL's levels 10 to 50 and WordNet's place names, without obscenities and slurs.
words07.txt      A selection from SCOWL's levels 10 and 20.
subjects/        Written for Word Kraken, and derived from neither.

The first four are modified versions of their sources, whose notices follow.`;

export function deriveNotices(): string[] {
  const section = (title: string, text: string): string[] => [
    '',
    '',
    title,
    '='.repeat(title.length),
    '',
    text,
  ];
  return [
    sources,
    ...section('WordNet 3.1', wordnetNotice()),
    ...section('SCOWL (Spell Checker Oriented Word Lists)', scowlNotice()),
  ];
}
