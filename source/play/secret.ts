import {lettersOf} from '../engine/alphabet.ts';
import {bareEntry, type Entry} from '../engine/entry.ts';
import {baseAlphabets, type Letters} from '../engine/letters.ts';
import {answerFieldLimit, checkAnswer} from '../words/answer.ts';
import {isSpelledRight} from '../words/knowledge.ts';
import {shorten, tidy} from '../words/text.ts';
import type {Content} from './context.ts';
import type {Next, Picture, QuestionStep} from './step.ts';

export const secretPicture: Picture = {scene: 'secret'};

const maxClueLength = 140;

/** The entry for a checked answer, with its clue cleaned. */
export function secretEntry(answer: string, clue: string): Entry {
  return {...bareEntry(answer), clue: shorten(tidy(clue), maxClueLength) || null};
}

const rareLetters: ReadonlyArray<readonly [script: RegExp, letters: string]> = [
  [/\p{sc=Latin}/u, 'ßðøþđħıłŋ'],
  [/\p{sc=Cyrillic}/u, 'ёђєіїјљњћўџґ'],
];

/**
 * The pad for a secret. If it had one extra key, such as ø, the guesser would know that key for a hit.
 * So a secret that needs an extra key gets all the rare letters of its script.
 */
export function secretLetters(answer: string, language?: string): Letters {
  const usual = baseAlphabets.map(([, keys]) => keys).join('') + lettersOf(['a'], language).alphabet;
  const extra = [...lettersOf([answer], language).alphabet].filter((key) => !usual.includes(key)).join('');
  const decoys = rareLetters.flatMap(([script, letters]) => (script.test(extra) ? [letters] : []));
  return lettersOf([answer, ...decoys], language);
}

/** How a mode asks for a secret and its clue, and what it does with them. */
export type SecretForm = Pick<QuestionStep, 'title' | 'note' | 'other' | 'back'> & {
  readonly secretPrompt: string;
  readonly cluePrompt: string;
  readonly done: (entry: Entry) => Next;
  /** Set where a script gives exactly one line for each: nothing more is asked, and a bad secret ends here. */
  readonly refuse?: (problem: string) => Next;
};

export function askSecret(form: SecretForm, text = '', problem?: string): Next {
  const {title, note, other, back, secretPrompt, refuse} = form;
  return ({content: {say}}) => ({
    kind: 'question',
    title,
    note,
    other,
    back,
    text,
    problem,
    picture: secretPicture,
    isSecret: true,
    prompt: secretPrompt,
    label: say.duel.secretLabel,
    limit: answerFieldLimit,
    answer: (typed) => takeSecret(form, typed),
    unanswered: refuse?.(say.challenge.noSecret),
  });
}

function looksRight({vocabulary, language}: Content, answer: string): boolean {
  const known = vocabulary(language)?.();
  return !known || isSpelledRight(known, answer);
}

/** Goes on from a secret that has been typed. */
export function takeSecret(form: SecretForm, typed: string): Next {
  return (context) => {
    const {content} = context;
    const checked = checkAnswer(typed);
    if ('fault' in checked) {
      const problem = content.say.duel.badSecret(content.say.lists.answerFaults[checked.fault]);
      return (form.refuse?.(problem) ?? askSecret(form, typed, problem))(context);
    }
    const ask = form.refuse || looksRight(content, checked.answer) ? askClue : askAboutSpelling;
    return ask(form, checked.answer)(context);
  };
}

function askAboutSpelling(form: SecretForm, answer: string): Next {
  return ({content: {say}}) => ({
    kind: 'menu',
    title: form.title,
    picture: secretPicture,
    headline: say.duel.checkSpelling,
    notes: [say.duel.unknownWord],
    choices: [
      {label: say.duel.keepSecret, next: askClue(form, answer)},
      {label: say.duel.changeSecret, next: askSecret(form, answer)},
    ],
    back: askSecret(form, answer),
  });
}

function askClue(form: SecretForm, answer: string): Next {
  const {title, note, cluePrompt, done, refuse} = form;
  return ({content: {say}}) => ({
    kind: 'question',
    title,
    note,
    picture: secretPicture,
    isSecret: true,
    prompt: cluePrompt,
    label: say.duel.clueLabel,
    limit: maxClueLength,
    answer: (clue) => done(secretEntry(answer, clue)),
    unanswered: refuse && done(bareEntry(answer)),
    back: askSecret(form, answer),
  });
}
