import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {pack, pageOf} from '../web/parts.ts';

/** Only the course games use the first two, and the page's own notices hold the last. */
const leftOut = /\/(course\.tsv|words07\.txt|notices\.txt)$/;

/** What the home menu can draw: the title's fonts, the cover's layouts, and all that those name in turn. */
function coverIn(art: ReadonlyMap<string, string>): Set<string> {
  const paths = new Set([...art.keys()].filter((path) => /^art\/(fonts\/|palette|scenes\/cover)/.test(path)));
  for (const path of paths)
    for (const [, verb, name] of art.get(path)?.matchAll(/^ *(include|draw) +([\w-]+)/gm) ?? [])
      paths.add(`art/${verb === 'draw' ? 'sprites' : 'scenery'}/${name}.txt`);
  return paths;
}

/** The build leaves the page's code in dist/page.json. The pictures and words join it here, as they are today. */
export function pageIn(root: string, lesson?: unknown): string {
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');
  const textsIn = (folder: string): Array<[path: string, text: string]> =>
    readdirSync(join(root, folder), {recursive: true, encoding: 'utf8'})
      .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
      .filter((path) => /\.(txt|tsv)$/.test(path) && !leftOut.test(path))
      .sort()
      .map((path) => [path, read(path)]);
  const files = [...textsIn('art'), ...textsIn('words')];
  const inCover = coverIn(new Map(files));
  const cover = pack(JSON.stringify(files.filter(([path]) => inCover.has(path))));
  const others = files.filter(([path]) => !inCover.has(path)).map(([path, text]) => [path, pack(text)]);
  return pageOf({...JSON.parse(read('dist/page.json')), cover, ...Object.fromEntries(others)}, lesson);
}
