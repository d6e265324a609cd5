import {wordFlags} from '../../play/command.ts';
import type {ModeContext, PlayFlags} from '../../play/context.ts';
import {normal} from '../../play/difficulties.ts';
import {keepUnfinished} from '../../play/keeping.ts';
import type {Mode} from '../../play/mode.ts';
import {hintsShown} from '../../play/narration.ts';
import {record} from '../../play/recording.ts';
import {namingSource, newRound, openRound, type Round} from '../../play/round.ts';
import {home, type Next} from '../../play/step.ts';
import {withOwnLists} from '../../play/subjects.ts';
import type {Change} from '../../progress/changes.ts';
import {gradeOf} from '../../progress/schedule.ts';
import {wordCounts} from '../../progress/schedule-totals.ts';
import {daysUntilDue, practiceMenu, summaryOf} from './pages.ts';
import {newSitting, planOf, type Scope, type Sitting} from './sitting.ts';
import {sourceIn, type Word} from './words.ts';

type PracticeFlags = PlayFlags & {readonly reverse?: boolean};

const wordIn = ({words, grades}: Sitting): Word | undefined => words[grades.length];

function nextWord(sitting: Sitting): Next {
  return (context) => {
    const word = wordIn(sitting);
    if (!word) return summaryOf(context, nextWord, sitting);
    // A word that was left unfinished goes on. Starting afresh would give the player its letters for free.
    const kept = context.progress.kept.find(
      ({mode, state}) => mode === practice.id && wordIn(state as Sitting)?.key === word.key,
    );
    const round = newRound(context, {
      ...word.letters,
      id: context.venue.keepsRounds ? kept?.id : undefined,
      candidates: [word.entry],
      source: word.list,
      subject: word.source.id,
      dealtIn: word.source.language,
      difficulty: normal,
      overrides: {hints: 'always'},
    });
    return openRound(practice, sitting, round)(context);
  };
}

function scopeIn(context: ModeContext): Scope {
  const {list, subject = list, reverse = false}: PracticeFlags = context.flags;
  return {source: subject && sourceIn(context, subject), reverse};
}

/** Opens on the first word, or on the menu if none is due or new. */
const startPractice: Next = withOwnLists((context) => {
  const scope = scopeIn(context);
  const {due, fresh} = planOf(context, scope);
  const {list, subject = list} = context.flags;
  const next =
    due.length + fresh.length > 0 ? nextWord(newSitting(context, scope)) : practiceMenu(nextWord, scope);
  return {...next(context), warning: subject?.notice};
});

/** The place comes first, because a narrow window cuts a title at its end. */
function titleParts({content}: ModeContext, sitting: Sitting): string[] {
  const {list = '', source = {id: '', language: ''}} = wordIn(sitting) ?? {};
  const name = namingSource(content, list, source.id, source.language);
  const {place, reversed} = content.say.practice;
  return [place(sitting.grades.length + 1, sitting.words.length), sitting.reverse ? reversed(name) : name];
}

/** Par is for a word that is guessed without its clue. */
function recordOf(context: ModeContext, {reverse}: Sitting, round: Round): Change[] {
  const changes = record(context, round, {mode: practice.id, reverse: reverse || undefined});
  return changes.map((change) => ({...change, par: undefined}));
}

export const practice: Mode<Sitting> = {
  id: 'practice',

  command: {flags: wordFlags, ownFlags: {reverse: 'switch'}, operand: 'words', start: startPractice},

  row: ({content: {say}, progress, today}) => ({
    label: say.practice.row(wordCounts(progress, today).due),
    note: say.practice.rowNote,
    next: withOwnLists((context) => practiceMenu(nextWord, scopeIn(context))(context)),
  }),

  header(context, sitting) {
    const parts = titleParts(context, sitting);
    return {title: parts.join(' - '), spokenTitle: parts.join(', ')};
  },

  keptTitle: (context, sitting) => titleParts(context, sitting).join(' - '),

  invitation: ({content: {say}}, sitting, {game}) =>
    hintsShown(game).clue ? say.practice.invitation[wordIn(sitting)?.isNew ? 'fresh' : 'due'] : undefined,

  save: (context, sitting, round) => [
    ...recordOf(context, sitting, round),
    ...(context.venue.keepsRounds ? keepUnfinished(practice, sitting, round) : []),
  ],

  result(context, sitting, round) {
    const {practice: say, menus, lesson} = context.content.say;
    const [saved] = recordOf(context, sitting, round);
    const grade = saved?.kind === 'round' ? gradeOf(saved.record) : 'lost';
    const word = wordIn(sitting);
    const days = word && daysUntilDue(context, word);
    const after = {...sitting, grades: [...sitting.grades, grade]};
    const next = nextWord(after);
    return {
      note: days === undefined ? undefined : `${say.verdicts[grade]} ${say.backIn(days)}`,
      choices: [{label: wordIn(after) ? menus.nextWord : lesson.summary, next}],
      back: wordIn(after) ? home : next,
    };
  },
};
