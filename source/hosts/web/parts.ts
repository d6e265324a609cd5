import {deflateSync, inflateSync, strFromU8, strToU8} from 'fflate';

/**
 * What a page holds, by path, each deflated and in base64: its code in game/ and reader/, the files of art/
 * and words/, any lesson, and its own HTML, so that a page can write another.
 */
export type Parts = Readonly<Record<string, string>>;

export const pack = (text: string): string => btoa(strFromU8(deflateSync(strToU8(text)), true));

export const unpack = (packed: string): string => strFromU8(inflateSync(strToU8(atob(packed), true)));

/** A lesson reads no list and deals no shipped word. The solver needs its vocabularies for par. */
const neededByLesson = /^(game|art)\/|\/vocabulary\.txt$/;

/** The HTML of the whole game, or of one lesson. */
export function pageOf(parts: Parts, lesson?: unknown): string {
  const needed = Object.entries(parts).filter(([path]) => neededByLesson.test(path));
  const held =
    lesson === undefined ? parts : {...Object.fromEntries(needed), lesson: pack(JSON.stringify(lesson))};
  return unpack(parts.shell ?? '').replace('>{parts}<', () => `>${JSON.stringify(held)}<`);
}
