import type {Entry} from '../../engine/entry.ts';
import {cleanCode} from '../../play/codes.ts';
import type {ModeContext, PlayFlags} from '../../play/context.ts';
import {normal} from '../../play/difficulties.ts';
import {keepUnfinished} from '../../play/keeping.ts';
import type {Mode} from '../../play/mode.ts';
import {parFor} from '../../play/par.ts';
import {newRound, openRound} from '../../play/round.ts';
import {askSecret, type SecretForm, secretLetters, secretPicture, takeSecret} from '../../play/secret.ts';
import {shareText} from '../../play/share.ts';
import {home, type Next, quit} from '../../play/step.ts';
import {checksumOf} from '../../progress/kept.ts';
import {type Challenge, decodeChallenge, encodeChallenge} from './code.ts';

/** `mark` is the end of the code. In the lines to share, it tells the sender which challenge was played. */
type Received = {readonly mark: string};

type ChallengeFlags = PlayFlags & {readonly code?: readonly string[]};

const markLength = 4;

/** Ends the game with this error, by way of a task that fails. */
function fail(problem: string): Next {
  return () => ({kind: 'task', run: () => Promise.reject(new Error(problem))});
}

function invitation({content: {language, say}}: ModeContext, entry: Entry): string {
  return `${say.challenge.sendThis}\nword-kraken challenge ${encodeChallenge({language, entry})}`;
}

function quitWithCode(entry: Entry): Next {
  return (context) => ({kind: 'quit', share: invitation(context, entry)});
}

function showCode(entry: Entry, back: Next): Next {
  return (context) => {
    const {challenge: say, menus} = context.content.say;
    return {
      kind: 'menu',
      title: say.send,
      picture: secretPicture,
      choices: [
        {label: say.back, next: back},
        {label: menus.quit, next: quit},
      ],
      back,
      share: invitation(context, entry),
    };
  };
}

function formOf({content: {say}, venue}: ModeContext, done: SecretForm['done'], back: Next): SecretForm {
  const {send, askSecret: secretPrompt, askClue: cluePrompt} = say.challenge;
  return {title: send, secretPrompt, cluePrompt, done, back, refuse: venue.isAttended ? undefined : fail};
}

/** Makes a code, starting from a secret if one has been typed already. */
export function sendToFriend(back: Next, typed = ''): Next {
  return (context) => {
    const form = formOf(context, (entry) => showCode(entry, back), back);
    return (typed === '' ? askSecret(form) : takeSecret(form, typed))(context);
  };
}

/** The same rules and pad for everyone, whatever their settings and language. */
function playChallenge(code: string, {language, entry}: Challenge): Next {
  return (context) => {
    const round = newRound(context, {
      // The English game's pad names no language.
      ...secretLetters(entry.answer, language === 'en' ? undefined : language),
      // With the code's own id, the same command picks the round up again. A script always starts afresh.
      id: context.venue.keepsRounds ? `challenge-${checksumOf(code).toString(36)}` : undefined,
      source: context.content.say.challenge.name,
      dealtIn: language,
      difficulty: normal,
      overrides: {hints: 'always'},
      candidates: [entry],
    });
    return openRound(challenge, {mark: code.slice(-markLength)}, round)(context);
  };
}

/** Asks for a friend's code. A page has no command line to give it on, and the whole line may be pasted. */
export function askForCode(back: Next, text?: string, problem?: string): Next {
  return ({content: {say}}) => ({
    kind: 'question',
    title: say.challenge.name,
    picture: secretPicture,
    prompt: say.challenge.askCode,
    label: say.challenge.codeLabel,
    limit: 2000,
    text,
    problem,
    answer(typed) {
      const code = cleanCode(typed.replace(/^.*word-kraken\s+challenge/is, ''));
      if (code === '') return back;
      const read = decodeChallenge(code);
      return 'fault' in read
        ? askForCode(back, typed, say.challenge.refusals[read.fault].replace('\n', ' '))
        : playChallenge(code, read);
    },
    back,
  });
}

export const challenge: Mode<Received> = {
  id: 'challenge',

  command: {
    // An operand takes every word that follows, so a code that a chat program has broken into pieces still plays.
    operand: 'code',

    refusal({code}: ChallengeFlags, say) {
      const read = code === undefined ? undefined : decodeChallenge(code.join(' '));
      return read && 'fault' in read ? say.challenge.refusals[read.fault] : undefined;
    },

    start(context) {
      const code = (context.flags as ChallengeFlags).code?.join(' ') ?? '';
      const read = decodeChallenge(code);
      // A bad code has been refused already, so a fault here means that there is none.
      const next =
        'fault' in read
          ? askSecret(formOf(context, quitWithCode, home))
          : playChallenge(cleanCode(code), read);
      return next(context);
    },
  },

  header: ({content: {say}}) => ({title: say.challenge.name}),

  keptTitle: ({content: {say}}) => say.challenge.name,

  save: (context, state, round) => (context.venue.keepsRounds ? keepUnfinished(challenge, state, round) : []),

  result({content, venue}, {mark}, round) {
    const {say} = content;
    return {
      choices: venue.isAttended ? [{label: say.challenge.sendBack, next: sendToFriend(home)}] : [],
      back: home,
      share: shareText(say.challenge.shareHeading(mark), round.game, parFor(content, round), say),
    };
  },
};
