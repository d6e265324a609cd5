import type {Entry} from '../engine/entry.ts';
import type {Candidates} from '../engine/game.ts';
import {openingBoard} from '../engine/notes.ts';
import {playFlags} from '../play/command.ts';
import {type ModeContext, seedOf} from '../play/context.ts';
import {type Difficulty, difficulties, difficultyCalled, normal, rulesOf} from '../play/difficulties.ts';
import {continueKept, keepUnfinished} from '../play/keeping.ts';
import type {Mode} from '../play/mode.ts';
import {record} from '../play/recording.ts';
import {namingSource, newRound, openRound, type Round} from '../play/round.ts';
import {type Choice, changing, home, type Next} from '../play/step.ts';
import {chooseSubject} from '../play/subjects.ts';
import {chooseWord, type LastPlayed, lastPlayedOf} from '../words/choose.ts';
import type {Subject} from '../words/subject.ts';

/** The id of the subject that was chosen. */
type Solo = {readonly subject: string};

/** Sly needs many words of one shape, which only the dictionary and a player's own list may have. */
const hidesKraken = ({id, kind}: Subject): boolean => kind === 'own' || id === 'dictionary';

/** Every word that shows the same blanks. Sly ends on the first that it has left, so the least recently played go first. */
function lookalikes(entry: Entry, pool: readonly Entry[], lastPlayed: LastPlayed): Candidates {
  const shape = openingBoard(entry.answer);
  const others = pool.filter((other) => other !== entry && openingBoard(other.answer) === shape);
  return [entry, ...others.sort((a, b) => lastPlayedOf(a, lastPlayed) - lastPlayedOf(b, lastPlayed))];
}

function deal(context: ModeContext, subject: Subject, difficulty: Difficulty): Round {
  const {flags, settings} = context;
  const pool = subject.pool(difficulty.pool);
  const lastPlayed = flags.seed === undefined ? context.progress.lastPlayed : context.playedHere;
  const entry = chooseWord(pool, lastPlayed, seedOf(context));
  return newRound(context, {
    ...subject.letters(),
    candidates: difficulty.dodges ? lookalikes(entry, pool, lastPlayed) : [entry],
    source: subject.name,
    subject: subject.id,
    difficulty,
    overrides: {lives: flags.lives, hints: subject.alwaysShowsClue ? 'always' : settings.hints},
  });
}

function soloRound(subject: Subject, difficulty: Difficulty): Next {
  return (context) => {
    // Only the command line can ask for Sly on another subject.
    const source = difficulty.dodges && !hidesKraken(subject) ? context.content.dictionary : subject;
    const round = deal(context, source, difficulty);
    const rulesAndWord = (setup: Round['game']['setup']): string =>
      JSON.stringify([setup.rules, setup.candidates[0]]);
    // If this word was left unfinished, continue that round. Starting afresh would give the player its letters for
    // free.
    const kept = context.progress.kept.find(
      (each) =>
        each.mode === solo.id &&
        each.round &&
        rulesAndWord(each.round.setup) === rulesAndWord(round.game.setup),
    );
    const open =
      kept && context.venue.keepsRounds
        ? continueKept(solo, kept)
        : openRound(solo, {subject: subject.id}, round);
    const warning = context.chosen?.subject === subject.id ? undefined : subject.notice;
    return {...changing({chosen: {subject: subject.id, difficulty}}, open)(context), warning};
  };
}

function chooseDifficulty(subject: Subject, back: Next): Next {
  return (context) => {
    const {content, flags, chosen} = context;
    const isOffered = ({dodges}: Difficulty): boolean => !dodges || hidesKraken(subject);
    if (flags.difficulty && (isOffered(flags.difficulty) || subject === flags.subject))
      return soloRound(subject, flags.difficulty)(context);
    const {menus, round} = content.say;
    // A script that sends an empty line must get Normal every time.
    const usual = (context.venue.remembersChoices && chosen?.difficulty) || normal;
    const offered = difficulties.filter(isOffered);
    const choices = offered.map((difficulty): Choice => {
      const {name, about, brief} = menus.difficulties[difficulty.id];
      const lives = round.lives(rulesOf(difficulty, flags).lives);
      return {
        label: name,
        details: [lives, about],
        briefDetails: [lives, brief],
        note: menus.subject(subject.name),
        next: soloRound(subject, difficulty),
      };
    });
    return {
      kind: 'difficulty',
      choices,
      usual: offered.indexOf(offered.includes(usual) ? usual : normal),
      back,
    };
  };
}

/** The subject that the command line has chosen. It answers the menu until a round has been played. */
function subjectInFlags(context: ModeContext): Subject | undefined {
  const {flags, chosen, content} = context;
  if (chosen) return undefined;
  // With a list, the menu is still shown if the list has several subjects.
  const hasChoice = content.subjects.length > 1;
  return flags.subject ?? (flags.difficulty || !hasChoice ? flags.list : undefined);
}

export const startSolo: Next = (context) => {
  const subject = subjectInFlags(context);
  if (subject) return chooseDifficulty(subject, home)(context);
  return chooseSubject(playSubject)(context);
};

export const playSubject = (subject: Subject): Next => chooseDifficulty(subject, startSolo);

function titleParts(
  {content}: ModeContext,
  state: Solo,
  round: Pick<Round, 'source' | 'language'>,
  difficulty: Difficulty,
): string[] {
  const source = namingSource(content, round.source, state.subject, round.language);
  return [source, content.say.menus.difficulties[difficulty.id].name];
}

export const solo: Mode<Solo> = {
  id: 'play',
  row: ({content}) => ({label: content.say.menus.play, note: content.say.home.notes.play, next: startSolo}),

  command: {
    flags: playFlags,
    operand: 'words',
    refusal: ({subject, difficulty}, say) =>
      difficulty?.dodges && subject?.alwaysShowsClue
        ? `${say.usage.noSly(subject.name)}\n${say.usage.seeHelp}`
        : undefined,
    start: (context) => (context.flags.difficulty && subjectInFlags(context) ? startSolo : home)(context),
  },

  header(context, state, round) {
    const parts = titleParts(context, state, round, round.difficulty);
    return {title: parts.join(' - '), spokenTitle: parts.join(', ')};
  },

  keptTitle: (context, state, round) =>
    round ? titleParts(context, state, round, difficultyCalled(round.difficulty)).join(' - ') : '',

  save(context, state, round) {
    // On a pipe no new round is kept, but one that a person left unfinished is still updated.
    const isKept = context.venue.keepsRounds || context.progress.kept.some(({id}) => id === round.id);
    return [
      ...record(context, round, {mode: solo.id}),
      ...(isKept ? keepUnfinished(solo, state, round) : []),
    ];
  },

  result(context, state, {difficulty}) {
    const {menus, result} = context.content.say;
    const {subjects, shippedSubject, language} = context.content;
    const {streak} = context.progress;
    // The subject is missing if a kept round's list has been removed.
    const subject = subjects.find(({id}) => id === state.subject) ?? shippedSubject(language, state.subject);
    const again =
      subject && subject.kind !== 'broken'
        ? [{label: menus.nextWord, next: soloRound(subject, difficulty)}]
        : [];
    return {
      note: streak > 1 ? result.streak(streak) : undefined,
      choices: [...again, {label: menus.subjects, next: startSolo}],
      back: startSolo,
    };
  },
};
