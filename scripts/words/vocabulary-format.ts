import {wordEnd} from '../../source/engine/vocabulary.ts';

export type WeighedWord = {readonly word: string; readonly level: number; readonly weight: number};

const wordsPerLine = 40;

function frequenciesIn(words: readonly WeighedWord[]): string[] {
  const text = words.map(({word}) => word + wordEnd).join('');
  const counts = new Map<string, number>();
  for (const letter of text) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const perThousand = (count: number): number => (1000 * count) / (text.length - words.length);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([letter, count]) => letter + Number(perThousand(count).toPrecision(3)));
}

/** The lines of a vocabulary.txt. A word that is given twice keeps its first level and weight. */
export function vocabularyLines(
  language: string,
  endings: readonly string[],
  given: readonly WeighedWord[],
): string[] {
  const words = [...new Map([...given].reverse().map((entry) => [entry.word, entry])).values()].sort(
    (a, b) =>
      a.level - b.level || b.weight - a.weight || a.word.length - b.word.length || (a.word < b.word ? -1 : 1),
  );
  const lines: string[][] = [['language', language]];
  if (endings.length > 0) lines.push(['endings', ...endings]);
  lines.push(['frequencies', ...frequenciesIn(words)]);
  for (const [index, {word, level, weight}] of words.entries()) {
    const previous = words[index - 1];
    if (previous?.level !== level || previous.weight !== weight) lines.push([`# ${level} ${weight}`], []);
    else if (previous.word.length !== word.length || lines.at(-1)?.length === wordsPerLine) lines.push([]);
    lines.at(-1)?.push(word);
  }
  return lines.map((line) => line.join(' '));
}
