import type {ReadOptions} from '../lists/read-list.ts';
import type {Language} from '../messages/languages.ts';
import type {PlayFlags} from '../modes/context.ts';

export const commands = [
  'daily',
  'stats',
  'check',
  'seeded',
  'dictionary',
  'lesson',
  'report',
  'challenge',
  'expedition',
] as const;

export type Command = (typeof commands)[number] | 'play' | 'help' | 'version';

export type ListFlags = Pick<ReadOptions, 'answerColumn' | 'onePerLine' | 'encoding'> & {
  readonly letters?: string;
};

/** What the command line asks for. Whatever it leaves out is undefined. */
export type CommandLine = ListFlags &
  Omit<PlayFlags, 'subject' | 'list'> & {
    readonly command: Command;
    /** The list to play, or to check. */
    readonly words?: string;
    readonly subject?: string;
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
