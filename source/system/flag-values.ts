import {playableLanguage} from '../engine/alphabet.ts';
import {hintRules, maxLives} from '../engine/rules.ts';
import {languageTags} from '../messages/languages.ts';
import type {Messages} from '../messages/messages.ts';
import {difficulties} from '../modes/difficulties.ts';
import {playerNamed} from '../progress/settings.ts';
import {isDate} from '../words/daily.ts';
import {teamsNamed} from '../words/teams.ts';
import type {CommandLine} from './command-line.ts';
import type {TextFlag} from './flags.ts';

/** `convert` gives undefined for a value that will not do, and `remedy` then says what would. */
type Reader<Value> = readonly [convert: (text: string) => Value | undefined, remedy: string];

function wholeNumber(least: number, most: number): (text: string) => number | undefined {
  return (text) => (/^[+-]?\d+$/.test(text) && +text >= least && +text <= most ? +text : undefined);
}

export function valueReaders(usage: Messages['usage']): {
  readonly [Flag in TextFlag]: Reader<CommandLine[Flag]>;
} {
  const oneOf = <Name extends string>(names: readonly Name[]): Reader<Name> => [
    (text) => names.find((name) => name === text.toLowerCase()),
    usage.giveOneOf(names),
  ];
  const [difficultyId, giveDifficulty] = oneOf(difficulties.map(({id}) => id));
  return {
    subject: [String, usage.giveSubject],
    words: [String, usage.giveFile],
    answerColumn: [wholeNumber(1, Infinity), usage.giveCount],
    encoding: [String, usage.giveEncoding],
    letters: [playableLanguage, usage.giveLetters],
    difficulty: [(text) => difficulties.find(({id}) => id === difficultyId(text)), giveDifficulty],
    lives: [wholeNumber(1, maxLives), usage.giveLives(maxLives)],
    hints: oneOf(Object.keys(hintRules) as Array<keyof typeof hintRules>),
    seed: [wholeNumber(-1e15, 1e15), usage.giveSeed],
    date: [(text) => (isDate(text) ? text : undefined), usage.giveDate],
    teams: [teamsNamed, usage.giveTeams],
    rounds: [wholeNumber(1, Infinity), usage.giveCount],
    language: oneOf(languageTags),
    player: [(text) => playerNamed(text) || undefined, usage.giveName],
  };
}
