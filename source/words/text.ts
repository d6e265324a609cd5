// Strings such as a window title, then cursor and colour codes, then the short forms.
// No part can cross a line end or another escape, which keeps the search linear.
const escapeSequence: RegExp =
  /(?:\x1b[\]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\n\r\x90-\x9f]*(?:\x07|\x1b\\|\x9c)|(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b[ -/]*[0-~]/g;
const spacing: RegExp = /[\t-\r\x85\u2028\u2029]/g;
const invisible: RegExp = /[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;
// Most text has only single spaces, whole letters and common punctuation, and needs no work.
const untidy: RegExp = /[^ -~\xa1-\xac\xae-\u02ff\u0388-\u03ce\u0400-\u045f\u2010-\u2027]| {2}/;

export function withoutEscapes(text: string): string {
  return text.replace(escapeSequence, '');
}

/** Text that can only be shown: nothing in it moves the cursor, recolours or reorders a terminal. */
export function printable(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return withoutEscapes(text).replace(spacing, ' ').replace(invisible, '');
}

/** The same for a message, which keeps its line ends. */
export function printableLines(text: string): string {
  return text.split('\n').map(printable).join('\n');
}

/** Printable text with single spaces, and with each accent joined to its letter. */
export function tidy(text: string): string {
  if (!untidy.test(text)) return text.trim();
  return printable(text)
    .replace(/\s+/g, ' ')
    .replace(/(?<=\p{M}{4})\p{M}/gu, '')
    .trim()
    .normalize('NFC');
}

/** Cuts tidy text down to a length, showing that it was cut. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${printable(text.slice(0, length - 1)).trimEnd()}…`;
}

/** Text without its case and accents, for comparing. */
export function fold(text: string): string {
  const small = text.toLowerCase();
  return /[^ -~]/.test(small) ? small.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ς', 'σ') : small;
}
