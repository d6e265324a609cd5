import {printableLines} from '../words/text.ts';

/** A file that cannot be played. The message gives the cause and the remedy; the caller adds the file's name. */
export class ListError extends Error {
  constructor(message: string) {
    super(printableLines(message));
    this.name = 'ListError';
  }
}
