import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import type {Plugin} from 'esbuild';

const folder: string = join(import.meta.dirname, 'stand-ins');

/** What is imported, who imports it, and what they get instead. The stand-ins themselves get the real thing. */
const replacements: ReadonlyArray<readonly [imported: RegExp, importer: RegExp, file: string]> = [
  [/^yoga-layout$/, /./, 'yoga.ts'],
  [/^string-width$/, /./, 'string-width.ts'],
  [/^\.\/output\.js$/, /ink.build/, 'output.ts'],
  [/^cli-truncate$/, /./, 'cli-truncate.ts'],
  [/^\.\/ui\/run\.tsx$/, /cli\.ts$/, 'run.ts'],
];

export const standIns: Plugin = {
  name: 'stand-ins',
  setup(build) {
    for (const [filter, importers, file] of replacements) {
      build.onResolve({filter}, ({importer}) =>
        importers.test(importer) && !importer.startsWith(folder) ? {path: join(folder, file)} : undefined,
      );
    }
    // Ink waits for React's developer tools at its top level when DEV is set; a script cannot wait there.
    build.onLoad({filter: /ink[\\/]build[\\/]reconciler\.js$/}, ({path}) => ({
      contents: readFileSync(path, 'utf8').replace(
        /await (import\('\.\/devtools\.js'\)|loadPackageJson\(\))/g,
        '{}',
      ),
    }));
  },
};
