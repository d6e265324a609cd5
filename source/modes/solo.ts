import {maskWord} from '../engine/board.ts';
import type {Entry} from '../engine/entry.ts';
import {chooseWord, lastPlayedOf} from '../words/choose.ts';
import type {Subject} from '../words/subject.ts';
import type {ModeContext} from './context.ts';
import {type Difficulty, difficulties, normal, rulesOf} from './difficulties.ts';
import {practiceSubject} from './practice.ts';
import {newRound, type Round, recordsOf} from './round.ts';
import {type Choice, home, type Next, type Result} from './step.ts';

/** Sly needs many words of one shape, which only the dictionary has. A player's own list is never swapped for it. */
function sourceOf({content}: ModeContext, subject: Subject, difficulty: Difficulty): Subject {
  return difficulty.dodges && subject.kind !== 'own' ? content.dictionary : subject;
}

function deal(context: ModeContext, subject: Subject, difficulty: Difficulty): Round {
  const {flags, progress} = context;
  const source = sourceOf(context, subject, difficulty);
  const pool = source.pool(difficulty.pool);
  const entry = chooseWord(pool, progress.lastPlayed, flags.seed);
  const alphabet = source.alphabet(entry);
  const shape = maskWord(entry.answer);
  const isAlike = (other: Entry): boolean =>
    other !== entry && maskWord(other.answer) === shape && source.alphabet(other) === alphabet;
  // Sly ends on the first candidate that it has left, so the least recently played go first.
  const others = (difficulty.dodges ? pool.filter(isAlike) : []).sort(
    (a, b) => lastPlayedOf(a, progress.lastPlayed) - lastPlayedOf(b, progress.lastPlayed),
  );
  return newRound({
    source: source.name,
    difficulty,
    overrides: flags,
    alphabet,
    candidates: [entry, ...others],
  });
}

function resultOf(context: ModeContext, subject: Subject, difficulty: Difficulty): Result {
  const {menus, result} = context.content.say;
  const {streak} = context.progress;
  const left = subject.kind === 'practice' ? practiceSubject(context) : subject;
  const again = left ? [{label: menus.nextWord, next: soloRound(left, difficulty)}] : [];
  return {
    note: streak > 1 ? result.streak(streak) : undefined,
    choices: [...again, {label: menus.subjects, next: startSolo}],
    back: startSolo,
  };
}

function soloRound(subject: Subject, difficulty: Difficulty): Next {
  return (context) => ({
    kind: 'round',
    context: {...context, chosen: {subject, difficulty}},
    round: deal(context, subject, difficulty),
    mode: {
      title: ({source}) => `${source} - ${context.content.say.menus.difficulties[difficulty.id].name}`,
      save: (round) => recordsOf(round),
      result: (after) => resultOf(after, subject, difficulty),
    },
  });
}

function chooseDifficulty(subject: Subject, back: Next): Next {
  return (context) => {
    const {content, flags, chosen} = context;
    if (flags.difficulty) return soloRound(subject, flags.difficulty)(context);
    const {menus, round} = content.say;
    const choices = difficulties.map((difficulty): Choice => {
      const {name, about, brief} = menus.difficulties[difficulty.id];
      const lives = round.lives(rulesOf(difficulty, flags).lives);
      const isSwapped = sourceOf(context, subject, difficulty).name !== subject.name;
      const note = isSwapped ? menus.wholeDictionary : menus.subject(subject.name);
      const next = soloRound(subject, difficulty);
      return {label: name, details: [lives, about], briefDetails: [lives, brief], note, next};
    });
    return {kind: 'difficulty', choices, usual: difficulties.indexOf(chosen?.difficulty ?? normal), back};
  };
}

export const startSolo: Next = (context) =>
  context.flags.subject && !context.chosen
    ? chooseDifficulty(context.flags.subject, home)(context)
    : {kind: 'subjects', pick: (subject) => chooseDifficulty(subject, startSolo)};

/** Flags that name both the words and the difficulty skip the home screen. */
export const soloAtOnce: Next = (context) =>
  (context.flags.subject && context.flags.difficulty ? startSolo : home)(context);
