import {existsSync} from 'node:fs';
import {name} from '../../package.json';
import type {Messages} from '../messages/messages.ts';
import {type Grammar, listFlags, type Reader} from '../play/command.ts';
import {Failure} from '../storage/failure.ts';
import {printable} from '../words/text.ts';
import {type Arguments, splitArguments} from './arguments.ts';
import type {CommandLine} from './command-line.ts';
import {sharedFlags} from './shared-flags.ts';

type Flag = keyof typeof sharedFlags | 'help' | 'version';

type Grammars = ReadonlyMap<string, Omit<Grammar, 'flags'> & {readonly flags?: readonly Flag[]}>;

/** On unless turned off, as in `--no-mouse`. */
const usualFlags = ['animation', 'mouse', 'color'] as const;

/** Taken by every command, so that they can live in a shell alias. */
const commonFlags: readonly Flag[] = ['language', 'player', 'plain', ...usualFlags, 'help', 'version'];

/** The commands that are not modes. A mode declares its own. */
const lineCommands: Grammars = new Map([
  ['stats', {flags: ['json']}],
  ['check', {flags: ['json', ...listFlags], operand: 'words'}],
  ['seeded', {flags: ['words', 'demo', ...listFlags]}],
  ['dictionary', {flags: ['words', ...listFlags, 'seed']}],
  ['report', {flags: ['csv', 'json']}],
]);

/** An error suggests the commands in the order in which they were added. A new one comes last without an entry. */
const oldestCommands = ['daily', 'stats', 'check', 'seeded', 'dictionary', 'lesson', 'report', 'challenge'];

const isCommon = (flag: string): boolean => commonFlags.some((common) => common === flag);

function refusal(cause: string, remedy: string): Failure {
  return new Failure(2, `${printable(cause)}\n${remedy}`);
}

function spell(flag: string): string {
  if (usualFlags.some((usual) => usual === flag)) return `--no-${flag}`;
  return flag.length === 1
    ? `-${flag}`
    : `--${flag.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

type ParsedFlags = Arguments & {readonly grammars: Grammars};

/** Complains of nothing yet, since the language of any complaint is among the flags. */
export async function parseFlags(argv: readonly string[]): Promise<ParsedFlags> {
  const first = splitArguments(argv);
  const {input, flags, problem} = first;
  const knowsEveryFlag =
    !problem && Object.keys(flags).every((flag) => flag in sharedFlags || isCommon(flag));
  // The modes are much code, so they are loaded only when the command or one of the flags may be theirs.
  if (knowsEveryFlag && (flags.help || flags.version || lineCommands.has(input[0] ?? '')))
    return {...first, grammars: lineCommands};
  const {modeCommands} = await import('./game-options.ts');
  const ownFlags = [...modeCommands.values()].flatMap((command) => Object.entries(command.ownFlags ?? {}));
  return {
    ...(knowsEveryFlag ? first : splitArguments(argv, Object.fromEntries(ownFlags))),
    grammars: new Map([...lineCommands, ...modeCommands]),
  };
}

function commandOf({input, grammars}: ParsedFlags, {usage}: Messages): [string, operands: readonly string[]] {
  const [word, ...rest] = input;
  const named = [...new Set([...oldestCommands, ...grammars.keys()])].filter(
    (command) => grammars.has(command) && command !== 'play',
  );
  if (word !== undefined && named.includes(word)) return [word, rest];
  if (word === undefined || /[./\\]/.test(word) || existsSync(word)) return ['play', input];
  throw refusal(usage.noCommand(word), usage.chooseCommand(named));
}

function flagsOf(grammars: Grammars, command: string): string[] {
  const {flags = [], ownFlags = {}} = grammars.get(command) ?? {};
  return [...flags, ...Object.keys(ownFlags), ...commonFlags];
}

export function commandLineOf(parsed: ParsedFlags, say: Messages): CommandLine {
  const {flags, problem, grammars} = parsed;
  const {usage} = say;
  if (problem) throw refusal(problem, usage.seeHelp);
  if (flags.help || flags.version) return {command: flags.help ? 'help' : 'version'};

  const [command, operands] = commandOf(parsed, say);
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
  if (operand && operands.length > 0) values[operand] = operands.join(' ');
  // `--letters` reaches the lists in the subjects folder too.
  const listFlag = listFlags.find((flag) => flag !== 'letters' && given.includes(flag));
  if (listFlag && values.words === undefined) throw refusal(usage.noList(spell(listFlag)), usage.addList);
  return {...values, command};
}
