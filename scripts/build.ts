import {mkdirSync, rmSync, writeFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {type BuildOptions, build, transform} from 'esbuild';
import {noticesOf} from './build/notices.ts';
import {standIns} from './build/stand-ins.ts';

const root: string = fileURLToPath(new URL('..', import.meta.url));
const dist: string = join(root, 'dist');

const common = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20',
  legalComments: 'none',
  write: false,
  logLevel: 'warning',
  define: {
    'import.meta.filename': '__filename',
    'import.meta.dirname': '__dirname',
    // meow and Yoga ask for it, but read nothing from it.
    'import.meta': '{"url": "file:///"}',
    // React's development build leaks memory with every frame.
    'process.env.NODE_ENV': '"production"',
    // Yoga's loader would touch it, which loads a whole HTTP client.
    fetch: 'undefined',
  },
} satisfies BuildOptions;

// esbuild splits only ES modules, and V8 caches only scripts: so split first, then convert.
const {outputFiles, metafile} = await build({
  ...common,
  entryPoints: ['source/cli.ts'],
  outdir: dist,
  outExtension: {'.js': '.cjs'},
  format: 'esm',
  splitting: true,
  metafile: true,
  // cfonts reads its fonts from disk, and its licence is the GPL.
  external: ['cfonts'],
  plugins: [standIns],
});
const launcher = await build({...common, entryPoints: ['source/system/entry-point.ts'], format: 'cjs'});

rmSync(dist, {recursive: true, force: true});
mkdirSync(dist);
for (const {path, text} of outputFiles) {
  const {code} = await transform(text, {
    format: 'cjs',
    target: 'node20',
    supported: {'dynamic-import': false},
    // --readable keeps names, for a profiler.
    minify: !process.argv.includes('--readable'),
  });
  writeFileSync(join(dist, basename(path)), code);
}
writeFileSync(join(dist, 'notices.txt'), noticesOf(root, metafile));
writeFileSync(join(dist, 'word-kraken.cjs'), `#!/usr/bin/env node\n${launcher.outputFiles[0]?.text}`, {
  mode: 0o755,
});
