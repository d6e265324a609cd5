import type {Entry} from '../../engine/entry.ts';
import {anyLanguage} from '../../lists/layout.ts';
import type {NewList} from '../../play/shelf.ts';
import type {Next} from '../../play/step.ts';
import {withFreshLists} from '../../play/subjects.ts';
import {answerFieldLimit, checkAnswer, maxAnswerLength} from '../../words/answer.ts';
import type {BrokenSubject, Subject} from '../../words/subject.ts';
import {tidy} from '../../words/text.ts';
import {addList} from '../lists/add-list.ts';
import {send} from './send.ts';
import {confirming, menu, question, row, telling, working} from './steps.ts';

const longestClue = 1000;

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
      return telling({headline}, back, {label: say.classroom.rows.send[0], next: send(subject, back)});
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

function listMenu(subject: Subject, back: Next, atWord?: number): Next {
  return (context) => {
    const {say: all} = context.content;
    const say = all.classroom;
    const {name: title, file = ''} = subject;
    const here = listMenu(subject, back);
    const entries = subject.pool('all');
    const language = (entries[0] && subject.letters(entries[0]).language) ?? anyLanguage;
    const words = (usual: number): Next => listMenu(subject, back, usual);

    const change = (changes: Partial<NewList>, word?: number): Next =>
      working(here, async ({shelf}) => {
        const {edit, refugeOf} = await shelf();
        const refuge = refugeOf(file);
        const name = file.replace(/^.*\/|\.[^.]*$/g, '');
        const next = withList(edit(file, {name, entries, language, ...changes}, all), back, (now) =>
          listMenu(now, back, word),
        );
        return refuge ? telling({headline: say.refuge(refuge)}, next) : next;
      });
    const ask =
      (prompt: string, text: string, limit: number, answer: (text: string) => Next, from: Next): Next =>
      () =>
        question({
          title,
          prompt,
          label: '>',
          text,
          limit,
          answer: (typed) => (tidy(typed) ? answer(tidy(typed)) : from),
          back: from,
        });

    const wordMenu =
      (entry: Entry, place: number): Next =>
      () => {
        const self = wordMenu(entry, place);
        const put = (fields: Partial<Entry>): Next =>
          change({entries: entries.with(place, {...entry, ...fields})}, place);
        function correct(text: string): Next {
          const checked = checkAnswer(text);
          if ('fault' in checked) return telling({problem: say.unplayable(maxAnswerLength)}, self);
          const isRepeat = entries.some(
            (other) => other !== entry && other.answer.toLowerCase() === checked.answer.toLowerCase(),
          );
          return isRepeat ? telling({problem: say.repeated}, self) : put(checked);
        }
        const remove =
          entries.length > 1
            ? change({entries: entries.toSpliced(place, 1)}, Math.max(0, place - 1))
            : removing(subject, self, back);
        return menu({
          title,
          headline: entry.answer,
          notes: [say.wordResults],
          choices: [
            row(say.correctWord, ask(say.askWord, entry.answer, answerFieldLimit, correct, self)),
            row(
              say.correctClue,
              ask(say.askClue, entry.clue ?? '', longestClue, (clue) => put({clue}), self),
            ),
            row(
              say.removeWord,
              confirming(
                `${say.askRemoveWord(entry.answer)} ${say.wordResults}`,
                {label: say.removeWord, next: remove},
                self,
              ),
            ),
          ],
          back: words(place),
        });
      };
    if (atWord !== undefined) {
      const choices = entries.map((entry, place) =>
        row(entry.answer, wordMenu(entry, place), entry.clue ?? ''),
      );
      return menu({title, choices, usual: atWord, back: here});
    }

    // A subject that every row has is the list's name, so it must make way for a new one.
    const isNamedInside = entries.every(
      (entry) => entry.subject?.toLowerCase() === entries[0]?.subject?.toLowerCase(),
    );
    const rename = (name: string): Next =>
      change({name, entries: isNamedInside ? entries.map((entry) => ({...entry, subject: null})) : entries});
    const turned = entries.flatMap((entry) => {
      const checked = checkAnswer(entry.clue ?? '');
      return 'answer' in checked ? {...entry, ...checked, clue: entry.answer, subject: null} : [];
    });
    const turn =
      turned.length > 0
        ? addNewList({name: say.turned(title), entries: turned, language: null}, back)
        : telling({problem: say.noClues}, here);
    return menu({
      title,
      headline: all.menus.subjectSize(title, entries.length),
      choices: [
        row(say.words, words(0)),
        row(`${say.rename}...`, ask(say.askName, title, maxAnswerLength, rename, here)),
        {...row(say.turn, turn), note: say.turnNote},
        row(`${say.removeList}...`, removing(subject, here, back)),
      ],
      back,
    });
  };
}

export function listsMenu(back: Next): Next {
  return withFreshLists((context) => {
    const {say, subjects} = context.content;
    const here = listsMenu(back);
    // A file's first subject is the whole of it.
    const lists = subjects.filter(
      ({file}, place) => file?.startsWith('subjects/') && file !== subjects[place - 1]?.file,
    );
    const choices = lists.map((list) =>
      list.kind === 'broken'
        ? {...row(`! ${list.name}`, removing(list, here, here)), note: list.problem}
        : row(list.name, listMenu(list, here), say.lesson.someWords(list.pool('all').length)),
    );
    const add = context.flags.list
      ? row(say.plain.back, back)
      : row(
          say.addList.row,
          addList(() => here, here),
        );
    return menu({
      title: say.classroom.rows.lists[0],
      choices: [...choices, add],
      back,
      paste: (text) => addList(() => here, here, text),
    });
  });
}
