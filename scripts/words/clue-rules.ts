import {stemmer} from 'stemmer';
import {fold} from '../../source/words/text.ts';
import {commonWords} from './scowl.ts';

const clueColumns: number = 76;
const clueLines: number = 2;

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

const smallWords = setOf(`a an and are as at be but by for from her his i in into is it its my not of on or
  our s t that the their this to was with you your`);
const prefixes = setOf('bi dis em en fore il im in inter ir mid mis non pre re sub tri un');
const suffixes = setOf(`able age al an ance ant ar ary ate ation d dom ed ee en ence ent er ern ers ery es ese
  ess est et ette ful fully hood ial ian ible ic ical ier ies ify ily iness ing ings ion ior ious ish ism ist
  ity ive ize le less let ling ly ment n ness or ors ous r ry s ship some th ty ual ure ward y`);

/** Relatives that no rule of spelling links, each family under its first word. */
const families: ReadonlyMap<string, string> = new Map(
  `foot feet,tooth teeth,mouse mice,goose geese,man men,woman women,child children,leaf leaves,knife knives,
  wolf wolves,loaf loaves,half halves,shelf shelves,thief thieves,calf calves,elf elves,life live lives alive,
  sing sang sung song,fly flew flown flies flight,freeze froze frozen,speak spoke spoken speech,buy bought,
  write wrote written,teach taught,think thought,catch caught,sell sold sale,steal stole stolen,run ran,
  break broke broken,choose chose chosen choice,hide hid hidden,ride rode ridden,swim swam,sleep slept,
  strong strength,long length,wide width,deep depth,high height,hot heat,blood bleed,food feed,lose lost loss,
  dig dug,win won,give gave given,hold held,tell told,build built,wear wore worn,weave woven,proud pride`
    .split(',')
    .map((family) => family.trim().split(' '))
    .flatMap((family) => family.map((word): [string, string] => [word, family[0] ?? word])),
);

function wordsOf(text: string): string[] {
  return fold(text).match(/\p{L}+/gu) ?? [];
}

/** A word with and without its inflection. */
function formsOf(word: string): string[] {
  const bare = word.replace(/(?:ing|ed|es|s)$/, '');
  const forms = [bare, `${bare}e`, bare.replace(/(.)\1$/, '$1'), word.replace(/s$/, '')];
  return [word, ...forms.filter((form) => bare !== word && commonWords.has(form))];
}

/** Whether `whole` is `part` plus an affix or another word: snowman is, and train is not made of rain. */
function isBuiltOn(whole: string, part: string): boolean {
  if (part.length < 3 || part.length >= whole.length) return false;
  const isWord = (rest: string): boolean => rest.length >= 3 && commonWords.has(rest);
  if (whole.startsWith(part) && isWord(whole.slice(part.length))) return true;
  if (whole.endsWith(part)) {
    const rest = whole.slice(0, -part.length);
    if (isWord(rest) || (part.length > 3 && prefixes.has(rest))) return true;
  }
  // Spelling shifts before a suffix: bake, baker; happy, happiness; sun, sunny.
  const roots = [part, part + part.slice(-1), part.replace(/y$/, 'i')];
  const endings = roots.filter((root) => whole.startsWith(root)).map((root) => whole.slice(root.length));
  if (part.length > 3 && part.endsWith('e') && whole.startsWith(part.slice(0, -1))) {
    endings.push(whole.slice(part.length - 1).replace(/^[^aeiouy].*/, ''));
  }
  return endings.some((ending) => suffixes.has(ending) && (part.length > 3 || !/^[dnr]$/.test(ending)));
}

/** Catches learned relatives that the stemmer misses, such as chemist and chemical. */
function startAlike(one: string, other: string): boolean {
  const shorter = Math.min(one.length, other.length);
  const needed = Math.max(5, Math.ceil(shorter * 0.7));
  return shorter >= needed && one.slice(0, needed) === other.slice(0, needed);
}

function areRelated(answerWord: string, clueWord: string): boolean {
  if (stemmer(answerWord) === stemmer(clueWord) || startAlike(answerWord, clueWord)) return true;
  if (families.has(answerWord) && families.get(answerWord) === families.get(clueWord)) return true;
  if (answerWord.length >= 5 && clueWord.includes(answerWord)) return true;
  return (
    formsOf(clueWord).some((form) => isBuiltOn(answerWord, form)) ||
    formsOf(answerWord).some((form) => isBuiltOn(clueWord, form))
  );
}

/** The words of a clue that give its answer away. It errs towards strictness, as a clue is easy to reword. */
export function giveawaysIn(answer: string, clue: string): string[] {
  const all = wordsOf(answer);
  const telling = all.filter((word) => word.length > 1 && !smallWords.has(word));
  const secrets = telling.length > 0 ? telling : all;
  const found = wordsOf(clue).filter(
    (word) =>
      secrets.includes(word) ||
      word === all.join('') ||
      (!smallWords.has(word) && secrets.some((secret) => areRelated(secret, word))),
  );
  return [...new Set(found)];
}

/** Whether a clue, wrapped at its spaces, fits the hint's lines. */
export function fits(clue: string): boolean {
  let lines = 1;
  let used = -1;
  for (const word of clue.split(' ')) {
    if (word.length > clueColumns) return false;
    used += word.length + 1;
    if (used > clueColumns) {
      lines += 1;
      used = word.length;
    }
  }
  return lines <= clueLines;
}

/** Everything wrong with a clue, in words for its writer. */
export function clueFaults(answer: string, clue: string): string[] {
  if (clue.trim() === '') return ['no clue'];
  const faults = giveawaysIn(answer, clue).map((word) => `"${word}" gives the answer away`);
  return fits(clue) ? faults : [...faults, `does not fit ${clueLines} lines of ${clueColumns} columns`];
}
