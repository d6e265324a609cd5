import {readdirSync} from 'node:fs';
import {root} from '../../scripts/lib/pty.ts';
import {shippedIn} from '../../source/hosts/node/files.ts';
import {drawScene, openGallery, type Shot} from '../../source/scene/index.ts';

const folder = new URL('../../art/', import.meta.url);

const files = shippedIn(root);
export const readArt = (path: string) => files.text(`art/${path}`);

export const stemsIn = (name: string): string[] =>
  readdirSync(new URL(name, folder)).map((file) => file.replace(/\.\w+$/, ''));

export const gallery = openGallery(readArt);

export const colourless = (lines: string[]): string[] =>
  lines.map((line) => line.replace(/\x1b\[(?:[34]8;5;\d{1,3}|[34]9)m/g, ''));

/** The art without its large set, so that the full layouts can be tried in a roomy picture too. */
const ordinaryGallery = openGallery((path) => (/^scenes.*-large/.test(path) ? undefined : readArt(path)));

/** A picture as one run of characters. It is still unless the shot gives a time. */
export const plainPicture = (shot: Partial<Shot>, art = ordinaryGallery): string =>
  colourless(drawScene(art, {scene: 'voyage', width: 80, height: 13, time: Infinity, ...shot})).join('');

export const upTo = (count: number): number[] => [...Array(count).keys()];

export function cellsChanged(one: string, other: string): number {
  let count = 0;
  for (let cell = 0; cell < one.length; cell++) if (one[cell] !== other[cell]) count++;
  return count;
}

/** `plainly` is how many cells two pictures must differ by, and `stops` is how many of the ship's places to try. */
export const sizes = [
  {width: 80, height: 13, plainly: 20, stops: 36},
  {width: 78, height: 10, plainly: 20, stops: 34},
  {width: 119, height: 20, plainly: 20, stops: 15},
  {width: 85, height: 25, plainly: 20, stops: 8},
  {width: 70, height: 13, plainly: 12, stops: 17},
  {width: 40, height: 11, plainly: 12, stops: 21},
  {width: 40, height: 20, plainly: 12, stops: 7},
  {width: 60, height: 9, plainly: 12, stops: 25},
  {width: 56, height: 7, plainly: 12, stops: 21},
  {width: 40, height: 4, plainly: 8, stops: 20},
];
