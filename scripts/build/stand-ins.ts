import {fileURLToPath} from 'node:url';
import type {Swaps} from './swap.ts';

const standIn = (name: string): string => fileURLToPath(new URL(`stand-ins/${name}.ts`, import.meta.url));

/** V8 caches the code of scripts but not of modules, and a script cannot `await` at its top level. */
export const neededSwaps: Swaps = {
  yoga: {imported: /^yoga-layout$/, file: standIn('yoga')},
  run: {imported: /\/ui\/run\.tsx$/, file: standIn('run')},
  devtools: {
    patched: /ink.build.reconciler\.js$/,
    edits: [
      ["await import('./devtools.js')", ''],
      ['await loadPackageJson()', '{}'],
    ],
  },
};

const yogaLoader: RegExp = /yoga-wasm-base64-esm\.js$/;

/** Compiling Yoga's WebAssembly on another thread takes longer than the work, as functions are compiled on first use. */
const compileAtOnce = [
  'WebAssembly.instantiate(f,d)',
  '({instance:new WebAssembly.Instance(new WebAssembly.Module(f),d)})',
] as const;

/** These only save time. To measure one, build `--without` it and run the benchmark beside that. */
export const speedSwaps: Swaps = {
  'string-width': {imported: /^string-width$/, file: standIn('string-width')},
  output: {imported: /^\.\/output\.js$/, importer: /ink.build/, file: standIn('output')},
  'cli-truncate': {imported: /^cli-truncate$/, file: standIn('cli-truncate')},
  cfonts: {imported: /^cfonts/, file: standIn('cfonts')},
  'yoga-loader': {
    patched: yogaLoader,
    edits: [
      compileAtOnce,
      // Yoga would decode the base64 one byte at a time.
      [
        'var b=xa(a.slice(37)),c=new Uint8Array(b.length);for(a=0;a<b.length;++a)c[a]=b.charCodeAt(a);',
        'var c=Buffer.from(a.slice(37),"base64");',
      ],
    ],
  },
  // meow loads code to find and tidy a package.json, which the game never asks it to do.
  meow: {
    patched: /meow.build.dependencies\.js$/,
    edits: [
      ['requireNormalize();', 'undefined;'],
      ['requireLib$1();', 'undefined;'],
      ["import { execFile } from 'node:child_process';", ''],
      ['promisify(execFile);', ''],
    ],
  },
};

/** A page has no Node, and must hold no GPL code. It shares the stand-ins that do not lean on Node. */
export const pageSwaps: Swaps = {
  ...neededSwaps,
  ...Object.fromEntries(
    Object.entries(speedSwaps).filter(([name]) => /^(string-width|output|cli-truncate)$/.test(name)),
  ),
  'yoga-loader': {patched: yogaLoader, edits: [compileAtOnce]},
  node: {
    imported:
      /^(node:(process|os|fs|stream|buffer|crypto)|signal-exit|patch-console|terminal-size|cli-cursor|stack-utils)$/,
    file: standIn('no-node'),
  },
  title: {
    imported: /\/big-text\.tsx$/,
    file: fileURLToPath(new URL('../../source/ui/components/own-big-text.tsx', import.meta.url)),
  },
};
