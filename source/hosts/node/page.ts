import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {pack, pageOf} from '../web/parts.ts';

/** Only the course games use the first two, and the page's own notices hold the last. */
const leftOut = /\/(course\.tsv|words07\.txt|notices\.txt)$/;

/** The build leaves the page's code in dist/page.json. The pictures and words join it here, as they are today. */
export function pageIn(root: string, lesson?: unknown): string {
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');
  const parts: Record<string, string> = JSON.parse(read('dist/page.json'));
  for (const folder of ['art', 'words'])
    for (const name of readdirSync(join(root, folder), {recursive: true, encoding: 'utf8'}).sort()) {
      const path = `${folder}/${name.replaceAll('\\', '/')}`;
      if (/\.(txt|tsv)$/.test(path) && !leftOut.test(path)) parts[path] = pack(read(path));
    }
  return pageOf(parts, lesson);
}
