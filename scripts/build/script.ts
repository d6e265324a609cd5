import {type TransformOptions, transform} from 'esbuild';

// esbuild passes every export and import of a CommonJS script through a getter of its own. Thousands of them
// are slow to set up before the first frame, and slow to call on each key. These edits do without them.

const exportGetters: RegExp =
  /^__export\(stdin_exports, \{\n([^}]*)\}\);\nmodule\.exports = __toCommonJS\(stdin_exports\);$/m;

const importHelper: RegExp = /^(var __toESM\d*) = \(mod, isNodeMode, target\) => [\s\S]*?^\)\);$/gm;

/** The importer's view of a module inherits from that module, in place of copying it. */
const inheritingHelper: string = `$1 = (mod, isNodeMode) =>
  isNodeMode || !mod.__esModule ? Object.create(mod, {default: {value: mod}}) : mod;`;

function withPlainExports(code: string): string {
  const [getters, fields] = exportGetters.exec(code) ?? [];
  if (getters === undefined || fields === undefined) return code;
  return `${code.replace(getters, '')}\nmodule.exports = {__esModule: true, ${fields.replaceAll('() => ', '')}};`;
}

/**
 * Otherwise esbuild turns each expression with `\p` into a call of `RegExp`, which builds it anew each time.
 * The page does without: it has no code cache, and checking those expressions would slow its start.
 */
export const supported = {'regexp-unicode-property-escapes': true};

/** One piece of the bundle, which is an ES module, as a CommonJS script. */
export async function scriptOf(
  piece: string,
  {minify, ...options}: Pick<TransformOptions, 'target' | 'supported' | 'minify'>,
): Promise<string> {
  const {code} = await transform(piece, {
    format: 'cjs',
    ...options,
    supported: {...options.supported, 'dynamic-import': false},
  });
  // A piece that fills in its exports later, through `__esm`, needs its getters.
  const plain = (piece.includes('__esm(') ? code : withPlainExports(code)).replace(
    importHelper,
    inheritingHelper,
  );
  if ((/^export \{\n/m.test(piece) && !exportGetters.test(code)) || /var __toESM\d* = .*target/.test(plain))
    throw new Error("esbuild's exports or imports are no longer written as expected.");
  return (await transform(plain, {format: 'cjs', ...options, minify})).code;
}
