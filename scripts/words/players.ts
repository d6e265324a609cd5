import type {Random} from '../../source/engine/random.ts';
import {advise, solverLetter} from '../../source/engine/solver.ts';
import {unplayedLetters, type View} from '../../source/engine/view.ts';
import {readVocabulary, type Vocabulary} from '../../source/engine/vocabulary.ts';

export type Player = {readonly name: string; readonly choose: (view: View, random: Random) => string};

/** Picks a letter with odds that rise with its chance; the keener the player, the more sharply. */
function guesswork(view: View, vocabulary: Vocabulary, keenness: number, random: Random): string {
  const odds = [...advise(view, vocabulary).chances].map(([letter, chance]) => ({
    letter,
    odds: chance ** keenness,
  }));
  let draw = (random() / 2 ** 31) * odds.reduce((sum, choice) => sum + choice.odds, 0);
  for (const choice of odds) {
    draw -= choice.odds;
    if (draw <= 0) return choice.letter;
  }
  return odds[0]?.letter ?? '';
}

function shareShown({cells}: View): number {
  return cells.filter((cell) => cell !== null).length / cells.length;
}

/** From the weakest to the strongest. None of them reads a clue or knows the subject. */
export function playersOf(vocabularyText: string): Player[] {
  const noWords = readVocabulary(vocabularyText, 0);
  const everyday = readVocabulary(vocabularyText, 35);
  const broad = readVocabulary(vocabularyText);
  return [
    {
      // Vowels first, then common letters; thinks of words only once half the board shows.
      name: 'beginner',
      choose: (view, random) =>
        shareShown(view) >= 0.5
          ? guesswork(view, everyday, 2, random)
          : (unplayedLetters(view).find((letter) => 'aeio'.includes(letter)) ??
            guesswork(view, noWords, 2, random)),
    },
    {
      name: 'casual',
      choose: (view, random) => guesswork(view, shareShown(view) >= 0.25 ? everyday : noWords, 3, random),
    },
    {name: 'keen', choose: (view, random) => guesswork(view, broad, 4, random)},
    {name: 'solver', choose: (view) => solverLetter(view, broad)},
  ];
}
