import {share, wordCount} from './rows.ts';
import {isClueLike, isPartOfSpeech} from './vocabulary.ts';

/** Cuts a line in two, or gives null for a line without the separator. */
export type Cut = (text: string) => [word: string, clue: string] | null;
export type PairForm = {readonly name: string; readonly cut: Cut};

export function cutAt(separator: RegExp): Cut {
  return (text) => {
    const found = separator.exec(text);
    if (found === null || found.index === 0) return null;
    return [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  };
}

/** Splits "word (something)". */
function cutBrackets(text: string): [string, string] | null {
  if (!text.endsWith(')') && !text.endsWith(']')) return null;
  const open = text.indexOf(text.endsWith(')') ? ' (' : ' [');
  return open > 0 ? [text.slice(0, open), text.slice(open + 2, -1)] : null;
}

function cutAfterPartOfSpeech(text: string): [string, string] | null {
  const found = / (?:\(([^()]{1,30})\)|(\p{L}{1,6}\.)) /u.exec(text);
  if (found === null || !isPartOfSpeech(found[1] ?? found[2] ?? '')) return null;
  return [
    `${text.slice(0, found.index)} (${found[1] ?? found[2]})`,
    text.slice(found.index + found[0].length),
  ];
}

const dash: RegExp = /\s(?:--?|[–—―−])(?:\s|$)|\s?—/;
const colon: RegExp = /(?<!\d):(?!\/\/)-?|:(?![\d/])/;
const equals: RegExp = /\s?(?:=>?|->|→)/;
const looseDash: RegExp = /-\s|\s-(?=\p{L})|--|(?<!\d)–/u;

export const usualPairs: readonly PairForm[] = [
  {name: 'word - clue', cut: cutAt(dash)},
  {name: 'word: clue', cut: cutAt(colon)},
  {name: 'word = clue', cut: cutAt(equals)},
];
/** For the lines of a hand-typed list that stray from its usual separator. */
export const anyPair: PairForm = {
  name: 'word - clue',
  cut: cutAt(new RegExp([dash, colon, equals, looseDash, /\t/].map(({source}) => source).join('|'), 'u')),
};
export const rarePairs: readonly PairForm[] = [
  anyPair,
  {name: 'word (part of speech) clue', cut: cutAfterPartOfSpeech},
  {name: 'word, several spaces, clue', cut: cutAt(/ {2}/)},
  {name: 'word (clue)', cut: cutBrackets},
  {name: 'word / clue', cut: cutAt(/ [/~] /)},
  {name: 'word. Clue', cut: cutAt(/(?<=^\S{4,30})(?:\.| ?\.{3,99}| ?…| means) (?=\S+ \S+ \S)/)},
  {name: 'word-clue', cut: cutAt(/(?<=^\S{1,30})-(?=[^\s-]{1,30} \S{1,30} \S)/)},
];

/** The odd clue in a plain list. Titles such as "Mission: Impossible" keep their capitals, and stay whole. */
export function cutOddClue(text: string): [string, string] | null {
  if (text.length > 1000 || !/[-–—:=→(]/.test(text)) return null;
  for (const cut of [...usualPairs.map((form) => form.cut), cutBrackets]) {
    const [word, clue] = cut(text) ?? [];
    if (word === undefined || clue === undefined || wordCount(word) > 3) continue;
    const small = /^\p{Ll}/u.test(word) || /(?:^|\s)\p{Ll}\S*$/u.test(clue);
    if (isClueLike(clue) || (cut !== cutBrackets && small && wordCount(word) < 3)) return [word, clue];
  }
  return null;
}

/** Splits the course's "word Pos : definition", whatever the part of speech. */
export function courseCells(text: string): string[] {
  const [head, definition] = cutAt(/:/)(text) ?? [];
  if (head === undefined || definition === undefined || head.length > 500) return [text];
  const words = head.trim().split(/\s+/);
  // Only the course's space before the colon vouches for a part of speech that is not known.
  const short = head.endsWith(' ') || isPartOfSpeech(words.at(-1) ?? '') ? 1 : 0;
  const length = words.length > 2 && isLongPos(words.slice(-2).join(' ')) ? 2 : short;
  const at = Math.max(1, words.length - length);
  return [words.slice(0, at).join(' '), words.slice(at).join(' '), definition];
}

function isLongPos(text: string): boolean {
  return /^\p{L}{3}/u.test(text) && isPartOfSpeech(text);
}

export function isCourse(lines: readonly string[]): boolean {
  if (/^\s*word\s+pos\s*:/i.test(lines[0] ?? '')) return true;
  const named = (line: string): boolean => {
    const [word = '', pos = ''] = courseCells(line);
    // "Vitamin A: …" and "proper noun: …" are a word and a clue.
    const marked = line.includes(' :') ? /^[^([]/.test(pos) : /^\p{Lu}\p{Ll}|\.$/u.test(pos);
    return marked && wordCount(word) <= 4 && !/[,;|(]/.test(word) && isPartOfSpeech(pos);
  };
  return share(lines, named) >= 0.5;
}

/** Finds a part of speech in "word (noun)", or at the start of the clue: "(n.) a pet", "noun - a pet". */
export function takePartOfSpeech(answer: string, clue: string): {answer: string; pos?: string; clue: string} {
  const [word, bracketed] = cutBrackets(answer) ?? [];
  if (word !== undefined && bracketed !== undefined && isPartOfSpeech(bracketed)) {
    return {answer: word, pos: bracketed, clue};
  }
  const found =
    /^ ?(?:\(([^()]{1,30})\)[ :–—-]{0,3}|(\p{L}{1,12}\.?)(?: [-–—]|:) |((?:n|v|adj|adv)\.) )/u.exec(clue);
  const pos = found?.[1] ?? found?.[2] ?? found?.[3];
  if (found === null || pos === undefined || pos === 'a' || !isPartOfSpeech(pos)) return {answer, clue};
  return {answer, pos, clue: clue.slice(found[0].length)};
}
