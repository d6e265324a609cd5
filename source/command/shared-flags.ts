import {playableLanguage} from '../engine/alphabet.ts';
import {hintRules, maxLives} from '../engine/rules.ts';
import {languageTags} from '../messages/languages.ts';
import {count, type Reader, wholeNumber} from '../play/command.ts';
import {difficulties, type HintMode} from '../play/difficulties.ts';
import {playerNamed} from '../progress/settings.ts';
import type {CommandLine} from './command-line.ts';

function oneOf<Value>(values: readonly Value[], nameOf: (value: Value) => string = String): Reader<Value> {
  return {
    convert: (text) => values.find((value) => nameOf(value) === text.toLowerCase()),
    remedy: (usage) => usage.giveOneOf(values.map(nameOf)),
  };
}

/** How to read each flag that several commands take. */
export const sharedFlags = {
  subject: {convert: String, remedy: (usage) => usage.giveSubject},
  words: {convert: String, remedy: (usage) => usage.giveFile},
  answerColumn: count,
  encoding: {convert: String, remedy: (usage) => usage.giveEncoding},
  letters: {convert: playableLanguage, remedy: (usage) => usage.giveLetters},
  difficulty: oneOf(difficulties, ({id}) => id),
  lives: wholeNumber(1, maxLives, (usage) => usage.giveLives(maxLives)),
  hints: oneOf(Object.keys(hintRules) as HintMode[]),
  seed: wholeNumber(-1e15, 1e15, (usage) => usage.giveSeed),
  language: oneOf(languageTags),
  player: {convert: (text) => playerNamed(text) || undefined, remedy: (usage) => usage.giveName},
  onePerLine: 'switch',
  plain: 'switch',
  json: 'switch',
  csv: 'switch',
  demo: 'switch',
  animation: 'switch',
  mouse: 'switch',
  color: 'switch',
} as const satisfies {readonly [Flag in keyof CommandLine]?: Reader<CommandLine[Flag]> | 'switch'};
