import meow from 'meow';
import {name, version} from '../../package.json';
import {hintRules, maxLives} from '../engine/rules.ts';
import {difficulties, type HintMode} from '../state/difficulties.ts';
import {isDate} from '../words/daily.ts';
import {printable} from '../words/text.ts';
import {Failure, messageOf} from './failure.ts';
import {type Command, defaultOptions, type Options} from './options.ts';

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

function usage(cause: string, remedy: string): Failure {
  return new Failure(2, `${printable(cause)}\n${remedy}`);
}

function spell(flag: string): string {
  if (flag === 'animation') return '--no-animation';
  return flag.length === 1
    ? `-${flag}`
    : `--${flag.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

function parse(argv: readonly string[]): {input: string[]; flags: Record<string, unknown>} {
  try {
    const settings = {autoHelp: false, autoVersion: false, booleanDefault: undefined};
    return meow({importMeta: import.meta, pkg: {name, version}, argv, flags: flagTypes, ...settings});
  } catch (error) {
    throw usage(messageOf(error), 'See word-kraken --help.');
  }
}

function commandOf(word: string | undefined): Command {
  const commands = [...commandFlags.keys()];
  const command = word === undefined ? 'play' : commands.find((known) => known === word);
  if (command) return command;
  throw usage(
    `There is no command "${word}".`,
    `Choose from: ${commands.join(', ')}; or give none, to play.`,
  );
}

function wholeNumber(least: number, most: number): (value: string) => number | undefined {
  return (value) => (/^[+-]?\d+$/.test(value) && +value >= least && +value <= most ? +value : undefined);
}

export function readFlags(argv: readonly string[]): Options {
  const {input, flags} = parse(argv);
  const defaults = defaultOptions();
  if (flags.help || flags.version) return {...defaults, command: flags.help ? 'help' : 'version'};

  const [word, ...operands] = input;
  const command = commandOf(word);
  const allowed: readonly string[] = [...(commandFlags.get(command) ?? playFlags), ...commonFlags];
  const unknown = Object.keys(flags).find((flag) => flags[flag] !== undefined && !allowed.includes(flag));
  if (unknown !== undefined) {
    const place = word === undefined ? '' : ` for ${word}`;
    throw usage(
      `There is no flag ${spell(unknown)}${place}.`,
      `Choose from: ${allowed.map(spell).join(', ')}.`,
    );
  }
  if (command === 'check' && operands.length !== 1)
    throw usage('check takes one file.', 'Try: word-kraken check FILE');
  if (command !== 'check' && operands.length > 0) {
    throw usage(
      `${word} does not take "${operands[0]}".`,
      `Its flags are: ${allowed.map(spell).join(', ')}.`,
    );
  }

  function read<Value>(
    flag: Flag,
    valid: string,
    convert: (value: string) => Value | undefined,
  ): Value | undefined {
    const given = flags[flag];
    if (given === undefined) return undefined;
    const value = typeof given === 'string' && given !== '' ? convert(given) : undefined;
    if (value !== undefined) return value;
    throw usage(
      given ? `${spell(flag)} cannot be "${given}".` : `${spell(flag)} needs a value.`,
      `Give ${valid}.`,
    );
  }

  const words = operands[0] ?? read('words', 'the name of a file', String);
  const answerColumn = read('answerColumn', 'a whole number from 1', wholeNumber(1, Infinity));
  if (answerColumn !== undefined && words === undefined)
    throw usage('--answer-column has no list.', 'Add --words FILE.');
  const hintModes = Object.keys(hintRules) as HintMode[];
  const seed = read('seed', 'a whole number of up to 15 digits', wholeNumber(-1e15, 1e15));
  return {
    command,
    words,
    answerColumn,
    subject: read('subject', 'the name of a subject, or "dictionary"', String),
    difficulty: read('difficulty', `one of: ${difficulties.map(({id}) => id).join(', ')}`, (value) =>
      difficulties.find(({id}) => id === value.toLowerCase()),
    ),
    lives: read('lives', `a whole number, 1-${maxLives}`, wholeNumber(1, maxLives)),
    hints: read('hints', `one of: ${hintModes.join(', ')}`, (value) =>
      hintModes.find((mode) => mode === value.toLowerCase()),
    ),
    seed: seed ?? defaults.seed,
    seedGiven: seed !== undefined,
    date:
      read('date', 'a real date, as YYYY-MM-DD', (value) => (isDate(value) ? value : undefined)) ??
      defaults.date,
    plain: flags.plain === true,
    animation: flags.animation !== false,
    json: flags.json === true,
    demo: flags.demo === true,
  };
}
