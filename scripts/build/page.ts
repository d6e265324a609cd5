import {createHash} from 'node:crypto';
import {readFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {type BuildOptions, build, type Metafile} from 'esbuild';
import {type Parts, pack} from '../../source/hosts/web/parts.ts';
import {languageTags, loadMessages} from '../../source/messages/languages.ts';
import {noticesOf} from './notices.ts';
import {scriptOf, supported} from './script.ts';
import {pageSwaps} from './stand-ins.ts';
import {swapping} from './swap.ts';

const target = 'es2022';

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

const hashOf = (script: string): string => `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

/** The names of the pieces that can be reached from the entries that match `start`, by the imports that pass `follows`. */
function reached(
  {outputs}: Metafile,
  start: RegExp,
  follows: (kind: string, entry: string) => boolean,
): Set<string> {
  const found = new Set(Object.keys(outputs).filter((path) => start.test(outputs[path]?.entryPoint ?? '')));
  for (const from of found)
    for (const {path, kind} of outputs[from]?.imports ?? [])
      if (follows(kind, outputs[path]?.entryPoint ?? '')) found.add(path);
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
    supported,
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
  const inFirstFrame = reached(
    game.metafile,
    /\/(web\/main|web\/screen|stand-ins\/run)\.ts$/,
    (kind) => kind !== 'dynamic-import',
  );
  const inGame = reached(game.metafile, /web\/main\.ts$/, (_, entry) => !entry.endsWith('web/reading.ts'));
  const inWorker = reached(game.metafile, /web\/worker\.ts$/, () => true);
  const pieces = await Promise.all(
    game.outputFiles.map(async ({path, text}) => {
      const [name, code] = [basename(path), await scriptOf(text, target, minify)];
      // The brackets have the function compiled at once, which saves reading it twice.
      return {name, script: `pieces["./${name}"]=(function(module,require){${code}});`};
    }),
  );
  // With this comment, Chromium compiles the whole script on another thread while it reads the rest of the page.
  const first = [
    '//# allFunctionsCalledOnLoad',
    ...pieces.filter(({name}) => inFirstFrame.has(name)).map(({script}) => script),
  ];
  const others = pieces.filter(({name}) => !inFirstFrame.has(name) || inWorker.has(name));
  const faults = await Promise.all(
    languageTags.map(
      async (tag) => `<p lang="${tag}">${escaped((await loadMessages(tag)).page.cannotRun)}</p>`,
    ),
  );
  const fillings: Record<string, string> = {
    hashes: [loader, ...others.map(({script}) => script)].map(hashOf).join(' '),
    faults: faults.join(''),
    notices: escaped(noticesOf(root, game.metafile)),
    style,
    loader,
  };
  const shell = readFileSync(join(web, 'shell.template'), 'utf8').replace(
    /\{(\w+)\}/g,
    (slot, name: string) => fillings[name] ?? slot,
  );
  const parts = others.map(({name, script}) => [
    `${inGame.has(name) && !inFirstFrame.has(name) ? 'game' : 'reader'}/${name}`,
    pack(script),
  ]);
  return {shell: pack(shell), first: pack(first.join('\n')), ...Object.fromEntries(parts)};
}
