import type {Messages} from '../messages/messages.ts';
import {printableLines} from '../words/text.ts';

/** An error that the user can put right. Its message names the cause and the remedy. */
export class Failure extends Error {
  constructor(
    readonly status: 1 | 2,
    message: string,
  ) {
    super(message);
  }
}

export function codeOf(error: unknown): string | undefined {
  return (error as {code?: string} | undefined)?.code;
}

/** Whether the error says that there is no file at the path. */
export function isMissing(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR', 'ENOHOME'].includes(codeOf(error) ?? '');
}

export function messageOf(error: unknown): string {
  return printableLines(error instanceof Error ? error.message : String(error));
}

const causes: Record<string, keyof Messages['errors']['causes']> = {
  EACCES: 'denied',
  EPERM: 'denied',
  EROFS: 'readOnly',
  ENOSPC: 'full',
  EDQUOT: 'full',
  EFBIG: 'full',
  EISDIR: 'folderInTheWay',
  ENOTDIR: 'fileInTheWay',
  EEXIST: 'fileInTheWay',
  ESPIPE: 'notAFile',
  ENOHOME: 'noHome',
};

export function causeOf(error: unknown, say: Messages): string {
  const cause = causes[codeOf(error) ?? ''];
  return cause ? say.errors.causes[cause] : (codeOf(error) ?? messageOf(error));
}

/** Turns the system's error into one that can be shown, with `tell` putting its cause into a sentence. */
export function explained<Value>(say: Messages, tell: (cause: string) => string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(1, tell(causeOf(error, say)));
  }
}

/** For work on the data folder that the game can do without. The store warns when that folder cannot be used. */
export function unlessRefused<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Failure || codeOf(error)) return undefined;
    throw error;
  }
}
