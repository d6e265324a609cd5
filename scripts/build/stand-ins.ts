import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import type {Plugin} from 'esbuild';

const folder: string = fileURLToPath(new URL('stand-ins/', import.meta.url));

/** What is imported, who imports it, and what they get instead. The stand-ins themselves get the real thing. */
const replacements: ReadonlyArray<readonly [imported: RegExp, importer: RegExp, file: string]> = [
  [/^yoga-layout$/, /./, 'yoga.ts'],
  [/^\.\/ui\/run\.tsx$/, /cli\.ts$/, 'run.ts'],
  [/^string-width$/, /./, 'string-width.ts'],
  [/^\.\/output\.js$/, /ink.build/, 'output.ts'],
  [/^cli-truncate$/, /./, 'cli-truncate.ts'],
  [/^cfonts/, /./, 'cfonts.ts'],
];

type Edit = readonly [before: string, after: string];

/** Edits to a dependency's file. The build fails if an upgrade has changed the text. */
const patches: ReadonlyArray<readonly [file: RegExp, ...edits: Edit[]]> = [
  // With DEV set, Ink waits for React's developer tools at its top level; a script cannot wait there.
  [/ink.build.reconciler\.js$/, ["await import('./devtools.js')", ''], ['await loadPackageJson()', '{}']],
  // Ink would keep every text that it has measured, for good.
  [/ink.build.measure-text\.js$/, ['cache.set(text, dimensions);', '']],
  // meow loads what it needs to find and tidy a package.json. We hand it ours, and do not ask for it back.
  [
    /meow.build.dependencies\.js$/,
    ['requireNormalize();', 'undefined;'],
    ['requireLib$1();', 'undefined;'],
    ["import { execFile } from 'node:child_process';", ''],
    ['promisify(execFile);', ''],
  ],
];

function patched(path: string, edits: readonly Edit[]): string {
  return edits.reduce(
    (text, [before, after]) => {
      if (!text.includes(before)) throw new Error(`${path} no longer holds: ${before}`);
      return text.replace(before, after);
    },
    readFileSync(path, 'utf8'),
  );
}

export const standIns: Plugin = {
  name: 'stand-ins',
  setup(build) {
    for (const [filter, importers, file] of replacements) {
      build.onResolve({filter}, ({importer}) =>
        importers.test(importer) && !importer.startsWith(folder) ? {path: join(folder, file)} : undefined,
      );
    }
    for (const [filter, ...edits] of patches)
      build.onLoad({filter}, ({path}) => ({contents: patched(path, edits)}));
  },
};
