import type {Messages} from '../messages/messages.ts';
import {isDate} from '../words/daily.ts';
import type {PlayFlags} from './context.ts';
import type {Next} from './step.ts';

/** Reads a flag's value. `convert` gives undefined for a value that will not do, and `remedy` says what would. */
export type Reader<Value = unknown> = {
  readonly convert: (text: string) => Value | undefined;
  readonly remedy: (usage: Messages['usage']) => string;
};

export function wholeNumber(least: number, most: number, remedy: Reader['remedy']): Reader<number> {
  return {
    convert: (text) => (/^[+-]?\d+$/.test(text) && +text >= least && +text <= most ? +text : undefined),
    remedy,
  };
}

export const count: Reader<number> = wholeNumber(1, Infinity, (usage) => usage.giveCount);

export const realDate: Reader<string> = {
  convert: (text) => (isDate(text) ? text : undefined),
  remedy: (usage) => usage.giveDate,
};

/** These say how to read a list. */
export const listFlags = [
  'answerColumn',
  'clueColumn',
  'separator',
  'skipRows',
  'clueBelow',
  'onePerLine',
  'encoding',
  'letters',
] as const;

/** These choose the words. */
export const wordFlags = ['subject', 'words', 'learn', 'from', ...listFlags] as const;

/** These choose the words and the rules. Any mode may take them. */
export const playFlags = [...wordFlags, 'difficulty', 'lives', 'hints', 'seed'] as const;

/** What may follow a command's name. Flags are named as in the code, so `inOrder` is typed as `--in-order`. */
export type Grammar = {
  readonly flags?: ReadonlyArray<(typeof playFlags)[number]>;
  /** Flags of its own. A switch takes no value. */
  readonly ownFlags?: Readonly<Record<string, Reader | 'switch'>>;
  /** The flag that bare words fill. `words` takes one file, and any other takes them all, as an array. */
  readonly operand?: string;
};

/** How `word-kraken ID` starts a mode. The values of its flags and operand are in the context's `flags`. */
export type Command = Grammar & {
  /** Why it cannot start with these flags, if it cannot. The game then exits with status 2. */
  readonly refusal?: (flags: PlayFlags, say: Messages) => string | undefined;
  readonly start: Next;
};
