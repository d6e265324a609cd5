import type {Cut} from './pairs.ts';
import {share, wordCount} from './rows.ts';
import {isClueLike} from './vocabulary.ts';

type Hit = {readonly word: string; readonly gap: string; readonly clue: string};

function hitsOf(lines: readonly string[], cut: Cut): Hit[] {
  return lines.flatMap((line) => {
    // The space lets a line start with an empty cell.
    const text = /^[,;|]/.test(line) ? ` ${line}` : line.trim();
    const [word, clue] = cut(text) ?? [];
    if (word === undefined || clue === undefined) return [];
    return {word, clue, gap: text.slice(word.length, text.length - clue.length)};
  });
}

/** Prose puts a space after its commas and has no tabs or pipes; a program's separators stand out by that. */
function isMechanical({gap, clue}: Hit): boolean {
  return gap === '\t' || gap === '|' || (/^[,;]$/.test(gap) && !clue.startsWith(' '));
}

/** "glacier, a slow river of ice", as against "Easy come, easy go" or "Mission: Impossible". */
function explains({word, clue}: Hit): boolean {
  const [left, right] = [wordCount(word), wordCount(clue)];
  return isClueLike(clue) || right >= left * 2 + 2 || (left === 1 && /^\s*\p{Ll}/u.test(clue));
}

/** The lines without a comma are phrases and those with one explain nothing, so all may be phrases. */
function mixesPhrases(lines: readonly string[], cut: Cut, words: number, least: number): boolean {
  const hits = hitsOf(lines, cut);
  const clued = ({gap, word, clue}: Hit): boolean =>
    gap !== ',' || !clue.startsWith(' ') || isClueLike(clue) || wordCount(clue) >= wordCount(word) * 2 + 2;
  // The first line may be a title.
  const whole = lines.slice(1).filter((line) => cut(line) === null);
  const phrases = whole.filter((line) => wordCount(line) >= words).length;
  return (
    share(hits, clued) < 0.5 &&
    wordCount(whole.join(' ')) >= whole.length * 2 &&
    phrases >= lines.length * least
  );
}

/**
 * The cut that parts most lines into a word and the rest, or undefined when it is only punctuation.
 * Where several do, the one least like prose wins, and then the earliest, as the others are inside the clue.
 */
export function chooseCut(
  lines: readonly string[],
  cuts: readonly Cut[],
  least: number = 0.25,
): Cut | undefined {
  const scored = cuts.flatMap((cut) => {
    const hits = hitsOf(lines, cut);
    const part = hits.length / lines.length;
    const mechanical = share(hits, isMechanical) >= 0.5;
    const dashed = part >= 0.5 && hits.length > 1 && hits.every(({gap}) => /^ [-–—] $/.test(gap));
    const telling = mechanical || dashed || (part >= 0.4 && share(hits, explains) > 0.7);
    if (part < least || (part < 0.8 && !(telling && (hits.length > 1 || part >= 0.5)))) return [];
    if (mixesPhrases(lines, cut, 3, 0.25)) return [];
    const position = hits.reduce((sum, {word}) => sum + word.length, 0) / hits.length;
    const gap = hits[0]?.gap ?? '';
    const strength = gap === '\t' ? 2 : mechanical ? 1 : -Number(/[,;]/.test(gap));
    return {cut, part, position, strength};
  });
  const widest = Math.max(0, ...scored.map(({part}) => part));
  const rivals = scored.filter(({part, strength}) => part >= widest - (strength === 2 ? 0.5 : 0.2));
  return rivals.sort((a, b) => b.strength - a.strength || a.position - b.position)[0]?.cut;
}

/** Most lines have a comma, yet the halves read as one saying. */
export function isDoubtful(lines: readonly string[], cut: Cut): boolean {
  const hits = hitsOf(lines, cut);
  if (mixesPhrases(lines, cut, 2, 0.2)) return true;
  return share(hits, (hit) => !isMechanical(hit) && wordCount(hit.word) > 1 && !explains(hit)) > 0.6;
}
