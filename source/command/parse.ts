import meow from 'meow';
import {name, version} from '../../package.json';
import {isLanguage} from '../messages/languages.ts';
import type {Messages} from '../messages/messages.ts';
import {listFlags, type Reader} from '../play/command.ts';
import {Failure, messageOf} from '../storage/failure.ts';
import type {Host} from '../storage/host.ts';
import {printable} from '../words/text.ts';
import {type CommandGrammar, lineCommands} from './commands.ts';
import {type CommandLine, sharedFlags} from './flags.ts';
import type {Request} from './invocation.ts';

type Grammars = ReadonlyMap<string, CommandGrammar>;

type Split = {
  /** The words that are neither flags nor their values. */
  readonly input: readonly string[];
  readonly flags: Readonly<Record<string, unknown>>;
  readonly problem?: string;
};

/** On unless turned off, as in `--no-mouse`. */
const usualFlags = ['animation', 'mouse', 'color'] as const;

/** Taken by every command, so that they can live in a shell alias. */
const commonFlags = ['language', 'player', 'plain', ...usualFlags, 'help', 'version'];

function refusal(cause: string, remedy: string): Failure {
  return new Failure(2, `${printable(cause)}\n${remedy}`);
}

function spell(flag: string): string {
  if (usualFlags.some((usual) => usual === flag)) return `--no-${flag}`;
  return flag.length === 1
    ? `-${flag}`
    : `--${flag.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** It must know the flags, because a switch takes no word after it. */
function split(argv: readonly string[], grammars: Grammars): Split {
  const ownFlags = [...grammars.values()].flatMap(({ownFlags = {}}) => Object.entries(ownFlags));
  const types = [...Object.entries(sharedFlags), ...ownFlags].map(
    ([flag, reader]) => [flag, {type: reader === 'switch' ? 'boolean' : 'string'}] as const,
  );
  const flags = {
    ...Object.fromEntries(types),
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

export async function parse(argv: readonly string[], host: Host): Promise<Request> {
  const [first = ''] = argv;
  // The modes are much code, so they are loaded only when the command may be theirs.
  const isLineCommand = Object.hasOwn(lineCommands, first) || ['--help', '--version'].includes(first);
  const modes = isLineCommand ? [] : (await import('../menus/home.ts')).modeCommands;
  const grammars: Grammars = new Map<string, CommandGrammar>([...modes, ...Object.entries(lineCommands)]);
  const parts = split(argv, grammars);
  const language = `${parts.flags.language}`.toLowerCase();
  return {
    language: isLanguage(language) ? language : undefined,
    judge: (say) => commandLineOf(parts, grammars, host, say),
  };
}

function commandOf(
  input: Split['input'],
  grammars: Grammars,
  {desk}: Host,
  {usage}: Messages,
): [string, operands: readonly string[]] {
  const [word, ...rest] = input;
  const named = [...grammars.keys()].filter((command) => command !== 'play');
  if (word !== undefined && named.includes(word)) return [word, rest];
  if (word === undefined || /[./\\]/.test(word) || desk.placeOf(word)) return ['play', input];
  throw refusal(usage.noCommand(word), usage.chooseCommand(named));
}

function flagsOf(grammars: Grammars, command: string): string[] {
  const {flags = [], ownFlags = {}} = grammars.get(command) ?? {};
  return [...flags, ...Object.keys(ownFlags), ...commonFlags];
}

function commandLineOf(
  {input, flags, problem}: Split,
  grammars: Grammars,
  host: Host,
  say: Messages,
): CommandLine {
  const {usage} = say;
  if (problem) throw refusal(problem, usage.seeHelp);
  if (flags.help || flags.version) return {command: flags.help ? 'help' : 'version'};

  const [command, operands] = commandOf(input, grammars, host, say);
  const {ownFlags = {}, operand} = grammars.get(command) ?? {};
  const allowed = flagsOf(grammars, command);
  const given = Object.keys(flags).filter((flag) => flags[flag] !== undefined);
  const unknown = given.find((flag) => !allowed.includes(flag));
  if (unknown !== undefined) {
    const owners = [...grammars.keys()].filter((other) => flagsOf(grammars, other).includes(unknown));
    const cause =
      command === 'play' && owners.length > 0
        ? usage.needsCommand(spell(unknown), owners)
        : usage.noFlag(spell(unknown), command === 'play' ? undefined : command);
    throw refusal(cause, usage.chooseFrom(allowed.map(spell)));
  }
  if (command === 'check' && operands.length !== 1)
    throw refusal(usage.takesOneFile(command), usage.tryCheck);
  const takesAll = operand !== undefined && operand !== 'words';
  const extra = takesAll ? undefined : operands[operand && flags.words === undefined ? 1 : 0];
  if (extra !== undefined)
    throw refusal(
      usage.extraWord(command === 'play' ? name : command, extra),
      usage.itsFlags(allowed.map(spell)),
    );
  if (flags.csv && flags.json) throw refusal(usage.notBoth('--csv', '--json'), usage.seeHelp);

  const readers: Readonly<Record<string, Reader | 'switch'>> = {...sharedFlags, ...ownFlags};
  function readValue(flag: string): unknown {
    const [text, reader = 'switch'] = [flags[flag], readers[flag]];
    if (reader === 'switch') return text;
    const value = typeof text === 'string' && text !== '' ? reader.convert(text) : undefined;
    if (value !== undefined) return value;
    const cause = text ? usage.badValue(spell(flag), `${text}`) : usage.noValue(spell(flag));
    throw refusal(cause, reader.remedy(usage));
  }

  const values = Object.fromEntries(given.map((flag) => [flag, readValue(flag)]));
  if (operand && operands.length > 0) values[operand] = takesAll ? operands : operands[0];
  // `--letters` reaches the lists in the subjects folder too.
  const listFlag = listFlags.find((flag) => flag !== 'letters' && given.includes(flag));
  if (listFlag && values.words === undefined) throw refusal(usage.noList(spell(listFlag)), usage.addList);
  const sources = ['words', 'subject'].filter((flag) => values[flag] !== undefined);
  if (values.learn && sources[0]) throw refusal(usage.notBoth('--learn', spell(sources[0])), usage.seeHelp);
  if (values.from && !values.learn) throw refusal(usage.needsFlag('--from', '--learn'), usage.seeHelp);
  return {...values, command};
}
