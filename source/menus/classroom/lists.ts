import type {Entry} from '../../engine/entry.ts';
import {anyLanguage} from '../../lists/layout.ts';
import {menu, question} from '../../modes/lesson/steps.ts';
import type {NewList} from '../../play/shelf.ts';
import {type Next, row} from '../../play/step.ts';
import {withFreshLists} from '../../play/subjects.ts';
import {isOnShelf} from '../../progress/lists.ts';
import {checkAnswer, maxAnswerLength, turnedRound} from '../../words/answer.ts';
import type {BrokenSubject, Subject} from '../../words/subject.ts';
import {tidy} from '../../words/text.ts';
import {addList} from '../lists/add-list.ts';
import {send} from './send.ts';
import {confirming, telling, working} from './steps.ts';

const longestText = 1000;

/** Goes on with the list in a file, as it is now. */
function withList(file: string, back: Next, next: (subject: Subject) => Next): Next {
  return withFreshLists((context) => {
    const subject = context.content.subjects.find((each) => each.file === file);
    return (subject && subject.kind !== 'broken' ? next(subject) : back)(context);
  });
}

/** Saves a list beside the others, and offers to send it. */
export function addNewList(list: NewList, back: Next): Next {
  return working(back, async ({shelf}, {content: {say}}) =>
    withList((await shelf()).save(list, false, say), back, (subject) => {
      const headline = say.classroom.added(subject.name, subject.pool('all').length);
      return telling(
        {headline, choices: [{label: say.classroom.rows.send[0], next: send(subject, back)}]},
        back,
      );
    }),
  );
}

function removing({file = '', name}: Subject | BrokenSubject, back: Next, done: Next): Next {
  return working(back, async ({shelf}, {content: {say}}) => {
    const {remove, refugeOf} = await shelf();
    const refuge = refugeOf(file);
    const next = working(back, async () => {
      remove(file, say);
      return done;
    });
    const warning = [say.classroom.askRemove(name), ...(refuge ? [say.classroom.refuge(refuge)] : [])];
    return confirming(warning.join(' '), {label: say.classroom.removeList, next}, back);
  });
}

/** Saves a list with these changes, and goes on with it as it then is. */
function changed(
  subject: Subject,
  changes: Partial<NewList>,
  back: Next,
  next: (now: Subject) => Next,
): Next {
  return working(back, async ({shelf}, {content: {say}}) => {
    const {edit, refugeOf} = await shelf();
    const [file = '', entries] = [subject.file, subject.pool('all')];
    const language = subject.letters().language ?? anyLanguage;
    const list = {name: file.replace(/^.*\/|\.[^.]*$/g, ''), entries, language, ...changes};
    const refuge = refugeOf(file);
    const then = withList(edit(file, list, say), back, next);
    return refuge ? telling({headline: say.classroom.refuge(refuge)}, then) : then;
  });
}

/** Asks for a text in place of this one. An empty answer goes back. */
function retyping(
  title: string,
  prompt: string,
  text: string,
  take: (text: string) => Next,
  back: Next,
): Next {
  const answer = (typed: string): Next => (tidy(typed) ? take(tidy(typed)) : back);
  return () => question({title, prompt, label: '>', text, limit: longestText, answer, back});
}

function wordMenu(subject: Subject, entry: Entry, back: Next): Next {
  return ({content}) => {
    const [say, title, entries] = [content.say.classroom, subject.name, subject.pool('all')];
    const [here, place] = [wordMenu(subject, entry, back), entries.indexOf(entry)];
    const put = (...others: Entry[]): Next =>
      changed(subject, {entries: entries.toSpliced(place, 1, ...others)}, back, (now) =>
        wordsMenu(now, back, place),
      );
    function correct(text: string): Next {
      const checked = checkAnswer(text);
      if ('fault' in checked) return telling({problem: say.unplayable(maxAnswerLength)}, here);
      const namesake = entries.find(({answer}) => answer.toLowerCase() === checked.answer.toLowerCase());
      return namesake && namesake !== entry
        ? telling({problem: say.repeated}, here)
        : put({...entry, ...checked});
    }
    const reclue = (clue: string): Next => put({...entry, clue});
    const remove = {label: say.removeWord, next: entries.length > 1 ? put() : removing(subject, here, back)};
    const choices = [
      row(say.correctWord, retyping(title, say.askWord, entry.answer, correct, here)),
      row(say.correctClue, retyping(title, say.askClue, entry.clue ?? '', reclue, here)),
      row(say.removeWord, confirming(`${say.askRemoveWord(entry.answer)} ${say.wordResults}`, remove, here)),
    ];
    return menu({
      title,
      headline: entry.answer,
      notes: [say.wordResults],
      choices,
      back: wordsMenu(subject, back, place),
    });
  };
}

function wordsMenu(subject: Subject, back: Next, place = 0): Next {
  return () => {
    const choices = subject
      .pool('all')
      .map((entry) => row(entry.answer, wordMenu(subject, entry, back), entry.clue ?? ''));
    const usual = Math.min(place, choices.length - 1);
    return menu({title: subject.name, choices, usual, back: listMenu(subject, back)});
  };
}

function listMenu(subject: Subject, back: Next): Next {
  return ({content}) => {
    const [say, title, entries] = [content.say.classroom, subject.name, subject.pool('all')];
    const here = listMenu(subject, back);
    // A subject that every row has is the list's name, so it must make way for a new one.
    const isNamedInside = new Set(entries.map((entry) => entry.subject?.toLowerCase())).size === 1;
    const unnamed = isNamedInside ? entries.map((entry) => ({...entry, subject: null})) : entries;
    const rename = (name: string): Next =>
      changed(subject, {name, entries: unnamed}, back, (now) => listMenu(now, back));
    const turned = entries.flatMap(turnedRound);
    const turn = addNewList({name: say.turned(title), entries: turned, language: null}, back);
    const choices = [
      row(say.words, wordsMenu(subject, back)),
      row(`${say.rename}...`, retyping(title, say.askName, title, rename, here)),
      {...row(say.turn, turned[0] ? turn : telling({problem: say.noClues}, here)), note: say.turnNote},
      row(`${say.removeList}...`, removing(subject, here, back)),
    ];
    return menu({title, headline: content.say.menus.subjectSize(title, entries.length), choices, back});
  };
}

export function listsMenu(back: Next): Next {
  return withFreshLists((context) => {
    const {say, subjects} = context.content;
    const here = listsMenu(back);
    // A file's first subject is the whole of it.
    const lists = subjects.filter(
      ({file = ''}, place) => isOnShelf(file) && file !== subjects[place - 1]?.file,
    );
    const choices = lists.map((list) =>
      list.kind === 'broken'
        ? {...row(`! ${list.name}`, removing(list, here, here)), note: list.problem}
        : row(list.name, listMenu(list, here), say.lesson.someWords(list.pool('all').length)),
    );
    const add = (dropped?: string): Next => addList(() => here, here, dropped);
    // A list on the command line has the menus to itself.
    choices.push(context.flags.list ? row(say.plain.back, back) : row(say.addList.row, add()));
    return menu({title: say.classroom.rows.lists[0], choices, back, paste: add});
  });
}
