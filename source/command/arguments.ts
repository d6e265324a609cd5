import meow from 'meow';
import {name, version} from '../../package.json';
import type {Grammar} from '../play/command.ts';
import {messageOf} from '../storage/failure.ts';
import {sharedFlags} from './shared-flags.ts';

export type Arguments = {
  /** The words that are neither flags nor their values. */
  readonly input: readonly string[];
  readonly flags: Readonly<Record<string, unknown>>;
  readonly problem?: string;
};

/** Splits the arguments without judging them. It must know the flags, because a switch takes no word after it. */
export function splitArguments(argv: readonly string[], ownFlags: Grammar['ownFlags'] = {}): Arguments {
  const types = Object.entries({...sharedFlags, ...ownFlags}).map(
    ([flag, reader]) => [flag, {type: reader === 'switch' ? 'boolean' : 'string'}] as const,
  );
  const flags = {
    ...Object.fromEntries(types),
    help: {type: 'boolean', shortFlag: 'h'},
    version: {type: 'boolean', shortFlag: 'v'},
  } as const;
  try {
    const settings = {autoHelp: false, autoVersion: false, booleanDefault: undefined};
    const split = meow({importMeta: import.meta, pkg: {name, version}, argv, flags, ...settings});
    return {input: split.input, flags: split.flags};
  } catch (error) {
    return {input: [], flags: {}, problem: messageOf(error)};
  }
}
