import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {bundle, pack, pageOf} from '../web/parts.ts';

/** Only the course games use the first two, and the page's own notices hold the last. */
const leftOut = /\/(course\.tsv|words07\.txt|notices\.txt)$/;

/** The build leaves the page's code in dist/page.json. The pictures and words join it here, as they are today. */
export function pageIn(root: string, lesson?: unknown): string {
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');
  const filesIn = (folder: string): Array<[path: string, text: string]> =>
    readdirSync(join(root, folder), {recursive: true, encoding: 'utf8'})
      .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
      .filter((path) => /\.(txt|tsv)$/.test(path) && !leftOut.test(path))
      .sort()
      .map((path) => [path, read(path)]);
  const words = Object.fromEntries(filesIn('words').map(([path, text]) => [path, pack(text)]));
  return pageOf({...JSON.parse(read('dist/page.json')), art: bundle(filesIn('art')), ...words}, lesson);
}
