import {lettersOf, playableLanguage} from '../engine/alphabet.ts';
import type {Entry} from '../engine/entry.ts';
import {latinAlphabet} from '../engine/letters.ts';
import type {ModeContext} from '../play/context.ts';
import type {RoundRecord} from '../progress/records.ts';
import {checkAnswer} from '../words/answer.ts';
import type {Subject} from '../words/subject.ts';
import {printable} from '../words/text.ts';

export const practiceId = 'practice';

/** The history is a file like any other, so its words are checked again. */
function entriesOf({answer, pos, clue}: RoundRecord): Entry[] {
  const checked = checkAnswer(answer);
  if (!('answer' in checked) || checked.answer !== answer) return [];
  return [{answer, pos: printable(pos ?? '') || null, clue: printable(clue ?? '') || null, subject: null}];
}

/** The words that were lost and not won since, each on the pad that it had. Null when there are none. */
export function practiceSubject({content, progress: {lost}}: ModeContext): Subject | null {
  const records = [...lost.values()];
  if (!records.some((record) => entriesOf(record).length > 0)) return null;
  return {
    id: practiceId,
    name: content.say.menus.practice,
    kind: 'practice',
    pool: () => records.flatMap(entriesOf),
    origin({answer}) {
      const {subjectId, subject = '', language} = lost.get(answer.toLowerCase()) ?? {};
      // Release 1.0 saved no id and no language. It was in English, and named each subject after its id.
      return language
        ? {subject: subjectId, dealtIn: language}
        : {subject: content.shippedSubject('en', subject.toLowerCase())?.id, dealtIn: 'en'};
    },
    letters({answer}) {
      const {alphabet, letters} = lost.get(answer.toLowerCase()) ?? {};
      return lettersOf([alphabet ?? latinAlphabet, answer], letters ? playableLanguage(letters) : undefined);
    },
  };
}
