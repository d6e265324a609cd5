import type {Entry} from '../../engine/entry.ts';
import {viewOf} from '../../engine/view.ts';
import type {Messages} from '../../messages/messages.ts';
import type {ModeContext} from '../../play/context.ts';
import {normal} from '../../play/difficulties.ts';
import {continueKept, isOver, keep} from '../../play/keeping.ts';
import type {Mode, Score} from '../../play/mode.ts';
import {newRound, openRound, type Round} from '../../play/round.ts';
import {askSecret, secretLetters, secretPicture} from '../../play/secret.ts';
import {home, type Next} from '../../play/step.ts';
import type {Kept} from '../../progress/kept.ts';
import {maxNameLength, playerKey, playerNamed} from '../../progress/settings.ts';
import {askForCode, sendToFriend} from '../challenge/index.ts';
import {
  afterRound,
  guesserOf,
  isFinished,
  type Match,
  nameOf,
  newMatch,
  rematchOf,
  rivalOf,
  type Side,
  setterOf,
  wordsPlayed,
} from './match.ts';

/** The menu row steps through 3, 5 and 1. */
const nextWordsEach: Readonly<Record<number, number>> = {3: 5, 5: 1};

const sides: readonly Side[] = [0, 1];

const withRound = (match: Match, {game}: Round): Match => afterRound(match, viewOf(game).status);

function scoresOf(match: Match, say: Messages, turn?: Side): Score[] {
  return sides.map((side) => ({
    name: nameOf(match, side, say),
    points: match.score[side],
    hasTurn: side === turn,
  }));
}

function namesAndScores(match: Match, say: Messages): Parameters<Messages['duel']['score']> {
  return [nameOf(match, 0, say), match.score[0], nameOf(match, 1, say), match.score[1]];
}

const wordTitle = (match: Match, say: Messages): string =>
  say.duel.word(wordsPlayed(match) + 1, 2 * match.wordsEach);

/** The match as another window has kept it, if that window has finished the word that this one is on. */
function keptAhead({progress}: ModeContext, match: Match, round: Round): Kept | undefined {
  const kept = progress.kept.find(({id, mode}) => mode === duel.id && id === match.id);
  const other = kept?.state as Match | undefined;
  const isOwn = JSON.stringify(other) === JSON.stringify(withRound(match, round)) && !kept?.round;
  return other && !isOwn && wordsPlayed(other) > wordsPlayed(match) ? kept : undefined;
}

function matchMenu(match: Match, usual = 0): Next {
  return (context) => {
    const {content, progress, venue} = context;
    const {say} = content;
    const kept = venue.keepsRounds ? progress.kept.find(({mode}) => mode === duel.id) : undefined;
    const resume = kept && {
      label: say.menus.continue,
      note: duel.keptTitle(context, kept.state as Match),
      next: continueKept(duel, kept),
    };
    const resized = {...match, wordsEach: nextWordsEach[match.wordsEach] ?? newMatch.wordsEach};
    return {
      kind: 'menu',
      title: say.duel.name,
      picture: secretPicture,
      notes: [say.duel.rules],
      choices: [
        ...(resume ? [resume] : []),
        {label: kept ? say.duel.newMatch : say.duel.start, next: hideWord(match)},
        {label: say.duel.names, next: askName(match, 0)},
        {label: say.duel.wordsEach(match.wordsEach), next: matchMenu(resized, resume ? 3 : 2)},
        {label: say.challenge.send, next: sendToFriend(matchMenu(match))},
        {label: say.challenge.enterCode, next: askForCode(matchMenu(match))},
      ],
      usual,
      back: home,
    };
  };
}

