import meow from 'meow';
import {name, version} from '../../package.json';
import {hintRules, maxLives} from '../engine/rules.ts';
import type {Messages} from '../messages/messages.ts';
import {difficulties, type HintMode} from '../modes/difficulties.ts';
import {isDate} from '../words/daily.ts';
import {printable} from '../words/text.ts';
import {type Command, type CommandLine, emptyCommandLine} from './command-line.ts';
import {Failure, messageOf} from './failure.ts';

const text = {type: 'string'} as const;
const toggle = {type: 'boolean'} as const;

const flagTypes = {
  subject: text,
  words: text,
  answerColumn: text,
  difficulty: text,
  lives: text,
  hints: text,
  seed: text,
  date: text,
  plain: toggle,
  animation: toggle,
  json: toggle,
  demo: toggle,
  help: {...toggle, shortFlag: 'h'},
  version: {...toggle, shortFlag: 'v'},
} as const;

type Flag = keyof typeof flagTypes;

/** Taken by every command, so that they can live in a shell alias. */
const commonFlags: readonly Flag[] = ['plain', 'animation', 'help', 'version'];

const playFlags: readonly Flag[] = [
  'subject',
  'words',
  'answerColumn',
  'difficulty',
  'lives',
  'hints',
  'seed',
];

const commandFlags: ReadonlyMap<Command, readonly Flag[]> = new Map([
  ['daily', ['date']],
  ['stats', ['json']],
  ['check', ['json', 'answerColumn']],
  ['seeded', ['words', 'demo']],
  ['dictionary', ['words', 'answerColumn', 'seed']],
]);

function refusal(cause: string, remedy: string): Failure {
  return new Failure(2, `${printable(cause)}\n${remedy}`);
}

function spell(flag: string): string {
  if (flag === 'animation') return '--no-animation';
  return flag.length === 1
    ? `-${flag}`
    : `--${flag.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

function parse(
  argv: readonly string[],
  usage: Messages['usage'],
): {input: string[]; flags: Record<string, unknown>} {
  try {
    const settings = {autoHelp: false, autoVersion: false, booleanDefault: undefined};
    return meow({importMeta: import.meta, pkg: {name, version}, argv, flags: flagTypes, ...settings});
  } catch (error) {
    throw refusal(messageOf(error), usage.seeHelp);
  }
}

function commandOf(word: string | undefined, usage: Messages['usage']): Command {
  const commands = [...commandFlags.keys()];
  const command = word === undefined ? 'play' : commands.find((known) => known === word);
  if (command) return command;
  throw refusal(usage.noCommand(`${word}`), usage.chooseCommand(commands));
}

function wholeNumber(least: number, most: number): (value: string) => number | undefined {
  return (value) => (/^[+-]?\d+$/.test(value) && +value >= least && +value <= most ? +value : undefined);
}

export function readFlags(argv: readonly string[], {usage}: Messages): CommandLine {
  const {input, flags} = parse(argv, usage);
  const defaults = emptyCommandLine();
  if (flags.help || flags.version) return {...defaults, command: flags.help ? 'help' : 'version'};

  const [word, ...operands] = input;
  const command = commandOf(word, usage);
  const allowed: readonly string[] = [...(commandFlags.get(command) ?? playFlags), ...commonFlags];
  const unknown = Object.keys(flags).find((flag) => flags[flag] !== undefined && !allowed.includes(flag));
  if (unknown !== undefined) {
    throw refusal(usage.noFlag(spell(unknown), word), usage.chooseFrom(allowed.map(spell)));
  }
  if (command === 'check' && operands.length !== 1)
    throw refusal(usage.takesOneFile(command), usage.tryThis('word-kraken check FILE'));
  if (command !== 'check' && operands.length > 0) {
    throw refusal(usage.extraWord(command, `${operands[0]}`), usage.itsFlags(allowed.map(spell)));
  }

  function read<Value>(
    flag: Flag,
    remedy: string,
    convert: (value: string) => Value | undefined,
  ): Value | undefined {
    const given = flags[flag];
    if (given === undefined) return undefined;
    const value = typeof given === 'string' && given !== '' ? convert(given) : undefined;
    if (value !== undefined) return value;
    throw refusal(given ? usage.badValue(spell(flag), `${given}`) : usage.noValue(spell(flag)), remedy);
  }

  const words = operands[0] ?? read('words', usage.giveFile, String);
  const answerColumn = read('answerColumn', usage.giveCount, wholeNumber(1, Infinity));
  if (answerColumn !== undefined && words === undefined)
    throw refusal(usage.noList('--answer-column'), usage.addList);
  const hintModes = Object.keys(hintRules) as HintMode[];
  const seed = read('seed', usage.giveSeed, wholeNumber(-1e15, 1e15));
  return {
    command,
    words,
    answerColumn,
    subject: read('subject', usage.giveSubject, String),
    difficulty: read('difficulty', usage.giveOneOf(difficulties.map(({id}) => id)), (value) =>
      difficulties.find(({id}) => id === value.toLowerCase()),
    ),
    lives: read('lives', usage.giveLives(maxLives), wholeNumber(1, maxLives)),
    hints: read('hints', usage.giveOneOf(hintModes), (value) =>
      hintModes.find((mode) => mode === value.toLowerCase()),
    ),
    seed: seed ?? defaults.seed,
    seedGiven: seed !== undefined,
    date: read('date', usage.giveDate, (value) => (isDate(value) ? value : undefined)) ?? defaults.date,
    plain: flags.plain === true,
    animation: flags.animation !== false,
    json: flags.json === true,
    demo: flags.demo === true,
  };
}
