import type {Contents} from '../blocks.ts';
import {ListError} from '../refusal.ts';

type Decoded = NonNullable<Contents['decoded']>;

// Without a list of those that people use, Russian in capitals is taken for KOI8-R.
const detectEncodings: string[] = `utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 windows-1250 windows-1251
  windows-1252 windows-1253 windows-1254 iso-8859-9 mac-roman`.split(/\s+/);
// Control characters close together are UTF-16, or no text at all. A stray one is cleaned away later.
const binary: RegExp = /[\0-\x06].?[\0-\x06]/s;

/** The text of a file, without its byte-order mark. Line ends and stray control characters are left as they are. */
export async function decodeText(bytes: Uint8Array, named?: string): Promise<Decoded> {
  // Nearly every list is plain UTF-8, and is spared the time that the libraries take to load.
  const plain = new TextDecoder().decode(bytes);
  if (!named && !binary.test(plain) && !plain.includes('\ufffd')) return {text: plain, encoding: 'UTF-8'};
  const {default: iconv} = await import('iconv-lite');
  const found = named ?? (await import('jschardet')).detect(bytes, {detectEncodings}).encoding;
  const encoding = found?.replace(/-sig/i, '');
  if (named && (!iconv.encodingExists(named) || !/^(?!base64|hex)[a-z\d][\w :.-]{1,30}$/i.test(named)))
    throw new ListError('unknownEncoding', named);
  const text = encoding ? iconv.decode(bytes, encoding) : '';
  // Any bytes make some UTF-16, but not with a letter or a line end that a list would have.
  const isNoise = /^utf.?16/i.test(`${encoding}`) && /^[^\n -~]+$/.test(text) && (bytes[0] ?? 0) < 0xfe;
  if (!encoding || binary.test(text) || isNoise) throw new ListError('binary');
  return {text, encoding, isGuessed: !named && !/^utf/i.test(encoding)};
}

/** The seeded game's words must never change, so it takes old text for Windows-1252 or else refuses it. */
export async function westernText(bytes: Uint8Array, {text, isGuessed}: Decoded): Promise<string> {
  const western = isGuessed ? (await decodeText(bytes, 'windows-1252')).text : text;
  const odd = isGuessed && /[À-ÿ]{5}|[a-z][ƒˆ˜‡†‰‚„³¹¿¤\ufffd][a-z]|[a-z]Ž/.exec(western);
  if (odd) throw new ListError('oldEncoding', odd[0]);
  return western;
}
