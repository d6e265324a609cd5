import {dirname, join} from 'node:path';
import {compile} from './code-cache.ts';

// The command's entry point. It loads the bundle's files as `require` would, but through V8's code cache.

/** The build fills this in. */
declare const firstFile: string;

const folder: string = dirname(import.meta.filename);
const loaded = new Map<string, {exports: object}>();

function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  let module = loaded.get(name);
  if (module === undefined) {
    module = {exports: {}};
    loaded.set(name, module);
    compile(folder, name)(
      module,
      Object.assign(load, {cache: require.cache, resolve: require.resolve}),
      join(folder, name),
      folder,
    );
  }
  return module.exports;
}

load(firstFile);
