import {asPlayer, playerChoices} from '../../play/players.ts';
import type {Next} from '../../play/step.ts';
import {lessonPicture} from './summary.ts';
import {finishingBonus, teamsNamed} from './teams.ts';

/** A list of up to this many words is played whole, without asking. */
const shortList = 30;

const lengths = [5, 10, 20, 30];

const usualLength = 10;

export function askLength(words: number, pick: (length: number) => Next, back: Next): Next {
  return ({content: {say}}) => ({
    kind: 'menu',
    title: say.lesson.howMany,
    picture: lessonPicture,
    choices: [
      ...lengths.map((length) => ({label: say.lesson.someWords(length), details: [], next: pick(length)})),
      {label: say.lesson.allWords(words), details: [], next: pick(words)},
    ],
    usual: lengths.indexOf(usualLength),
    back,
  });
}

export const isLongList = (words: number): boolean => words > shortList;

/** Starts the lesson for these teams, or else for the present player. */
type Start = (teams?: readonly string[]) => Next;

function askTeamNames(start: Start, back: Next, refused?: string): Next {
  return ({content: {say}}) => ({
    kind: 'question',
    title: say.lesson.teamsTitle,
    picture: lessonPicture,
    prompt: say.lesson.askTeams,
    label: say.lesson.teamsLabel,
    text: refused,
    limit: 400,
    problem: refused && say.lesson.badTeams,
    answer(text) {
      if (text.trim() === '') return back;
      const teams = teamsNamed(text);
      return teams ? start(teams) : askTeamNames(start, back, text);
    },
    back,
  });
}

function askTeams(start: Start, back: Next): Next {
  return ({content: {say}}) => ({
    kind: 'menu',
    title: say.lesson.teamsTitle,
    picture: lessonPicture,
    notes: [say.lesson.teamRules(finishingBonus)],
    choices: [
      ...[2, 3, 4]
        .map((count) => say.lesson.teamNames.slice(0, count))
        .map((teams) => ({label: teams.join(', '), details: [], next: start(teams)})),
      {label: say.lesson.otherNames, details: [], next: askTeamNames(start, askTeams(start, back))},
    ],
    back,
  });
}

/** For the next pupil the cursor starts on a new name, so that a hasty Enter cannot spoil the last one's record. */
export function askWhoPlays(start: Start, back: Next, usual: 'present' | 'new' = 'present'): Next {
  return (context) => {
    const {say} = context.content;
    const here = askWhoPlays(start, back, usual);
    const players = playerChoices(context, (name) => asPlayer(name, start()), here);
    return {
      kind: 'menu',
      title: say.players.title,
      picture: lessonPicture,
      choices: [...players, {label: say.lesson.teamsRow, details: [], next: askTeams(start, here)}],
      usual: usual === 'new' ? players.length - 1 : 0,
      back,
    };
  };
}

export function askToContinue(keptTitle: string, goOn: Next, startAgain: Next, back: Next): Next {
  return ({content: {say}}) => ({
    kind: 'menu',
    title: say.lesson.name,
    picture: lessonPicture,
    headline: say.lesson.unfinished,
    notes: [keptTitle],
    choices: [
      {label: say.menus.continue, next: goOn},
      {label: say.lesson.startAgain, next: startAgain},
    ],
    back,
  });
}