function askName(match: Match, side: Side, problem?: string): Next {
  return ({content: {say}}) => ({
    kind: 'question',
    title: say.duel.name,
    picture: secretPicture,
    prompt: say.duel.askName(side + 1),
    label: say.duel.nameLabel,
    text: match.names[side],
    limit: 2 * maxNameLength,
    problem,
    answer(text) {
      const name = playerNamed(text);
      if (name === undefined) return askName(match, side, say.players.tooLong(maxNameLength));
      const named: Match = {...match, names: side === 0 ? [name, match.names[1]] : [match.names[0], name]};
      if (side === 0) return askName(named, 1);
      const isSame = playerKey(nameOf(named, 0, say)) === playerKey(nameOf(named, 1, say));
      return isSame ? askName(match, 1, say.duel.sameName) : hideWord(named);
    },
    back: side === 0 ? matchMenu({...match, names: newMatch.names}) : askName(match, 0),
  });
}

function hideWord(match: Match): Next {
  return (context) => {
    const {say} = context.content;
    const guesser = nameOf(match, guesserOf(match), say);
    const form = {
      title: wordTitle(match, say),
      note: say.duel.score(...namesAndScores(match, say)),
      secretPrompt: say.duel.askSecret(nameOf(match, setterOf(match), say), guesser),
      cluePrompt: say.duel.askClue(guesser),
      other: {label: say.challenge.send, answer: (typed: string) => sendToFriend(hideWord(match), typed)},
      done: (entry: Entry) => guessWord(match, entry),
      back: home,
    };
    return askSecret(form)(context);
  };
}

function guessWord(match: Match, entry: Entry): Next {
  return (context) => {
    const {content, flags, settings} = context;
    const round = newRound(context, {
      ...secretLetters(entry.answer, content.letters().language),
      source: content.say.duel.guesses(nameOf(match, guesserOf(match), content.say)),
      difficulty: normal,
      overrides: {lives: flags.lives, hints: settings.hints},
      candidates: [entry],
    });
    return openRound(duel, {...match, id: match.id ?? round.id}, round)(context);
  };
}

function finalScore(match: Match): Next {
  return ({content: {say}}) => {
    const winner = sides.find((side) => match.score[side] > match.score[rivalOf(side)]);
    return {
      kind: 'menu',
      title: say.duel.finalScore,
      // The usual win says "You win!", which would not do for a tie.
      picture: {scene: 'win', ending: winner === undefined ? 1 : 0},
      scores: scoresOf(match, say),
      headline: winner === undefined ? say.duel.tie : say.duel.winner(nameOf(match, winner, say)),
      choices: [
        {label: say.duel.rematch, next: hideWord(rematchOf(match))},
        {label: say.menus.home, next: home},
      ],
      back: home,
    };
  };
}

export const duel: Mode<Match> = {
  id: 'duel',
  row: ({content}) => ({
    label: content.say.duel.name,
    note: content.say.home.notes.duel,
    next: matchMenu(newMatch),
  }),
  resume: hideWord,

  header: ({content: {say}}, match, round) => ({
    title: wordTitle(match, say),
    scores: scoresOf(withRound(match, round), say, isOver(round) ? undefined : guesserOf(match)),
  }),

  keptTitle: ({content: {say}}, match) => say.duel.kept(...namesAndScores(match, say)),

  save(context, match, round) {
    if (!context.venue.keepsRounds || keptAhead(context, match, round)) return [];
    const {id = round.id} = match;
    const now = withRound(match, round);
    if (isFinished(now)) return [{kind: 'drop', id}];
    return [keep(duel, id, now, isOver(round) ? undefined : round)];
  },

  result(context, match, round) {
    const {say} = context.content;
    const ahead = keptAhead(context, match, round);
    if (ahead)
      return {
        note: say.round.playedElsewhere,
        choices: [{label: say.menus.continue, next: continueKept(duel, ahead)}],
        back: home,
      };
    const now = withRound(match, round);
    return isFinished(now)
      ? {choices: [{label: say.duel.finalScore, next: finalScore(now)}], back: finalScore(now)}
      : {choices: [{label: say.duel.swap, next: hideWord(now)}], back: home};
  },
};
