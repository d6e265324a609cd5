import {fold} from './text.ts';

const blank: string = '___';
const wordPattern: RegExp = /[\p{L}\p{M}\p{N}]+/gu;
const minorWords: ReadonlySet<string> = new Set(
  `the and for with from into that this than are was not you your its his her our but
   les des une los las del una der die das ein eine und`.split(/\s+/),
);

/** The word, and each inflected form of it that would give it away. */
function formsOf(word: string): string[] {
  if (word.length < 3) return [word];
  // After three letters, -er and -y mostly make another word: "car", "carry"; "cat", "cater".
  const endings = word.length > 3 ? ['ed', 'ing', 'er', 'ers', 'est', 'y'] : ['ed', 'ing'];
  const doubled = word + word.slice(-1);
  const short = /[^aeiou][aeiou][^aeiouwxy]$/.test(word) && word.length === 3;
  const stems = short ? [doubled] : [word, doubled, word.replace(/e$/, ''), word.replace(/y$/, 'i')];
  return [
    word,
    `${word}s`,
    word.replace(/([sxzho])$/, '$1es'),
    word.replace(/y$/, 'ies'),
    word.replace(/fe?$/, 'ves'),
    ...(word.length > 3 ? [`${word}ly`, `${word}ful`, `${word}ness`, ...singularsOf(word)] : []),
    ...stems.flatMap((stem) => endings.map((ending) => stem + ending)),
  ];
}

function singularsOf(word: string): string[] {
  return [word.replace(/ies$/, 'y'), word.replace(/([sxzho])es$/, '$1'), word.replace(/([^s])s$/, '$1')];
}

/**
 * Hides an answer wherever its clue gives it away: whole, with an ending, or by a telling word of a phrase.
 * A clue of which nothing is left is no clue.
 */
export function blankAnswer(clue: string, answer: string): string | null {
  const parts: string[] = fold(answer).match(wordPattern) ?? [];
  if (parts.length === 0) return clue;
  const telling = parts.filter((part) => part.length > 2 && !minorWords.has(part));
  const forms = new Set([parts.join(''), ...telling].flatMap(formsOf));
  const words = [...clue.matchAll(wordPattern)];
  const folded = words.map(([word]) => fold(word));
  let result = '';
  let done = 0;
  for (const [index, word] of words.entries()) {
    if (word.index < done) continue;
    const whole = parts.every((part, offset) => folded[index + offset] === part);
    if (!whole && !forms.has(folded[index] ?? '')) continue;
    const last = whole ? (words[index + parts.length - 1] ?? word) : word;
    result += clue.slice(done, word.index) + blank;
    done = last.index + last[0].length;
  }
  result += clue.slice(done);
  return done > 0 && !/[\p{L}\p{N}\p{So}]/u.test(result) ? null : result;
}
