import {dirname, join} from 'node:path';
import {compile, type ModuleBody, saveCachesOnExit} from './code-cache.ts';

// Starts the command, or its worker. It loads the bundle's pieces as `require` would, but through V8's code cache.

/** The build fills these in. One file holds all the small pieces, as opening each would take longer than running it. */
declare const built: {readonly first: string; readonly smallPieces: string; readonly isWorker: boolean};

const folder: string = dirname(import.meta.filename);
const loaded = new Map<string, {exports: object}>();
const small: Record<string, ModuleBody> = {};

function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  let module = loaded.get(name);
  if (module === undefined) {
    module = {exports: {}};
    loaded.set(name, module);
    (small[name] ?? compile(folder, name))(module, load, join(folder, name), folder);
  }
  return module.exports;
}

Object.assign(load, {cache: require.cache, resolve: require.resolve});
if (!built.isWorker) saveCachesOnExit();
Object.assign(small, load(built.smallPieces));
load(built.first);
