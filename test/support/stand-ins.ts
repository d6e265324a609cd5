import {readFileSync} from 'node:fs';
import {dirname} from 'node:path';
import {speedSwaps} from '../../scripts/build/stand-ins.ts';

/** A Vite plugin that swaps in these stand-ins, as the build does. test/build compares them with the real packages. */
export function standIns(names) {
  const swaps = names.map((name) => speedSwaps[name]);
  return {
    name: 'stand-ins',
    enforce: 'pre',
    resolveId: (path, from = '') =>
      swaps.find(
        ({imported, importer, file}) =>
          imported.test(path) && importer?.test(from) !== false && dirname(from) !== dirname(file),
      )?.file,
    // Left to read a package itself, Vite warns of every source map whose source is not shipped.
    load: (path) => (/node_modules.+\.js$/.test(path) ? readFileSync(path, 'utf8') : undefined),
  };
}
