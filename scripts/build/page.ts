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

/**
 * What the home menu does without. As entries, these get pieces of their own, which stay packed until they are used.
 * A wrong name here costs only time.
 */
const notAtHome: readonly RegExp[] = [
  /^source\/ui\/screens\/(?!intro)/,
  /^source\/modes\/(expedition|lesson)\/(?!index|flags|teams|code)/,
  /^source\/engine\/(alphabet|game|review|solver|view|vocabulary|whole-answer)\.ts$/,
  /^source\/play\/(keeping|narration|par|recording|review|round|secret)\.ts$/,
  /^source\/(menus\/subjects|ui\/components\/paged-table)\./,
  /^node_modules\/(ink-text-input|ts-fsrs|wrap-ansi|cli-truncate|string-width)\/(\w+\/)?index\.m?js$/,
  /^node_modules\/ink\/build\/output\.js$/,
];

const isNotAtHome = (path: string): boolean => notAtHome.some((pattern) => pattern.test(path));

const starts: RegExp = /\/(web\/main|web\/screen|stand-ins\/run|messages\/grammar)\.ts$/;

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** esbuild leaves other characters in patterns, and one of them would make a whole bundle a string of two bytes each. */
const inAscii = (code: string): string =>
  code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The page's loader unpacks a piece before it is imported, and runs none for its side effects alone. */
const withReadyImports = (code: string): string =>
  code
    .replace(/^import "\.\/.*\n/gm, '')
    .replace(/\bimport\(("\.\/[^"]+")\)/g, 'require.ready($1).then(() => $&)');

const hashOf = (script: string): string => `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

type Import = {readonly path: string; readonly kind: string};

/** The `first` files, and all that they lead to by the imports that pass `follows`. */
function importedFrom(
  first: readonly string[],
  files: Readonly<Record<string, {readonly imports: readonly Import[]}>>,
  follows: (imported: Import) => boolean,
): Set<string> {
  const found = new Set(first);
  for (const from of found) for (const {path} of files[from]?.imports.filter(follows) ?? []) found.add(path);
  return found;
}

const isStatic = ({kind}: Import): boolean => kind !== 'dynamic-import';

/** The modules that the home menu may run. */
function modulesAtHome({inputs}: Metafile): Set<string> {
  const first = Object.keys(inputs).filter((path) => starts.test(path));
  return importedFrom(first, inputs, (imported) => isStatic(imported) && !isNotAtHome(imported.path));
}

/** The names of the pieces that can be reached from the entries that match `start`. */
function reached(
  {outputs}: Metafile,
  start: RegExp,
  follows: (imported: Import) => boolean = () => true,
): Set<string> {
  const first = Object.keys(outputs).filter((path) => start.test(outputs[path]?.entryPoint ?? ''));
  return new Set([...importedFrom(first, outputs, follows)].map((path) => basename(path)));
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
  const gameFrom = (apart: readonly string[]) =>
    build({
      ...common,
      entryPoints: [
        ...['main', 'worker', 'parts'].map((out) => ({in: join(web, `${out}.ts`), out})),
        ...apart.map((path, place) => ({in: `./${path}`, out: `apart-${place}`})),
      ],
      format: 'esm',
      splitting: true,
      jsx: 'automatic',
      // Yoga would fetch its WebAssembly from a data URL, which the page's policy forbids.
      define: {'process.env.NODE_ENV': '"production"', 'import.meta.url': '""', fetch: 'undefined'},
      alias: {'node:events': 'events'},
      plugins: [swapping(pageSwaps)],
    });
  const [game, frame] = await Promise.all([
    gameFrom([]).then(({metafile}) => gameFrom(Object.keys(metafile.inputs).filter(isNotAtHome))),
    build({...common, entryPoints: [join(web, 'loader.ts'), join(web, 'style.css')], minify}),
  ]);

  const [loading = '', style = ''] = frame.outputFiles.map(({text}) => text);
  const atHome = modulesAtHome(game.metafile);
  const inStart = reached(game.metafile, starts, isStatic);
  const inMessages = reached(game.metafile, /messages\/\w+\/index\.ts$/);
  const inGame = reached(
    game.metafile,
    /web\/main\.ts$/,
    ({path}) => !game.metafile.outputs[path]?.entryPoint?.endsWith('web/reading.ts'),
  );
  const inLoader = reached(game.metafile, /web\/parts\.ts$/);
  const inWorker = reached(game.metafile, /web\/worker\.ts$/);
  const inUse = reached(game.metafile, /web\/(main|worker|parts)\.ts$/);
  const pieces = await Promise.all(
    game.outputFiles
      .filter(({path}) => inUse.has(basename(path)))
      .map(async ({path, text}) => {
        const [name, code] = [basename(path), await scriptOf(withReadyImports(text), {target, minify})];
        const {inputs = {}, entryPoint = ''} = game.metafile.outputs[`page/${name}`] ?? {};
        const isAtHome = [entryPoint, ...Object.keys(inputs)].some((input) => atHome.has(input));
        // Brackets have a function compiled at once, which saves reading it twice.
        const piece = `function(module,require){${inAscii(code)}}`;
        return {name, isAtHome, script: `pieces["./${name}"]=${inLoader.has(name) ? piece : `(${piece})`};`};
      }),
  );
  const scriptsOf = (some: typeof pieces): string[] => some.map(({script}) => script);
  const loaderWith = (some: typeof pieces): string =>
    ['self.pieces={};', ...scriptsOf(some), loading].join('\n');
  const code = loaderWith(pieces.filter(({name, isAtHome}) => isAtHome || inLoader.has(name)));
  // A worker has only the loader's script, so what it shares with the home menu is there twice.
  const packed = pieces.filter(
    ({name, isAtHome}) => !inLoader.has(name) && (!isAtHome || inWorker.has(name)),
  );
  const faults = await Promise.all(
    languageTags.map(
      async (tag) => `<p lang="${tag}">${escaped((await loadMessages(tag)).page.cannotRun)}</p>`,
    ),
  );
  const fillings: Record<string, string> = {
    hashes: [code, ...scriptsOf(packed)].map(hashOf).join(' '),
    faults: faults.join(''),
    notices: escaped(noticesOf(root, game.metafile)),
    style,
  };
  const shell = readFileSync(join(web, 'shell.template'), 'utf8').replace(
    /\{(\w+)\}/g,
    (slot, name: string) => fillings[name] ?? slot,
  );
  function folderOf({name, isAtHome}: (typeof pieces)[number]): string {
    if (isAtHome || !(inGame.has(name) || inStart.has(name))) return 'reader';
    return inStart.has(name) || inMessages.has(name) ? 'early' : 'game';
  }
  const parts = packed.map((piece) => [`${folderOf(piece)}/${piece.name}`, pack(piece.script)]);
  const worker = pack(loaderWith(pieces.filter(({name}) => inLoader.has(name))));
  return {shell: pack(shell), code, worker, ...Object.fromEntries(parts)};
}
