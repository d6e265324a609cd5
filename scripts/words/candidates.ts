import {clueFaults} from './clue-rules.ts';
import {commonWords, scowlWords} from './scowl.ts';
import type {Sense} from './wordnet.ts';

export type Definition = {readonly pos: string; readonly clue: string};

const commonest: ReadonlySet<string> = new Set([10, 20].flatMap(scowlWords));

/** Animals, things, the body, food, landscape, plants and materials: known to children, if rare in print. */
const concreteTopics: ReadonlySet<number> = new Set([5, 6, 8, 13, 17, 20, 27]);

/** The first clause of a gloss that makes a plain clue, without its asides and example sentences. */
function clueFrom(word: string, gloss: string): string | undefined {
  return gloss
    .replace(/[;:]? *".*/, '')
    .replace(/ *\([^)]*\)/g, '')
    .split(';')
    .slice(0, 2)
    .map((clause) => clause.trim())
    .find(
      (clause) =>
        /^[a-z][a-z ,'-]{14,89}$/.test(clause) &&
        !/\b(?:genus|genera|family \w+ae)\b/.test(clause) &&
        clause.split(/[ ,'-]+/).every((part) => part.length < 3 || commonWords.has(part)) &&
        clueFaults(word, clause).length === 0,
    );
}

/** Inflections and routine derivations, which make dull answers. */
function isDerived(word: string, {pos}: Sense): boolean {
  if (pos === 'adverb' && word.endsWith('ly')) return true;
  const bare = word.replace(/(?:ing|ed|ness|(?<!s)s)$/, '');
  const bases = [bare, `${bare}e`, bare.slice(0, -1), bare.replace(/ie?$/, 'y')];
  return bare !== word && bare.length > 2 && bases.some((base) => commonWords.has(base));
}

/** The common base words whose most used sense has a usable gloss, before any correction. */
export function candidatesFrom(senses: ReadonlyMap<string, readonly Sense[]>): Map<string, Definition> {
  const candidates = new Map<string, Definition>();
  for (const word of commonWords) {
    const [sense] = senses.get(word) ?? [];
    if (sense === undefined || word.length < 3 || word.length > 13 || isDerived(word, sense)) continue;
    if (!commonest.has(word) && sense.uses < 2 && !concreteTopics.has(sense.topic)) continue;
    const clue = clueFrom(word, sense.gloss);
    if (clue === undefined) continue;
    // WordNet starts only some of its verbs' glosses with "to".
    const lead = sense.pos === 'verb' && !clue.startsWith('to ') ? 'to ' : '';
    candidates.set(word, {pos: sense.pos, clue: lead + clue});
  }
  return candidates;
}
