import {bareEntry, type Entry} from '../engine/entry.ts';
import {alphabetOf} from '../engine/letters.ts';
import {viewOf} from '../engine/view.ts';
import type {Messages} from '../messages/messages.ts';
import {checkAnswer, maxAnswerLength} from '../words/answer.ts';
import {tidy} from '../words/text.ts';
import {normal} from './difficulties.ts';
import {newRound, type Round} from './round.ts';
import {home, type Mode, type Next} from './step.ts';

/** `setter` types the secret: 0 is player 1. */
type Duel = {readonly setter: number; readonly score: readonly number[]};

const maxClueLength = 140;

/** The point goes to the guesser for a win, and to the setter for a loss. */
function scored({setter, score}: Duel, {game}: Round): number[] {
  const winner = {won: 1 - setter, lost: setter, playing: null}[viewOf(game).status];
  return score.map((points, player) => points + Number(player === winner));
}

function scoreLine(score: readonly number[], say: Messages): string {
  return score.map((points, player) => `${say.duel.player(player + 1)}: ${points}`).join('   ');
}

/** One extra key, such as ß, would be a certain hit. So a secret that needs one gets all the usual ones. */
function padFor({answer}: Entry): string {
  const hasExtraKey = /[^a-z]/.test(alphabetOf([answer]).replace(/\P{sc=Latin}/gu, ''));
  return alphabetOf([answer, hasExtraKey ? 'ßæðøþđıłœ' : '']);
}

function guessSecret(duel: Duel, entry: Entry): Next {
  return ({content: {say}, flags}) => {
    const source = say.duel.guesses(say.duel.player(2 - duel.setter));
    const mode: Mode = {
      title: (round) => `${source} (${scored(duel, round).join('-')})`,
      save: () => [],
      result(_, round) {
        const score = scored(duel, round);
        const swap = {label: say.duel.swap, next: askSecret({setter: 1 - duel.setter, score})};
        return {note: scoreLine(score, say), choices: [swap], back: home};
      },
    };
    const round = newRound({
      source,
      difficulty: normal,
      overrides: flags,
      alphabet: padFor(entry),
      candidates: [entry],
    });
    return {kind: 'round', round, mode};
  };
}

function askClue(duel: Duel, answer: string): Next {
  return ({content: {say}}) => ({
    kind: 'question',
    title: say.duel.name,
    prompt: say.duel.askClue(say.duel.player(2 - duel.setter)),
    label: say.duel.clueLabel,
    text: '',
    limit: maxClueLength,
    note: scoreLine(duel.score, say),
    answer: (clue) => guessSecret(duel, {...bareEntry(answer), clue: tidy(clue) || null}),
    back: askSecret(duel, answer),
  });
}

function askSecret(duel: Duel, text = '', problem?: string): Next {
  return ({content: {say}}) => ({
    kind: 'question',
    title: say.duel.name,
    prompt: say.duel.askSecret(say.duel.player(duel.setter + 1), say.duel.player(2 - duel.setter)),
    label: say.duel.secretLabel,
    text,
    // The field takes more than an answer may hold, so that too much is refused rather than cut.
    limit: maxAnswerLength + 20,
    problem,
    note: scoreLine(duel.score, say),
    answer(typed) {
      const checked = checkAnswer(typed);
      return 'answer' in checked
        ? askClue(duel, checked.answer)
        : askSecret(duel, typed, say.duel.badSecret(checked.reason));
    },
    back: home,
  });
}

export const startDuel: Next = askSecret({setter: 0, score: [0, 0]});
