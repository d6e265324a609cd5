import type {ReadOptions} from '../lists/read-list.ts';
import type {Language} from '../messages/languages.ts';
import type {PlayFlags} from '../play/context.ts';

export type ListFlags = Pick<ReadOptions, 'answerColumn' | 'onePerLine' | 'encoding'> & {
  readonly letters?: string;
};

/** What the command line asks for. Whatever it leaves out is undefined. A mode's own flags are here too. */
export type CommandLine = ListFlags &
  Omit<PlayFlags, 'subject' | 'list'> & {
    /** `play` if none is named. */
    readonly command: string;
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
