import {readFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {compileFunction} from 'node:vm';

// cfonts stays outside the bundle, and Node's `require` takes a sixth of the first frame to find and load its
// twenty files. This loads only its renderer, on first use, straight from their paths. That depends on
// cfonts' own layout, so package.json pins its exact version.

export const Size: {width: number; height: number} = {width: 80, height: 24};

/** cfonts is not left to ask about the terminal: the title sets the width, and the painter the colours. */
const provided: Record<string, unknown> = {
  './Size.js': {Size},
  'supports-color': {supportsColor: () => ({level: 2})},
};

const loaded = new Map<string, {exports: unknown}>();

function load(path: string): unknown {
  const known = loaded.get(path);
  if (known) return known.exports;
  const module = {exports: {}};
  loaded.set(path, module);
  const source = readFileSync(path, 'utf8');
  const find = (name: string): unknown =>
    provided[name] ?? (name.startsWith('.') ? load(join(dirname(path), name)) : require(name));
  if (path.endsWith('.json')) module.exports = JSON.parse(source);
  else
    compileFunction(source, ['module', 'exports', 'require'], {filename: path})(module, module.exports, find);
  return module.exports;
}

type Render = (text: string, settings: object) => {string: string};

let renderer: {Render: Render} | undefined;

const render: Render = (text, settings) => {
  renderer ??= load(require.resolve('cfonts/lib/Render.js')) as {Render: Render};
  return renderer.Render(text, settings);
};

export default {render};
