import {most, nearlyAll, wordCount} from '../rows.ts';
import {isCapitalised, isClueLike, isPartOfSpeech} from '../vocabulary.ts';
import type {Line} from './line.ts';

/** Cuts a line in two, or gives null for a line without the separator. */
export type Cut = (line: Pick<Line, 'text' | 'bold'>) => [word: string, clue: string] | null;

export function cutAt(separator: RegExp): Cut {
  return ({text}) => {
    const found = separator.exec(text);
    if (found === null || text.slice(0, found.index).trim() === '') return null;
    return [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  };
}

const dash: RegExp = /\s(?:--?|[–—―−])(?:\s|$)|\s?—/;
const colon: RegExp = /(?<!\d):(?!\/\/)[-:]?|:(?![\d/])|：/;
const equals: RegExp = /\s?(?:=>?|->|→)/;
const looseDash: RegExp = /-\s|\s-(?=\p{L})|--|(?<!\d)–/u;

export const usualCuts: readonly Cut[] = [dash, colon, equals].map(cutAt);

/** For the lines of a hand-typed list that stray from its usual separator. */
export const anyCut: Cut = cutAt(
  new RegExp([dash, colon, equals, looseDash, /\t/].map(({source}) => source).join('|'), 'u'),
);

/** A word in bold, then its clue. */
export const boldCut: Cut = ({text, bold}) => {
  if (!bold || !text.startsWith(bold) || /^(?:\p{L}| \/ )/u.test(text.slice(bold.length))) return null;
  const word = bold.replace(/[\s:：=–—-]{1,9}$|(?<=\p{Ll}{3})\.$/u, '');
  const clue = text.slice(bold.length).replace(/^[\s:：=,.–—-]+/, '');
  return clue === '' ? null : [word, clue];
};

/** "cat (a small pet)" and "gato (cat)". */
const bracketCut: Cut = ({text}) => {
  const [, word, clue = ''] = /^([^(]{1,80}) \((.*)\)$/.exec(text) ?? [];
  return word === undefined || isPartOfSpeech(clue) ? null : [word, clue];
};

/** "cat (noun) a pet", "cat, n. a pet" and "about prep., adv. near". */
const posCut: Cut = ({text}) => {
  const found = /,? (?:\(([^()]{1,30})\)|((?:\p{L}{1,6}\., ){0,3}\p{L}{1,6}\.))(?= \S|[^ -~])/u.exec(text);
  const pos = found?.[1] ?? found?.[2] ?? '';
  if (found === null || !isPartOfSpeech(pos)) return null;
  return [`${text.slice(0, found.index)} (${pos})`, text.slice(found.index + found[0].length)];
};

/** Separators that count only when nearly every line has them. The last is a change of script: "cat 猫". */
export const rareCuts: readonly Cut[] = [
  anyCut,
  posCut,
  cutAt(/ {2}/),
  bracketCut,
  cutAt(/(?<=^\S{4,30})\. (?=\S+ \S+ \S)|(?<=^\S{1,30})-(?=[^\s-]{1,30} \S{1,30} \S)/),
  cutAt(/(?<=^[\p{sc=Latin} '-]{1,60}) (?=[^\P{L}\p{sc=Latin}]|\[[^\]]{1,40}\] ?\S|\/[^/]{1,40}\/ ?\S)/u),
];

/** A separator of the writer's own choosing, such as ">>>", "::" or " ~ ", that nearly every line has. */
export function ownCut(lines: readonly Line[]): Cut | undefined {
  const signs = /(?<=\S)(?: ?[~@#^$%&*+<>=\\/|:;_§•·]{2,9}|[~@^\\§]| [~@#^*>\\/§•·…] | ?\.{4})/u;
  const marks = lines.map(({text}) => signs.exec(text.slice(0, 200))?.[0].trim());
  const mark = marks.find(Boolean);
  if (mark === undefined || /^(?:\*\*|__)/.test(mark) || !nearlyAll(marks, (other) => other === mark))
    return undefined;
  const cut = cutAt(mark.startsWith('.') ? /\.{4,}/ : new RegExp(mark.replace(/./g, '\\$&')));
  return most(lines, (line) => /\p{L}/u.test(cut(line)?.[1] ?? '')) ? cut : undefined;
}

/** The odd clue in a plain list. Titles such as "Mission: Impossible" keep their capitals, and stay whole. */
export const oddCut: Cut = (line) => {
  if (line.text.length > 1000 || !/[-–—:：=→(]/.test(line.text)) return null;
  for (const cut of [...usualCuts, bracketCut]) {
    const [word, clue] = cut(line) ?? [];
    if (word === undefined || clue === undefined || wordCount(word) > 3 || clue.trim() === '') continue;
    // A short note, as in "colour (UK)", stays with its word.
    if (cut === bracketCut && wordCount(clue) <= 3 && !isClueLike(clue)) continue;
    const small = !isCapitalised(word) || /(?:^|\s)\p{Ll}\S*$/u.test(clue);
    if (isClueLike(clue) || (small && wordCount(word) < 3)) return [word, clue];
  }
  return null;
};

/** Splits a dictionary's "word Pos : definition", whatever the part of speech. */
export function dictionaryCells(text: string): string[] {
  const [head, definition] = cutAt(/:/)({text}) ?? [];
  if (head === undefined || definition === undefined || head.length > 500) return [text];
  const words = head.trim().split(/\s+/);
  // Only the space before the colon vouches for a part of speech that is not known.
  const short = head.endsWith(' ') || isPartOfSpeech(words.at(-1) ?? '') ? 1 : 0;
  const lastTwo = words.slice(-2).join(' ');
  const length = words.length > 2 && /^\p{L}{3}/u.test(lastTwo) && isPartOfSpeech(lastTwo) ? 2 : short;
  const at = Math.max(1, words.length - length);
  return [words.slice(0, at).join(' '), words.slice(at).join(' '), definition];
}

export function isDictionary(lines: readonly Line[]): boolean {
  if (/^\s*word\s+pos\s*:/i.test(lines[0]?.text ?? '')) return true;
  const lacksPos = ({text}: Line): boolean => {
    const [word = '', pos = ''] = dictionaryCells(text);
    // "Vitamin A: …" and "proper noun: …" are a word and a clue.
    const marked = text.includes(' :') ? /^[^([]/.test(pos) : /^\p{Lu}\p{Ll}|\.$/u.test(pos);
    return !(marked && wordCount(word) <= 4 && !/[,;|(]/.test(word) && isPartOfSpeech(pos));
  };
  return lines.length > 0 && !most(lines, lacksPos);
}
