import {printableLines} from '../words/text.ts';

/** An error that is the user's to mend. Its message names the cause and the remedy. */
export class Failure extends Error {
  constructor(
    readonly status: 1 | 2,
    message: string,
  ) {
    super(message);
  }
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function messageOf(error: unknown): string {
  return printableLines(error instanceof Error ? error.message : String(error));
}

const causes: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EISDIR: 'a folder is in the way',
  ENOTDIR: 'a file is in the way',
  EEXIST: 'a file is in the way',
};

export function causeOf(error: unknown): string {
  return causes[codeOf(error) ?? ''] ?? codeOf(error) ?? messageOf(error);
}
