import {alphabetOf} from '../engine/alphabet.ts';
import {bareEntry, type Entry} from '../engine/entry.ts';
import {viewOf} from '../engine/view.ts';
import type {Messages} from '../messages/messages.ts';
import {checkAnswer, maxAnswerLength} from '../words/answer.ts';
import {tidy} from '../words/text.ts';
import {normal} from './difficulties.ts';
import {keepUnfinished} from './keeping.ts';
import type {Mode} from './mode.ts';
import {newRound, openRound, type Round} from './round.ts';
import {home, type Next} from './step.ts';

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

function guessSecret(state: Duel, entry: Entry): Next {
  return (context) => {
    const {
      content: {say},
      flags,
      settings,
    } = context;
    const source = say.duel.guesses(say.duel.player(2 - state.setter));
    const overrides = {lives: flags.lives, hints: settings.hints};
    return openRound(
      duel,
      state,
      newRound(context, {
        source,
        difficulty: normal,
        overrides,
        alphabet: padFor(entry),
        candidates: [entry],
      }),
    )(context);
  };
}

function askClue(duel: Duel, answer: string): Next {
  return ({content: {say}}) => ({
    kind: 'question',
    title: say.duel.name,
    picture: {scene: 'secret'},
    isSecret: true,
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
    picture: {scene: 'secret'},
    isSecret: true,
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

export const duel: Mode<Duel> = {
  id: 'duel',
  row: ({content}) => ({label: content.say.duel.name, next: askSecret({setter: 0, score: [0, 0]})}),
  header: (_, state, round) => ({title: `${round.source} (${scored(state, round).join('-')})`}),
  save: (context, state, round) => keepUnfinished(context, duel, state, round),
  result({content: {say}}, state, round) {
    const score = scored(state, round);
    const swap = {label: say.duel.swap, next: askSecret({setter: 1 - state.setter, score})};
    return {note: scoreLine(score, say), choices: [swap], back: home};
  },
};
