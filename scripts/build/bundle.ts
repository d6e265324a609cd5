import {createHash} from 'node:crypto';
import {existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {type BuildOptions, build, type Plugin} from 'esbuild';
import {noticesOf} from './notices.ts';
import {scriptOf, supported} from './script.ts';
import {neededSwaps, speedSwaps} from './stand-ins.ts';
import {swapping} from './swap.ts';

export const root: string = fileURLToPath(new URL('../..', import.meta.url));

const common = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20',
  supported,
  legalComments: 'none',
  logLevel: 'warning',
} satisfies BuildOptions;

const entryPoints = {cli: 'source/cli.ts', 'list-worker': 'source/hosts/node/list-worker.ts'};

/** In characters. Smaller pieces share one file and one code cache. */
const smallPiece = 20_000;

const define = {
  'import.meta.filename': '__filename',
  'import.meta.dirname': '__dirname',
  // meow and Yoga want a file URL but read nothing from it. On Windows it is valid only with a drive.
  'import.meta': '{"url": "file:///C:/"}',
  // React's development build leaks memory with every frame.
  'process.env.NODE_ENV': '"production"',
  // Yoga's loader checks whether `fetch` exists, and that alone makes Node load its whole HTTP client.
  fetch: 'undefined',
};

export type BundleOptions = {
  /** Names of speed swaps to leave out. */
  readonly without?: readonly string[];
  /** Keeps the code's names, for a profiler. */
  readonly readable?: boolean;
};

/** Writes the game to `folder`/dist, and gives the path of its command. */
export async function bundle(folder: string, {without = [], readable}: BundleOptions = {}): Promise<string> {
  const unknown = without.find((name) => !(name in speedSwaps));
  if (unknown) throw new Error(`"${unknown}" is not one of: ${Object.keys(speedSwaps).join(', ')}`);
  const kept = Object.entries(speedSwaps).filter(([name]) => !without.includes(name));
  const dist = join(folder, 'dist');
  // esbuild can split only ES modules, and V8 caches only scripts. So split first, then convert each piece.
  const {outputFiles, metafile} = await build({
    ...common,
    define,
    write: false,
    entryPoints,
    entryNames: '[name]-[hash]',
    outdir: dist,
    outExtension: {'.js': '.cjs'},
    format: 'esm',
    splitting: true,
    metafile: true,
    // cfonts reads its fonts from disk, and its licence is the GPL.
    external: ['cfonts'],
    plugins: [swapping({...neededSwaps, ...Object.fromEntries(kept)})],
  });
  const pieces = await Promise.all(
    outputFiles.map(async ({path, text}) => ({
      name: `./${basename(path)}`,
      code: await scriptOf(text, {target: common.target, supported, minify: !readable}),
    })),
  );
  const small = pieces
    .filter(({code}) => code.length < smallPiece)
    .map(({name, code}) => `"${name}":function(module,require,__filename,__dirname){${code}}`);
  const joined = `module.exports={${small.join(',\n')}};\n`;
  const smallPieces = `./small-${createHash('sha256').update(joined).digest('hex').slice(0, 8).toUpperCase()}.cjs`;

  async function launcherOf(entry: keyof typeof entryPoints): Promise<string> {
    const first = pieces.find(({name}) => name.startsWith(`./${entry}-`))?.name;
    const {outputFiles} = await build({
      ...common,
      define: {...define, built: JSON.stringify({first, smallPieces, isWorker: entry !== 'cli'})},
      write: false,
      entryPoints: ['source/hosts/node/entry-point.ts'],
      format: 'cjs',
    });
    return `#!/usr/bin/env node\n${outputFiles[0]?.text}`;
  }

  const files = [
    ...pieces.filter(({code}) => code.length >= smallPiece),
    {name: smallPieces, code: joined},
    {name: 'list-worker.cjs', code: await launcherOf('list-worker')},
    {name: 'notices.txt', code: noticesOf(root, metafile)},
  ];
  const launcher = await launcherOf('cli');
  rmSync(dist, {recursive: true, force: true});
  mkdirSync(dist, {recursive: true});
  for (const {name, code} of files) writeFileSync(join(dist, name), code);
  const command = join(dist, 'word-kraken.cjs');
  writeFileSync(command, launcher, {mode: 0o755});
  return command;
}

/** Links the game's data and packages into another folder, so that a build placed there can run. */
export function linkData(folder: string): void {
  const {files}: {files: string[]} = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  mkdirSync(folder, {recursive: true});
  for (const name of new Set([
    'node_modules',
    'package.json',
    ...files.map((path) => path.replace(/\/.*/, '')),
  ])) {
    if (name !== 'dist' && !existsSync(join(folder, name))) symlinkSync(join(root, name), join(folder, name));
  }
}

/** Node cannot see this CommonJS file's named export, so it is taken from the default one. */
const cfontsSize: Plugin = {
  name: 'cfonts-size',
  setup(plugin) {
    const [filter, namespace] = [/^cfonts\/lib\/Size\.js$/, 'named'];
    plugin.onResolve({filter, namespace: 'file'}, ({path}) => ({path, namespace}));
    plugin.onLoad({filter, namespace}, ({path}) => ({
      contents: `import all from '${path}'; export const {Size} = all;`,
      resolveDir: root,
    }));
  },
};

/**
 * Builds the game in an empty folder with no stand-in, patch or code cache: Ink and every other package
 * are as their makers wrote them. Gives the path of its command.
 */
export async function buildStock(folder: string): Promise<string> {
  linkData(folder);
  await build({
    ...common,
    entryPoints,
    outdir: join(folder, 'dist'),
    outExtension: {'.js': '.mjs'},
    format: 'esm',
    splitting: true,
    define: {'process.env.NODE_ENV': '"production"'},
    external: ['cfonts', 'react-devtools-core'],
    // Packages that were written as scripts need `require`, which a module lacks.
    banner: {
      js: "import {createRequire as requireAt} from 'node:module'; const require = requireAt(import.meta.url);",
    },
    plugins: [cfontsSize],
  });
  return join(folder, 'dist/cli.mjs');
}
