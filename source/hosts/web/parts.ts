import {gunzipSync, gzipSync, strFromU8, strToU8} from 'fflate';

/**
 * What a page holds, by path, each gzipped and in base64: its code in game/ and reader/, the files of art/
 * and words/, any lesson, and its own HTML, so that a page can write another.
 */
export type Parts = Readonly<Record<string, string>>;

export const pack = (text: string): string => btoa(strFromU8(gzipSync(strToU8(text), {mtime: 0}), true));

/** Only newer browsers have this, which is much quicker. */
const {fromBase64 = (text: string) => strToU8(atob(text), true)} = Uint8Array as {
  fromBase64?: (text: string) => Uint8Array;
};

export const unpack = (packed: string): string => strFromU8(gunzipSync(fromBase64(packed)));

/** A lesson reads no list and deals no shipped word. The solver needs its vocabularies for par. */
const neededByLesson = /^(game|art)\/|\/vocabulary\.txt$/;

/** The HTML of the whole game, or of one lesson. */
export function pageOf(parts: Parts, lesson?: unknown): string {
  const all = Object.entries(parts);
  const held: typeof all =
    lesson === undefined
      ? all
      : [...all.filter(([path]) => neededByLesson.test(path)), ['lesson', pack(JSON.stringify(lesson))]];
  const isLate = ([path]: [string, string]): boolean => /^(reader|shell)/.test(path);
  const json = (late: boolean): string =>
    JSON.stringify(Object.fromEntries(held.filter((part) => isLate(part) === late)));
  return unpack(parts.shell ?? '').replace(/>\{(early|late)\}</g, (_, when) => `>${json(when === 'late')}<`);
}

/** Adds the parts that follow the page's script. They are there so that the first frame need not wait for them. */
export async function withLate(early: Parts): Promise<Parts> {
  if (document.readyState === 'loading')
    await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  const late = document.getElementById('late');
  late?.remove();
  return Object.assign(early, JSON.parse(late?.textContent ?? '{}'));
}
