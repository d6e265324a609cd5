import iconv from 'iconv-lite';
import {ListError} from './error.ts';

type Decoded = {text: string; encoding: string};

const spreadsheet: string = 'is a spreadsheet, not text. Open it and save as CSV.';
const textDocument: string = 'is a word-processor document, not text. Open it and save as plain text (.txt).';
const binary: string = 'is a binary file, not text. Save the list as plain text or CSV.';

/** Refuses a file that belongs to another program, with the way to get the words out of it. */
function refuseKnownFormats(bytes: Uint8Array): void {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (start.startsWith('%PDF-')) throw new ListError('is a PDF, not text. Copy its words into a text file.');
  if (start.startsWith('{\\rtf')) {
    throw new ListError('is rich text (RTF). Save it as plain text (in TextEdit: Format > Make Plain Text).');
  }
  if (!start.startsWith('PK\x03\x04') && !start.startsWith('\xd0\xcf\x11\xe0')) return;
  // Office files are containers, and the names of their parts are stored uncompressed.
  const inside = iconv.decode(bytes, 'latin1');
  if (/xl\/work|opendocument\.spreadsheet|W\0o\0r\0k\0b\0o\0o\0k/.test(inside))
    throw new ListError(spreadsheet);
  if (/word\/document|opendocument\.text|W\0o\0r\0d\0D\0o\0c/.test(inside)) throw new ListError(textDocument);
  if (inside.includes('collection.anki')) {
    throw new ListError('is an Anki package. In Anki, export the deck as "Notes in Plain Text".');
  }
  throw new ListError(
    'is a spreadsheet, document or archive, not text. Open it and save as CSV or plain text.',
  );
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
function refuseBinary(text: string, tolerance: number): void {
  const head = text.slice(0, 8192);
  const controls = head.match(/[\0-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  if (controls > head.length * tolerance || /\0[\0-\x06]/.test(head)) throw new ListError(binary);
}

/** Any bytes pass for Windows-1252, but other old code pages come out as runs of accents or signs inside words. */
function refuseOtherCodePages(text: string): void {
  const odd = /[À-ÿ]{5}|[a-z][ƒˆ˜‡†‰‚„³¹¿¤\ufffd][a-z]|[a-z]Ž/.exec(text);
  if (odd === null) return;
  throw new ListError(
    `is in an old encoding that garbles its letters ("${odd[0]}"). Save it as UTF-8 (in Excel: "CSV UTF-8").`,
  );
}

function decodeLegacy(bytes: Uint8Array): Decoded {
  // Node 20's own decoder takes Windows' curly quotes for control characters.
  const text = iconv.decode(bytes, 'windows-1252');
  refuseBinary(text, 0.02);
  const lenient = new TextDecoder().decode(bytes);
  // Pasting two files together leaves UTF-8 on some lines, and those would be garbled as Windows-1252.
  if (/[\xa0-\u017f\u0386-\u045f\u2013-\u2026]/.test(lenient) || text.startsWith('ï»¿')) {
    const legacyLines = text.replace(/^ï»¿/, '').split('\n');
    const lines = lenient.split('\n').map((line, index) => {
      if (!line.includes('\ufffd')) return line;
      const legacy = legacyLines[index] ?? line;
      refuseOtherCodePages(legacy);
      return /[ÂÃ][^ -~]|â€/.test(legacy) ? line : legacy;
    });
    return {text: lines.join('\n'), encoding: 'UTF-8 mixed with Windows-1252'};
  }
  refuseOtherCodePages(text);
  return {text, encoding: 'Windows-1252'};
}

/** The text of a file, without its byte-order mark. Line ends and control characters are left as they are. */
export function decodeText(bytes: Uint8Array): Decoded {
  refuseKnownFormats(bytes);
  const wide = wideEncodingOf(bytes);
  const text = wide === null ? strictUtf8(bytes) : iconv.decode(bytes, wide);
  if (text === null) return decodeLegacy(bytes);
  refuseBinary(text, 0.3);
  return {text, encoding: wide ?? 'UTF-8'};
}
