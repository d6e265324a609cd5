import iconv from 'iconv-lite';
import type {ListMessages} from '../../messages/en/lists.ts';
import {ListError} from '../error.ts';
import {type CodePage, codePageOf} from './code-pages.ts';

export type Decoded = {readonly text: string; readonly encoding: string; readonly sure: boolean};

export function isEncoding(name: string): boolean {
  return iconv.encodingExists(name) && !/^(?:base64|hex|_|\d?$)/i.test(name);
}

/** UTF-16 shows by its mark or, in the alphabets that can be played, by every other byte being tiny. */
function wideEncodingOf(bytes: Uint8Array): string | null {
  const [first, second, third, fourth] = bytes;
  if (first === 0xff && second === 0xfe) return third === 0 && fourth === 0 ? 'UTF-32LE' : 'UTF-16LE';
  if (first === 0xfe && second === 0xff) return 'UTF-16BE';
  const head = bytes.subarray(0, 4096);
  const tiny = (parity: number): number =>
    head.filter((byte, index) => index % 2 === parity && byte <= 4).length / (head.length / 2);
  if (tiny(1) > 0.6 && tiny(0) < 0.2) return 'UTF-16LE';
  return tiny(0) > 0.6 && tiny(1) < 0.2 ? 'UTF-16BE' : null;
}

function strictUtf8(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder('utf-8', {fatal: true}).decode(bytes);
  } catch {
    return null;
  }
}

/** A stray control character is cleaned away later; many of them, or one in doubtful text, mean a binary file. */
function refuseBinary(text: string, tolerance: number, say: ListMessages): void {
  const head = text.slice(0, 8192);
  const controls = head.match(/[\0-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  if (controls > head.length * tolerance || /\0[\0-\x06]/.test(head)) throw new ListError(say.refuse.binary);
}

function decodeLegacy(
  bytes: Uint8Array,
  say: ListMessages,
  choose: (bytes: Uint8Array) => CodePage,
): Decoded {
  // Node 20's own decoder takes Windows' curly quotes for control characters.
  const raw = iconv.decode(bytes, 'latin1');
  refuseBinary(raw, 0.02, say);
  const lenient = new TextDecoder().decode(bytes);
  // Pasting two files together leaves UTF-8 on some lines. Cyrillic and Greek can pass for it by chance.
  const isMixed = /[\xa0-\u017f\u0386-\u045f\u2013-\u2026]/.test(lenient) || raw.startsWith('ï»¿');
  if (!isMixed || (choose === codePageOf && /125[13]/.test(codePageOf(bytes).name))) {
    const {name, sure} = choose(bytes);
    return {text: iconv.decode(bytes, name), encoding: name, sure};
  }
  const lines = lenient.split('\n');
  const rawLines = raw.replace(/^ï»¿/, '').split('\n');
  const isLegacy = (index: number): boolean => lines[index]?.includes('\ufffd') === true;
  const {name, sure} = choose(
    iconv.encode(rawLines.filter((_, index) => isLegacy(index)).join('\n'), 'latin1'),
  );
  const mended = lines.map((line, index) => {
    const legacy = isLegacy(index) ? iconv.decode(iconv.encode(rawLines[index] ?? '', 'latin1'), name) : line;
    return /[ÂÃ][^ -~]|â€/.test(legacy) ? line : legacy;
  });
  return {text: mended.join('\n'), encoding: say.note.mixedEncoding(name), sure};
}

/**
 * The text of a file, without its byte-order mark. Line ends and control characters are left as they are.
 * `choose` names the code page of text that is not Unicode.
 */
export function decodeText(
  bytes: Uint8Array,
  say: ListMessages,
  encoding?: string,
  choose: (bytes: Uint8Array) => CodePage = codePageOf,
): Decoded {
  const named = encoding ?? wideEncodingOf(bytes);
  const text = named === null ? strictUtf8(bytes) : iconv.decode(bytes, named);
  if (text === null) return decodeLegacy(bytes, say, choose);
  refuseBinary(text, 0.3, say);
  return {text, encoding: named ?? 'UTF-8', sure: true};
}

/** The seeded game's words must never change, so it takes old text for Windows-1252 or else refuses it. */
export function decodeWestern(bytes: Uint8Array, say: ListMessages, encoding?: string): string {
  return decodeText(bytes, say, encoding, (legacy) => {
    const odd = /[À-ÿ]{5}|[a-z][ƒˆ˜‡†‰‚„³¹¿¤\ufffd][a-z]|[a-z]Ž/.exec(iconv.decode(legacy, 'windows-1252'));
    if (odd !== null) throw new ListError(say.refuse.oldEncoding(odd[0]));
    return {name: 'Windows-1252', sure: true};
  }).text;
}
