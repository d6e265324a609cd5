import type {Contents} from '../blocks.ts';
import {ListError} from '../refusal.ts';

type Decoded = NonNullable<Contents['decoded']>;

// Without a list of those that people use, Russian in capitals is taken for KOI8-R.
const detectEncodings: string[] =
  'utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 windows-1250 windows-1251 windows-1252 windows-1253 windows-1254 iso-8859-9 mac-roman'.split(
    ' ',
  );

/** Nearly every list is plain UTF-8, and is spared the time that the libraries take to load. */
function plainUtf8(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder().decode(bytes);
  return /[\0\ufffd]/.test(text) ? undefined : text;
}

/** The text of a file, without its byte-order mark. Line ends and control characters are left as they are. */
export async function decodeText(bytes: Uint8Array, named?: string): Promise<Decoded> {
  const plain = named === undefined ? plainUtf8(bytes) : undefined;
  if (plain !== undefined) return {text: plain, encoding: 'UTF-8'};
  const {default: iconv} = await import('iconv-lite');
  const found = named ?? (await import('jschardet')).detect(bytes, {detectEncodings}).encoding;
  if (found === null) throw new ListError('binary');
  const encoding = found.replace(/-sig$/i, '');
  if (!iconv.encodingExists(encoding) || /^(?:base64|hex|_|\d?$)/i.test(encoding))
    throw new ListError('unknownEncoding', found);
  return {
    text: iconv.decode(bytes, encoding),
    encoding,
    isGuessed: named === undefined && !/^utf/i.test(encoding),
  };
}

/** The seeded game's words must never change, so it takes old text for Windows-1252 or else refuses it. */
export async function westernText(bytes: Uint8Array, {text, isGuessed}: Decoded): Promise<string> {
  const western = isGuessed ? (await decodeText(bytes, 'windows-1252')).text : text;
  const odd = isGuessed && /[À-ÿ]{5}|[a-z][ƒˆ˜‡†‰‚„³¹¿¤\ufffd][a-z]|[a-z]Ž/.exec(western);
  if (odd) throw new ListError('oldEncoding', odd[0]);
  return western;
}
