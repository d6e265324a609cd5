import {asPlayer, playerChoices} from '../../play/players.ts';
import {type Next, row} from '../../play/step.ts';
import {menu, question} from './steps.ts';
import {finishingBonus, teamsNamed} from './teams.ts';

/** A list of up to this many words is played whole, without asking. */
const shortList = 30;

const lengths = [5, 10, 20, 30];

const usualLength = 10;

/** `pick` is also given the step before it, which is `back` if nothing was asked. */
export function chooseLength(words: number, pick: (length: number, back: Next) => Next, back: Next): Next {
  const ask: Next = ({content: {say}}) => {
    const some = lengths.map((length) => row(say.lesson.someWords(length), pick(length, ask)));
    const choices = [...some, row(say.lesson.allWords(words), pick(words, ask))];
    return menu({title: say.lesson.howMany, choices, usual: lengths.indexOf(usualLength), back});
  };
  return words > shortList ? ask : pick(words, back);
}

/** Starts the lesson for these teams, or else for the present player. */
type Start = (teams?: readonly string[]) => Next;

function askTeamNames(start: Start, back: Next, refused?: string): Next {
  return ({content: {say}}) =>
    question({
      title: say.lesson.teamsTitle,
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
  return ({content}) => {
    const say = content.say.lesson;
    const named = [2, 3, 4].map((count) => say.teamNames.slice(0, count));
    const choices = named.map((teams) => row(teams.join(', '), start(teams)));
    choices.push(row(say.otherNames, askTeamNames(start, askTeams(start, back))));
    return menu({title: say.teamsTitle, notes: [say.teamRules(finishingBonus)], choices, back});
  };
}

/** For the next pupil the cursor starts on a new name, so that a hasty Enter cannot spoil the last one's record. */
export function askWhoPlays(start: Start, back: Next, usual: 'present' | 'new' = 'present'): Next {
  return (context) => {
    const {say} = context.content;
    const here = askWhoPlays(start, back, usual);
    const players = playerChoices(context, (name) => asPlayer(name, start()), here);
    const choices = [...players, row(say.lesson.teamsRow, askTeams(start, here))];
    return menu({title: say.players.title, choices, usual: usual === 'new' ? players.length - 1 : 0, back});
  };
}
