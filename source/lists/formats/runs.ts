import {printable} from '../../words/text.ts';
import {ListError} from '../refusal.ts';
import {decodeText} from './decode.ts';

const garbled: RegExp = /[À-ÿ]{5}|[a-z][ƒˆ˜‡†‰‚„³¹¿¤\ufffd][a-z]|[a-z]Ž/;

/**
 * A file as C++ reads it with `>>`: every run of characters between white space, none dropped.
 * The seeded game's words must never change, so it takes old text for Windows-1252 or else refuses it.
 */
export async function runsIn(bytes: Uint8Array, encoding: string | undefined): Promise<string[]> {
  const found = await decodeText(bytes, encoding);
  const {text} = found.isGuessed ? await decodeText(bytes, 'windows-1252') : found;
  const odd = found.isGuessed && garbled.exec(text);
  if (odd) throw new ListError('oldEncoding', printable(odd[0]));
  const runs = text.match(/[^ \t-\r]+/g);
  if (runs === null) throw new ListError('noSeededWords');
  return runs.map((run) => printable(run).normalize());
}
