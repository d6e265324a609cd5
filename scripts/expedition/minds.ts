import {weightOf} from '../../source/engine/lookahead.ts';
import {advise} from '../../source/engine/solver.ts';
import type {View} from '../../source/engine/view.ts';
import {readVocabulary, type Vocabulary} from '../../source/engine/vocabulary.ts';
import {shareFound} from '../../source/play/narration.ts';
import {knowledgeOf} from '../../source/words/knowledge.ts';
import {once, type Subject} from '../../source/words/subject.ts';
import {playersOf} from '../words/players.ts';
import {type Mind, withFogBlank} from './sailor.ts';

/** The Reader names a word once it has this share of the weight of all that fit. */
const sureEnough = 0.8;

/** A whole answer if one stands out, and each letter's odds of being chosen. A dear letter is chosen less. */
function optionsOf(
  view: View,
  knowledge: Vocabulary,
): {answer?: string; odds: Array<readonly [string, number]>} {
  const {fitting, chances} = advise(view, knowledge);
  const isOneWord = view.isFogged || /^[\p{L}_]+$/u.test(view.board);
  const words = isOneWord ? (fitting[0] ?? []).filter(({word}) => !view.wrongAnswers.includes(word)) : [];
  const least = sureEnough * weightOf(words);
  const odds = [...chances].map(([letter, chance]) => {
    const cost = view.rules.dearLetters?.includes(letter) ? 2 : 1;
    return [letter, (chance / (chance + cost * (1 - chance))) ** 4] as const;
  });
  return {answer: view.sounding ? undefined : words.find(({weight}) => weight >= least)?.word, odds};
}

/** Knows everyday words and all of the subject's, solves as soon as one word stands out, and gets nine clues in ten. */
function readerOf(vocabularyText: string): Mind {
  const everyday = once(() => readVocabulary(vocabularyText, 35));
  const subjects = new Map<Subject, Vocabulary>();
  // The first moves are the costly ones, and are the same on many charts.
  const openings = new Map<string, ReturnType<typeof optionsOf>>();
  return {
    name: 'reader',
    readsClue: () => 0.9,
    think(view, {subject, sea}, random) {
      const answers = (): string[] => subject.pool('all').map(({answer}) => answer);
      const knowledge =
        subjects.get(subject) ?? knowledgeOf(everyday(), {kind: 'shipped', answers: answers()}) ?? everyday();
      subjects.set(subject, knowledge);
      const key = [subject.id, sea, view.board, view.pad, view.wrongAnswers, view.sounding !== null].join();
      const options = openings.get(key) ?? optionsOf(view, knowledge);
      if (view.pad.split('*').length <= 3) openings.set(key, options);
      let draw = (random() / 2 ** 31) * options.odds.reduce((sum, [, odds]) => sum + odds, 0);
      const chosen = options.odds.find(([, odds]) => {
        draw -= odds;
        return draw <= 0;
      });
      return options.answer ?? (chosen ?? options.odds[0])?.[0] ?? '';
    },
  };
}

/** The players that grade the words cannot read. A clue gives them 40% of words on an empty board, and 90% on a full one. */
export function mindsOf(vocabularyText: string): Mind[] {
  const graders = playersOf(vocabularyText).map(
    ({name, choose}): Mind => ({
      name,
      readsClue: (view) => 0.4 + 0.5 * shareFound(view),
      think: (view, _, random) => choose(withFogBlank(view), random),
    }),
  );
  return [...graders, readerOf(vocabularyText)];
}
