import type {ListMessages} from '../../messages/en/lists.ts';
import {ListError} from '../error.ts';

const startOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 8));

export function isZip(bytes: Uint8Array): boolean {
  return startOf(bytes).startsWith('PK\x03\x04');
}

/** Refuses a file that belongs to another program, with the way to get the words out of it. */
export function refuseOtherFormats(bytes: Uint8Array, {refuse}: ListMessages): void {
  const start = startOf(bytes);
  if (start.startsWith('%PDF-')) throw new ListError(refuse.pdf);
  if (start.startsWith('{\\rtf')) throw new ListError(refuse.rtf);
  if (isZip(bytes)) throw new ListError(refuse.archive);
  if (!start.startsWith('\xd0\xcf\x11\xe0')) return;
  // Office's older container names its parts in UTF-16. A new file with a password is wrapped in one too.
  const inside = new TextDecoder('utf-16le').decode(bytes);
  if (inside.includes('EncryptedPackage')) throw new ListError(refuse.password);
  if (inside.includes('WordDocument')) throw new ListError(refuse.oldDocument);
  throw new ListError(inside.includes('Workbook') ? refuse.oldSpreadsheet : refuse.archive);
}
