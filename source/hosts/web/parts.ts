import {gunzipSync, gzipSync, strFromU8, strToU8} from 'fflate';

/**
 * What a page holds, each gzipped and in base64: the `first` frame's code, other code in game/ and reader/, the
 * files of art/ and words/, any `lesson`, and the `shell` of its own HTML, so that a page can write another.
 */
export type Parts = Readonly<Record<string, string>>;

export const pack = (text: string): string => btoa(strFromU8(gzipSync(strToU8(text), {mtime: 0}), true));

/** Only newer browsers have `fromBase64`, which is much quicker. */
export const {fromBase64: bytesOf = (text: string): Uint8Array => strToU8(atob(text), true)} = Uint8Array as {
  fromBase64?: (text: string) => Uint8Array;
};

export const unpack = (packed: string): string => strFromU8(gunzipSync(bytesOf(packed)));

/** A lesson reads no list and deals no shipped word. The solver needs its vocabularies for par. */
const neededByLesson = /^(game|art)\/|\/vocabulary\.txt$/;

/** The HTML of the whole game, or of one lesson. */
export function pageOf({first, ...parts}: Parts, lesson?: unknown): string {
  const needed = Object.entries(parts).filter(([path]) => neededByLesson.test(path));
  const held =
    lesson === undefined ? parts : {...Object.fromEntries(needed), lesson: pack(JSON.stringify(lesson))};
  return unpack(parts.shell ?? '')
    .replace('>{first}<', () => `>${first}<`)
    .replace('>{parts}<', () => `>${JSON.stringify(held)}<`);
}
