import {createHash} from 'node:crypto';
import {readFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {type BuildOptions, build, type Metafile} from 'esbuild';
import {type Parts, pack} from '../../source/hosts/web/parts.ts';
import {languageTags, loadMessages} from '../../source/messages/languages.ts';
import {noticesOf} from './notices.ts';
import {scriptOf} from './script.ts';
import {pageSwaps} from './stand-ins.ts';
import {swapping} from './swap.ts';

const target = 'es2022';

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

const hashOf = (script: string): string => `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

/** The pieces that the game can load without reading a list. */
function gamePieces({outputs}: Metafile): Set<string> {
  const found = new Set(Object.keys(outputs).filter((path) => basename(path) === 'main.js'));
  for (const path of found)
    for (const next of outputs[path]?.imports ?? [])
      if (!outputs[next.path]?.entryPoint?.endsWith('web/reading.ts')) found.add(next.path);
  return new Set([...found].map((path) => basename(path)));
}

/** The page's code and its HTML. The pictures and words join them when a page is written. */
export async function buildPage(root: string, minify: boolean): Promise<Parts> {
  const web = join(root, 'source/hosts/web');
  const common = {
    absWorkingDir: root,
    bundle: true,
    write: false,
    metafile: true,
    outdir: 'page',
    target,
    legalComments: 'none',
    logLevel: 'warning',
  } satisfies BuildOptions;
  const [game, frame] = await Promise.all([
    build({
      ...common,
      entryPoints: [join(web, 'main.ts'), join(web, 'worker.ts')],
      format: 'esm',
      splitting: true,
      jsx: 'automatic',
      // Yoga would fetch its WebAssembly from a data URL, which the page's policy forbids.
      define: {'process.env.NODE_ENV': '"production"', 'import.meta': '{}', fetch: 'undefined'},
      alias: {'node:events': 'events'},
      plugins: [swapping(pageSwaps)],
    }),
    build({...common, entryPoints: [join(web, 'loader.ts'), join(web, 'style.css')], minify}),
  ]);

  const [loader = '', style = ''] = frame.outputFiles.map(({text}) => text);
  const inGame = gamePieces(game.metafile);
  const pieces = await Promise.all(
    game.outputFiles.map(async ({path, text}) => ({
      path: `${inGame.has(basename(path)) ? 'game' : 'reader'}/${basename(path)}`,
      // The brackets have the function compiled at once, which saves reading it twice.
      script: `self.piece=(function(module,require){${await scriptOf(text, target, minify)}})`,
    })),
  );
  const faults = await Promise.all(
    languageTags.map(
      async (tag) => `<p lang="${tag}">${escaped((await loadMessages(tag)).page.cannotRun)}</p>`,
    ),
  );
  const fillings: Record<string, string> = {
    hashes: [loader, ...pieces.map(({script}) => script)].map(hashOf).join(' '),
    faults: faults.join(''),
    notices: escaped(noticesOf(root, game.metafile)),
    style,
    loader,
  };
  const shell = readFileSync(join(web, 'shell.html'), 'utf8').replace(
    /\{(\w+)\}/g,
    (slot, name: string) => fillings[name] ?? slot,
  );
  return {shell: pack(shell), ...Object.fromEntries(pieces.map(({path, script}) => [path, pack(script)]))};
}
