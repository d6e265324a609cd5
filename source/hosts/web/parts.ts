import {gunzipSync, gzipSync, strFromU8, strToU8} from 'fflate';
import {bytesOf} from './base64.ts';

/**
 * What a page holds. The home menu's `code` is a plain script. The rest is gzipped and in base64: other code in
 * early/, game/ and reader/, the `worker`'s loader, the `cover`'s art as JSON, the other files of art/ and words/,
 * any `lesson`, and the `shell` of its HTML, so that it can write a page.
 */
export type Parts = Readonly<Record<string, string>>;

export const pack = (text: string): string => btoa(strFromU8(gzipSync(strToU8(text), {mtime: 0}), true));

export const unpack = (packed: string): string => strFromU8(gunzipSync(bytesOf(packed)));

/** A lesson reads no list and deals no shipped word. The solver needs its vocabularies for par. */
const neededByLesson = /^(game|art)\/|\/vocabulary\.txt$/;

const neededAtOnce = /^cover$|^early\//;

/** The HTML of the whole game, or of one lesson. */
export function pageOf({code = '', ...parts}: Parts, lesson?: unknown): string {
  const all = Object.entries(parts);
  const late = all.filter(
    ([path]) => !neededAtOnce.test(path) && (lesson === undefined || neededByLesson.test(path)),
  );
  if (lesson !== undefined) late.push(['lesson', pack(JSON.stringify(lesson))]);
  // The game starts on the early parts, and the names of the others, while the browser is still reading the file.
  const early = [...all.filter(([path]) => neededAtOnce.test(path)), ...late.map(([path]) => [path, ''])];
  return unpack(parts.shell ?? '').replace(/(?<=>)\{(early|code|late)\}(?=<)/g, (_, slot) =>
    slot === 'code' ? code : JSON.stringify(Object.fromEntries(slot === 'early' ? early : late)),
  );
}
