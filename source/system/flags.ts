import {existsSync} from 'node:fs';
import meow from 'meow';
import {name, version} from '../../package.json';
import type {Messages} from '../messages/messages.ts';
import {printable} from '../words/text.ts';
import {type Command, type CommandLine, commands} from './command-line.ts';
import {Failure, messageOf} from './failure.ts';
import {valueReaders} from './flag-values.ts';

const textFlags = [
  'subject',
  'words',
  'answerColumn',
  'encoding',
  'letters',
  'difficulty',
  'lives',
  'hints',
  'seed',
  'date',
  'teams',
  'rounds',
  'language',
  'player',
] as const;

/** On unless turned off, as in `--no-mouse`. */
const usualFlags = ['animation', 'mouse', 'color'] as const;

const switches = ['onePerLine', 'inOrder', 'plain', 'json', 'csv', 'demo', ...usualFlags] as const;

export type TextFlag = (typeof textFlags)[number];

type Flag = TextFlag | (typeof switches)[number] | 'help' | 'version';

/** Taken by every command, so that they can live in a shell alias. */
const commonFlags: readonly Flag[] = ['language', 'player', 'plain', ...usualFlags, 'help', 'version'];

const listFlags: readonly Flag[] = ['answerColumn', 'onePerLine', 'encoding', 'letters'];

const playFlags: readonly Flag[] = ['subject', 'words', ...listFlags, 'difficulty', 'lives', 'hints', 'seed'];

/** Each command's own flags, and which field the one word after it fills, if it takes one. */
const grammar: Partial<
  Record<Command, {readonly flags: readonly Flag[]; readonly operand?: 'words' | 'code'}>
> = {
  play: {flags: playFlags, operand: 'words'},
  daily: {flags: ['date']},
  stats: {flags: ['json']},
  check: {flags: ['json', ...listFlags], operand: 'words'},
  seeded: {flags: ['words', 'demo', ...listFlags]},
  dictionary: {flags: ['words', ...listFlags, 'seed']},
  lesson: {flags: [...playFlags, 'teams', 'rounds', 'inOrder'], operand: 'words'},
  report: {flags: ['csv', 'json']},
  challenge: {flags: [], operand: 'code'},
  expedition: {flags: ['seed']},
};

function refusal(cause: string, remedy: string): Failure {
  return new Failure(2, `${printable(cause)}\n${remedy}`);
}

function spell(flag: string): string {
  if (usualFlags.some((usual) => usual === flag)) return `--no-${flag}`;
  return flag.length === 1
    ? `-${flag}`
    : `--${flag.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

export type ParsedFlags = {
  readonly input: readonly string[];
  readonly flags: Readonly<Record<string, unknown>>;
  readonly problem?: string;
};

/** Splits the arguments without judging them, since the language of any complaint is among them. */
export function parseFlags(argv: readonly string[]): ParsedFlags {
  const flags = {
    ...Object.fromEntries(textFlags.map((flag) => [flag, {type: 'string'} as const])),
    ...Object.fromEntries(switches.map((flag) => [flag, {type: 'boolean'} as const])),
    help: {type: 'boolean', shortFlag: 'h'},
    version: {type: 'boolean', shortFlag: 'v'},
  } as const;
  try {
    const settings = {autoHelp: false, autoVersion: false, booleanDefault: undefined};
    return meow({importMeta: import.meta, pkg: {name, version}, argv, flags, ...settings});
  } catch (error) {
    return {input: [], flags: {}, problem: messageOf(error)};
  }
}

function commandOf(
  input: readonly string[],
  usage: Messages['usage'],
): [Command, operands: readonly string[]] {
  const [word, ...rest] = input;
  const command = commands.find((known) => known === word);
  if (command) return [command, rest];
  if (word === undefined || /[./\\]/.test(word) || existsSync(word)) return ['play', input];
  throw refusal(usage.noCommand(word), usage.chooseCommand(commands));
}

export function commandLineOf({input, flags, problem}: ParsedFlags, {usage}: Messages): CommandLine {
  if (problem) throw refusal(problem, usage.seeHelp);
  if (flags.help || flags.version) return {command: flags.help ? 'help' : 'version'};

  const [command, operands] = commandOf(input, usage);
  const {flags: own = [], operand} = grammar[command] ?? {};
  const allowed: readonly string[] = [...own, ...commonFlags];
  const given = Object.keys(flags).filter((flag) => flags[flag] !== undefined);
  const unknown = given.find((flag) => !allowed.includes(flag));
  if (unknown !== undefined)
    throw refusal(
      usage.noFlag(spell(unknown), command === 'play' ? undefined : command),
      usage.chooseFrom(allowed.map(spell)),
    );
  if (command === 'check' && operands.length !== 1)
    throw refusal(usage.takesOneFile(command), usage.tryCheck);
  // A chat program may have broken a code into pieces.
  const extra = operand === 'code' ? undefined : operands[operand && flags.words === undefined ? 1 : 0];
  if (extra !== undefined)
    throw refusal(
      usage.extraWord(command === 'play' ? name : command, extra),
      usage.itsFlags(allowed.map(spell)),
    );
  if (flags.csv && flags.json) throw refusal(usage.notBoth('--csv', '--json'), usage.seeHelp);

  const readers = valueReaders(usage);
  function readValue(flag: string): unknown {
    const text = flags[flag];
    if (!(flag in readers)) return text;
    const [convert, remedy] = readers[flag as TextFlag];
    const value = typeof text === 'string' && text !== '' ? convert(text) : undefined;
    if (value !== undefined) return value;
    throw refusal(text ? usage.badValue(spell(flag), `${text}`) : usage.noValue(spell(flag)), remedy);
  }

  const values = Object.fromEntries(given.map((flag) => [flag, readValue(flag)]));
  if (operand && operands.length > 0) values[operand] = operands.join(' ');
  // `--letters` reaches the lists in the subjects folder too.
  const listFlag = listFlags.find((flag) => flag !== 'letters' && given.includes(flag));
  if (listFlag && values.words === undefined) throw refusal(usage.noList(spell(listFlag)), usage.addList);
  return {...values, command};
}
