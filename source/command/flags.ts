import {playableLanguage} from '../engine/alphabet.ts';
import {hintRules, maxLives} from '../engine/rules.ts';
import type {ReadOptions} from '../lists/read-list.ts';
import {type Language, languageTags} from '../messages/languages.ts';
import {count, type Reader, wholeNumber} from '../play/command.ts';
import type {PlayFlags} from '../play/context.ts';
import {difficulties, type HintMode} from '../play/difficulties.ts';
import {maxNameLength, playerNamed} from '../progress/settings.ts';

/** What the command line asks for. Whatever it leaves out is undefined. A command's own flags are here too. */
export type CommandLine = ReadOptions &
  Omit<PlayFlags, 'subject' | 'list'> & {
    /** `play` if none is named. */
    readonly command: string;
    /** The list to play, or to check. */
    readonly words?: string;
    readonly subject?: string;
    readonly learn?: string;
    readonly from?: string;
    readonly language?: Language;
    readonly player?: string;
    readonly animation?: boolean;
    readonly mouse?: boolean;
    readonly color?: boolean;
    readonly plain?: boolean;
    readonly json?: boolean;
    readonly csv?: boolean;
    readonly demo?: boolean;
  };

function oneOf<Value>(values: readonly Value[], nameOf: (value: Value) => string = String): Reader<Value> {
  return {
    convert: (text) => values.find((value) => nameOf(value) === text.toLowerCase()),
    remedy: (usage) => usage.giveOneOf(values.map(nameOf)),
  };
}

const countFromZero: Reader<number> = wholeNumber(0, Infinity, (usage) => usage.giveNumber);

export const playerName: Reader<string> = {
  convert: (text) => playerNamed(text) || undefined,
  remedy: (usage) => usage.giveName(maxNameLength),
};

/** How to read each flag that several commands take. */
export const sharedFlags = {
  subject: {convert: String, remedy: (usage) => usage.giveSubject},
  words: {convert: String, remedy: (usage) => usage.giveFile},
  learn: {convert: String, remedy: (usage) => usage.giveLetters},
  from: {convert: String, remedy: (usage) => usage.giveLetters},
  answerColumn: count,
  clueColumn: countFromZero,
  skipRows: countFromZero,
  separator: {convert: String, remedy: (usage) => usage.giveSeparator},
  encoding: {convert: String, remedy: (usage) => usage.giveEncoding},
  letters: {convert: playableLanguage, remedy: (usage) => usage.giveLetters},
  difficulty: oneOf(difficulties, ({id}) => id),
  lives: wholeNumber(1, maxLives, (usage) => usage.giveLives(maxLives)),
  hints: oneOf(Object.keys(hintRules) as HintMode[]),
  seed: wholeNumber(-1e15, 1e15, (usage) => usage.giveSeed),
  language: oneOf(languageTags),
  player: playerName,
  onePerLine: 'switch',
  clueBelow: 'switch',
  plain: 'switch',
  json: 'switch',
  csv: 'switch',
  demo: 'switch',
  animation: 'switch',
  mouse: 'switch',
  color: 'switch',
} as const satisfies Record<string, Reader | 'switch'>;
