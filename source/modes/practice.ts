import type {Entry} from '../engine/entry.ts';
import {alphabetOf, latinAlphabet} from '../engine/letters.ts';
import type {RoundRecord} from '../progress/records.ts';
import {checkAnswer} from '../words/answer.ts';
import type {BrokenSubject, Subject} from '../words/subject.ts';
import {printable} from '../words/text.ts';
import type {ModeContext} from './context.ts';

/** The history is a file like any other, so its words are checked again. */
function entriesOf({answer, pos, clue, subject}: RoundRecord): Entry[] {
  const checked = checkAnswer(answer);
  if (!('answer' in checked) || checked.answer !== answer) return [];
  return [
    {
      answer,
      pos: printable(pos ?? '') || null,
      clue: printable(clue ?? '') || null,
      subject: printable(subject),
    },
  ];
}

export function practiceSubject({content, progress: {lost}}: ModeContext): Subject | null {
  const records = [...lost.values()];
  if (!records.some((record) => entriesOf(record).length > 0)) return null;
  return {
    name: content.say.menus.practice,
    kind: 'practice',
    pool: () => records.flatMap(entriesOf),
    alphabet: ({answer}) => alphabetOf([lost.get(answer.toLowerCase())?.alphabet ?? latinAlphabet, answer]),
  };
}

/** Practice comes last, so that the other subjects keep their places. */
export function subjectsOnOffer(context: ModeContext): Array<Subject | BrokenSubject> {
  const practice = practiceSubject(context);
  return [...context.content.subjects, ...(practice ? [practice] : [])];
}
