import {createHash} from 'node:crypto';
import {readdirSync, readFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {type BuildOptions, build, type Metafile} from 'esbuild';
import {bundle, type Parts, pack} from '../../source/hosts/web/parts.ts';
import {languageTags, loadMessages} from '../../source/messages/languages.ts';
import {noticesOf} from './notices.ts';
import {scriptOf} from './script.ts';
import {pageSwaps} from './stand-ins.ts';
import {swapping} from './swap.ts';

const target = 'es2022';

/**
 * The page compiles a piece only when one of its exports is read. Naming these as entries gives them pieces of their
 * own: the home menu needs little of them, or they are large enough to be worth parting from what calls them.
 */
const apart = {
  folders: ['ui/screens', 'modes/expedition', 'modes/lesson'],
  files: [
    'app/round-view',
    'engine/alphabet',
    'engine/game',
    'engine/review',
    'menus/subjects',
    'play/round',
    'play/secret',
  ],
  packages: [
    'ink-text-input',
    'react-reconciler',
    'ts-fsrs',
    'wrap-ansi',
    'yoga-layout/load',
    './node_modules/cli-truncate/index.js',
    './node_modules/ink/build/output.js',
    './node_modules/ink/build/reconciler.js',
    './node_modules/string-width/index.js',
  ],
};

function entriesIn(root: string): Array<{in: string; out: string}> {
  const inFolders = apart.folders.flatMap((folder) =>
    readdirSync(join(root, 'source', folder)).map((name) => `./source/${folder}/${name}`),
  );
  const others = [...inFolders, ...apart.files.map((file) => `./source/${file}.ts`), ...apart.packages];
  return [
    ...['main', 'worker', 'parts'].map((out) => ({in: `./source/hosts/web/${out}.ts`, out})),
    ...others.map((path, place) => ({in: path, out: `apart-${place}`})),
  ];
}

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** esbuild leaves other characters in patterns, and one of them would make a whole bundle a string of two bytes each. */
const inAscii = (code: string): string =>
  code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Has the page's loader unpack a piece before it is imported. */
const withReadyImports = (code: string): string =>
  code.replace(/\bimport\(("\.\/[^"]+")\)/g, 'require.ready($1).then(() => $&)');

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
    legalComments: 'none',
    logLevel: 'warning',
  } satisfies BuildOptions;
  const [game, frame] = await Promise.all([
    build({
      ...common,
      entryPoints: entriesIn(root),
      format: 'esm',
      splitting: true,
      jsx: 'automatic',
      // Yoga would fetch its WebAssembly from a data URL, which the page's policy forbids.
      define: {'process.env.NODE_ENV': '"production"', 'import.meta.url': '""', fetch: 'undefined'},
      alias: {'node:events': 'events'},
      plugins: [swapping(pageSwaps)],
    }),
    build({...common, entryPoints: [join(web, 'loader.ts'), join(web, 'style.css')], minify}),
  ]);

  const [loading = '', style = ''] = frame.outputFiles.map(({text}) => text);
  const inStart = reached(
    game.metafile,
    /\/(web\/main|web\/screen|stand-ins\/run)\.ts$/,
    (kind) => kind !== 'dynamic-import',
  );
  const inMessages = reached(game.metafile, /messages\/\w+\/index\.ts$/, () => true);
  const inGame = reached(game.metafile, /web\/main\.ts$/, (_, entry) => !entry.endsWith('web/reading.ts'));
  const inLoader = reached(game.metafile, /web\/parts\.ts$/, () => true);
  const inWorker = reached(game.metafile, /web\/worker\.ts$/, () => true);
  const inUse = reached(game.metafile, /web\/(main|worker|parts)\.ts$/, () => true);
  const pieces = await Promise.all(
    game.outputFiles
      .filter(({path}) => inUse.has(basename(path)))
      .map(async ({path, text}) => {
        const [name, code] = [basename(path), await scriptOf(withReadyImports(text), {target, minify})];
        // The brackets have the function compiled at once, which saves reading it twice.
        return {name, script: `pieces["./${name}"]=(function(module,require){${inAscii(code)}});`};
      }),
  );
  const unpacking = pieces.filter(({name}) => inLoader.has(name)).map(({script}) => script);
  const loader = ['self.pieces={};', ...unpacking, loading].join('\n');
  const others = pieces.filter(({name}) => !inLoader.has(name));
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
  const code = others
    .filter(({name}) => inStart.has(name))
    .map(({name, script}) => [`game/${name}`, script] as const);
  const folderOf = (name: string): string =>
    inStart.has(name) || !inGame.has(name) ? 'reader' : inMessages.has(name) ? 'messages' : 'game';
  // A worker has no bundle, so what it shares with the start is there twice.
  const parts = others
    .filter(({name}) => !inStart.has(name) || inWorker.has(name))
    .map(({name, script}) => [`${folderOf(name)}/${name}`, pack(script)]);
  return {shell: pack(shell), code: bundle(code), ...Object.fromEntries(parts)};
}
