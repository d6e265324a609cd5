import {version} from '../../package.json';
import type {BlockingConsole} from '../line/console.ts';
import {lessonGrammar} from '../modes/lesson/flags.ts';
import {type Grammar, listFlags, realDate} from '../play/command.ts';
import {playerName, type sharedFlags} from './flags.ts';
import type {Invocation} from './invocation.ts';

export type Run = (invocation: Invocation, io: BlockingConsole) => Promise<void>;

export type CommandGrammar = Omit<Grammar, 'flags'> & {
  readonly flags?: ReadonlyArray<keyof typeof sharedFlags>;
};

/** Each loads only what it needs, as most of a short run is spent loading code. */
type LineCommand = CommandGrammar & {readonly load: () => Promise<Run>};

/** The commands that are not modes. A mode declares its own. */
export const lineCommands: Readonly<Record<string, LineCommand>> = {
  stats: {flags: ['json'], load: async () => (await import('./stats.ts')).stats},
  report: {
    flags: ['csv', 'json'],
    ownFlags: {list: {convert: String, remedy: (usage) => usage.giveSubject}, since: realDate},
    load: async () => (await import('./classroom.ts')).report,
  },
  collect: {operand: 'files', load: async () => (await import('./classroom.ts')).collect},
  players: {
    ownFlags: {rename: playerName, to: playerName, erase: playerName, yes: 'switch'},
    load: async () => (await import('./classroom.ts')).players,
  },
  page: {
    ...lessonGrammar,
    ownFlags: {
      ...lessonGrammar.ownFlags,
      // Only .html, so that a slip cannot write over the list.
      out: {
        convert: (text) => (/\.html?$/i.test(text) ? text : undefined),
        remedy: (usage) => usage.givePage,
      },
    },
    load: async () => (await import('./page.ts')).page,
  },
  check: {
    flags: ['json', ...listFlags],
    operand: 'words',
    load: async () => (await import('./check.ts')).check,
  },
  seeded: {
    flags: ['words', 'demo', ...listFlags],
    load: async () => (await import('./course-games.ts')).seeded,
  },
  dictionary: {
    flags: ['words', ...listFlags, 'seed'],
    load: async () => (await import('./course-games.ts')).dictionary,
  },
};

const questions: Readonly<Record<string, Run>> = {
  help: async ({say}, {write}) => write(say.help),
  version: async (_, {write}) => write(`${version}\n`),
};

/** Undefined for a mode of the game. */
export async function lineCommandOf(command: string): Promise<Run | undefined> {
  return questions[command] ?? lineCommands[command]?.load();
}
