import {readdirSync} from 'node:fs';
import {openGallery} from '../../source/scene/index.ts';
import {shipped} from '../support/worlds.ts';

const folder = new URL('../../art/', import.meta.url);

export const readArt = shipped.art;

export const stemsIn = (name: string): string[] =>
  readdirSync(new URL(name, folder)).map((file) => file.replace(/\.\w+$/, ''));

export const gallery = openGallery(readArt);

export const colourless = (lines: string[]): string[] =>
  lines.map((line) => line.replace(/\x1b\[(?:[34]8;5;\d{1,3}|[34]9)m/g, ''));
