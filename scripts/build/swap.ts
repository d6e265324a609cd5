import {readFileSync} from 'node:fs';
import {dirname} from 'node:path';
import type {Plugin} from 'esbuild';

/** Files that match `importer` get `file` when they import `imported`. Stand-ins still get the real thing. */
export type StandIn = {readonly imported: RegExp; readonly importer?: RegExp; readonly file: string};

/** Replaces text in the file that matches `patched`. Each `before` must be there exactly once. */
export type Patch = {
  readonly patched: RegExp;
  readonly edits: ReadonlyArray<readonly [before: string, after: string]>;
};

export type Swaps = Readonly<Record<string, StandIn | Patch>>;

function edited(path: string, {edits}: Patch): string {
  let text = readFileSync(path, 'utf8');
  for (const [before, after] of edits) {
    const pieces = text.split(before);
    if (pieces.length !== 2) throw new Error(`${path} should hold this exactly once: ${before}`);
    text = pieces.join(after);
  }
  return text;
}

/** Applies the swaps, and fails the build if an upgrade or a renamed file leaves one with nothing to match. */
export function swapping(swaps: Swaps): Plugin {
  return {
    name: 'swaps',
    setup(build) {
      const unused = new Set(Object.keys(swaps));
      for (const [name, swap] of Object.entries(swaps)) {
        if ('patched' in swap) {
          build.onLoad({filter: swap.patched}, ({path}) => {
            unused.delete(name);
            return {contents: edited(path, swap)};
          });
        } else {
          build.onResolve({filter: swap.imported}, ({importer}) => {
            if (/stand-ins$/.test(dirname(importer)) || swap.importer?.test(importer) === false) return;
            unused.delete(name);
            return {path: swap.file};
          });
        }
      }
      build.onEnd(({errors}) => ({
        errors:
          errors.length > 0
            ? []
            : [...unused].map((name) => ({text: `The stand-in or patch "${name}" matched nothing.`})),
      }));
    },
  };
}
