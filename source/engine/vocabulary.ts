export type KnownWord = {
  readonly word: string;
  /** How likely it is to be set as an answer, up to 1. */
  readonly weight: number;
  /** A bit for each of its letters, a first. */
  readonly letters: number;
};

/** The words of one length that the solver knows. */
export type Vocabulary = (length: number) => readonly KnownWord[];

const levelWeights: Readonly<Record<number, number>> = {10: 1, 20: 0.8, 35: 0.4};
const rareWeight = 0.015;

const inflected = /[^sui]s$|[^e]ed$|...ing$|iest$|...ly$/;

export function bitOf(letter: string): number {
  return 1 << (letter.charCodeAt(0) - 97);
}

function lettersOf(word: string): number {
  let letters = 0;
  for (const letter of word) letters |= bitOf(letter);
  return letters;
}

/** Reads sections headed `# 10`, `# 20`…: SCOWL's levels, from the commonest words down, then place names. */
export function readVocabulary(text: string, maxLevel = Infinity): Vocabulary {
  const sections = text
    .split('# ')
    .map((words) => ({level: Number.parseInt(words, 10), words}))
    .filter(({level}) => level <= maxLevel);
  const byLength = new Map<number, KnownWord[]>();

  function wordsOf(length: number): KnownWord[] {
    const common = sections.filter(({level}) => level in levelWeights);
    const plurals = new Set(
      common.flatMap(({words}) => words.match(new RegExp(`^[a-z]{${length}}(?=e?s$)`, 'gm')) ?? []),
    );
    // People set common words in their plain form, and mostly nouns and verbs, which take an s.
    const formWeight = (word: string): number => (inflected.test(word) ? 0.02 : plurals.has(word) ? 1 : 0.35);
    return sections.flatMap(({level, words}) =>
      (words.match(new RegExp(`^[a-z]{${length}}$`, 'gm')) ?? []).map((word) => ({
        word,
        weight: (levelWeights[level] ?? rareWeight) * formWeight(word),
        letters: lettersOf(word),
      })),
    );
  }

  return (length) => {
    const known = byLength.get(length) ?? wordsOf(length);
    byLength.set(length, known);
    return known;
  };
}
