import type {Letters} from './letters.ts';

export type KnownWord = {
  /** Spelled in the keys of its language's pad, one for each cell of the board. */
  readonly word: string;
  /** How likely it is to be set as an answer. The commonest words of a language have 1. */
  readonly weight: number;
};

/** Words of one length and weight, with a space between each two. */
export type Group = {readonly words: string; readonly weight: number};

/** What the solver knows of one language. */
export type Vocabulary = {
  /** The keys that its words are spelled in. */
  readonly letters: Letters;
  /** What a plural or another form may add to a word. Only the spelling check uses them. */
  readonly endings: readonly string[];
  /** How often each letter occurs in a thousand. `wordEnd` is counted like a letter. */
  readonly frequencies: ReadonlyMap<string, number>;
  readonly groupsOf: (length: number) => readonly Group[];
  readonly has: (word: string) => boolean;
};

export const wordEnd: string = '.';

/** A line holds words of one length, so lines can be sorted without reading their words. */
function linesByLength(sections: readonly string[], maxLevel: number): Group[][] {
  const byLength: Group[][] = [];
  for (const section of sections) {
    const [header = '', ...lines] = section.trimEnd().split(/\r?\n/);
    const [level = 0, weight = 1] = header.split(' ').map(Number);
    for (const words of level <= maxLevel ? lines : []) {
      const length = words.includes(' ') ? words.indexOf(' ') : words.length;
      byLength[length] ??= [];
      byLength[length].push({words, weight});
    }
  }
  return byLength;
}

/** Reads a vocabulary.txt, whose format is in docs/shipped-words.md, without the words above `maxLevel`. */
export function readVocabulary(text: string, maxLevel = Infinity): Vocabulary {
  const [preamble = '', ...sections] = text.split('# ');
  const valuesOf = (name: string): string[] =>
    new RegExp(`^${name} (.+)`, 'm').exec(preamble)?.[1]?.split(' ') ?? [];
  const lines = linesByLength(sections, maxLevel);
  const frequencies = new Map(
    valuesOf('frequencies').map((value) => [value.charAt(0), Number(value.slice(1))]),
  );
  const alphabet = [...frequencies.keys()].filter((letter) => letter !== wordEnd).join('');
  return {
    letters: {alphabet, language: valuesOf('language')[0]},
    endings: valuesOf('endings'),
    frequencies,
    groupsOf: (length) => (lines[length] ??= []),
    has: (word) => lines[word.length]?.some(({words}) => words.includes(word)) ?? false,
  };
}
