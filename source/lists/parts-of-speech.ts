import {fold} from '../words/text.ts';

const partsOfSpeech: ReadonlySet<string> = new Set(
  `noun verb adjective adverb pronoun preposition conjunction interjection determiner article exclamation
   numeral particle participle abbreviation prefix suffix contraction phrase idiom expression
   n v a r vb vt vi adj adv pron prep conj interj int det art abbr phr nm nf
   nom verbe adjectif adverbe sustantivo verbo adjetivo adverbio nomen substantiv adjektiv sostantivo
   aggettivo avverbio substantivo существительное глагол прилагательное наречие ουσιαστικο ρημα επιθετο`.split(
    /\s+/,
  ),
);
const qualifiers: ReadonlySet<string> = new Set(
  `proper common plural pl phrasal modal auxiliary transitive intransitive definite indefinite
   prepositional m f`.split(/\s+/),
);

/** "noun", "Adj.", "phrasal verb", "n./v." and the like. */
export function isPartOfSpeech(text: string): boolean {
  if (text.length > 40 || /\d/.test(text)) return false;
  const words: string[] = fold(text).match(/\p{L}+/gu) ?? [];
  // WordNet's "a" stands for adjective only when it stands alone.
  const known = (word: string): boolean => partsOfSpeech.has(word) && (word !== 'a' || words.length === 1);
  return words.some(known) && words.every((word) => known(word) || qualifiers.has(word));
}
