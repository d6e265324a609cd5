import {getOrCreate} from '../engine/collections.ts';
import type {Candidates} from '../engine/game.ts';
import {latinAlphabet} from '../engine/letters.ts';
import {parOf} from '../engine/review.ts';
import type {Vocabulary} from '../engine/vocabulary.ts';
import {knowledgeOf, shareKnown} from '../words/knowledge.ts';
import type {Content} from './context.ts';
import type {Round} from './round.ts';

/** The solver needs a vocabulary in the list's language. A list that names none is tried in the game's. */
export function vocabularyFor(
  {vocabulary}: Content,
  {game: {setup}, language}: Round,
): (() => Vocabulary) | null {
  return setup.language === undefined && setup.alphabet !== latinAlphabet
    ? null
    : vocabulary(setup.language ?? language);
}

/** The other vocabularies come from subtitles, and hold enough English to take an English list for their own. */
function orEnglish(content: Content, vocabulary: Vocabulary, answers: readonly string[]): Vocabulary {
  const share = shareKnown(vocabulary, answers);
  const english = share < 1 ? content.vocabulary('en')?.() : undefined;
  return english && shareKnown(english, answers) > share ? english : vocabulary;
}

/** What the solver knows in this round; null if its vocabulary lacks most of the list. */
export function knowledgeFor(content: Content, round: Round): Vocabulary | null {
  const vocabulary = vocabularyFor(content, round)?.();
  if (!vocabulary) return null;
  const shipped = round.subject ? content.shippedSubject(round.language, round.subject) : undefined;
  const own = content.subjects.find(({id}) => id === round.subject);
  // A list that is gone, or a friend's secret, is judged by the round's own words.
  const entries =
    (shipped ?? (own?.kind === 'own' ? own : undefined))?.pool('all') ?? round.game.setup.candidates;
  const answers = entries.map(({answer}) => answer);
  if (shipped) return knowledgeOf(vocabulary, {kind: 'shipped', answers});
  const isNamed = round.game.setup.language !== undefined;
  return knowledgeOf(isNamed ? vocabulary : orEnglish(content, vocabulary, answers), {kind: 'own', answers});
}

/** Par follows from the words dealt, whatever lives and tools they are played with. */
const pars = new WeakMap<Candidates, number | null>();

export function parFor(content: Content, round: Round): number | null {
  const {setup} = round.game;
  return getOrCreate(pars, setup.candidates, () => {
    const knowledge = knowledgeFor(content, round);
    return knowledge && parOf({...setup, rules: {...setup.rules, damage: 0}}, knowledge);
  });
}
