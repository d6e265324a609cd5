import {ListError} from '../refusal.ts';

const startOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 8));

export function isZip(bytes: Uint8Array): boolean {
  return startOf(bytes).startsWith('PK\x03\x04');
}

/** Refuses a file that belongs to another program, with the way to get the words out of it. */
export function refuseOtherFormats(bytes: Uint8Array): void {
  const start = startOf(bytes);
  if (start.startsWith('%PDF-')) throw new ListError('pdf');
  if (start.startsWith('{\\rtf')) throw new ListError('rtf');
  if (isZip(bytes)) throw new ListError('archive');
  if (!start.startsWith('\xd0\xcf\x11\xe0')) return;
  // Office's older container names its parts in UTF-16. A new file with a password is wrapped in one too.
  const inside = new TextDecoder('utf-16le').decode(bytes);
  if (inside.includes('EncryptedPackage')) throw new ListError('password');
  if (inside.includes('WordDocument')) throw new ListError('oldDocument');
  throw new ListError(inside.includes('Workbook') ? 'oldSpreadsheet' : 'archive');
}

// Two keys that each have the same key nested below them, or two items that start with the same key.
const yaml: RegExp =
  /^%YAML|^\S.{0,80}:\n +(?:- )?([a-z_]+): [\s\S]*?^\S.{0,80}:\n +(?:- )?\1: |^ *- ([a-z_]+): .*\n +[a-z_]+:[\s\S]*?^ *- \2: /m;
const code: RegExp =
  /^(?:(?:export|const|let|var) [^=\n]{1,60}|[\w.]{1,40} ?)= ?[[({]\s*['"[{]|^export default [[{]|^\[\s*'[^'\n]*',/m;

/** The same for text that is no list. */
export function refuseOtherText(start: string, extension: string): void {
  if (/^<(?:\?xml|!doctype|html|table|\w+>\s*<)/i.test(start)) throw new ListError('webPage');
  if (/^ya?ml$/.test(extension) || yaml.test(start)) throw new ListError('yaml');
  if (code.test(start)) throw new ListError('code');
}
