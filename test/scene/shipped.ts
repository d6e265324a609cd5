import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {openGallery} from '../../source/scene/index.ts';

const folder = new URL('../../art/', import.meta.url);

export function readArt(path: string): string | undefined {
  const file = new URL(path, folder);
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

export const stemsIn = (name: string): string[] =>
  readdirSync(new URL(name, folder)).map((file) => file.replace(/\.\w+$/, ''));

export const gallery = openGallery(readArt);

export const colourless = (lines: string[]): string[] =>
  lines.map((line) => line.replace(/\x1b\[(?:[34]8;5;\d{1,3}|[34]9)m/g, ''));
