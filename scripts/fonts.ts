// Usage: npx tsx scripts/fonts.ts
// Derives art/fonts/ from X11's misc-fixed fonts. It needs Debian's xfonts-base and pcf2bdf.
import {execFileSync} from 'node:child_process';
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {gunzipSync} from 'node:zlib';
import {root} from './lib/pty.ts';

/** Latin, Greek and Cyrillic, with the punctuation that answers hold. */
const wanted = /[!-~\xa1-\u024f\u02bc\u0386-\u03ce\u0400-\u04ff\u1e00-\u1eff\u2010-\u2026\u20ac]/;

for (const name of ['5x8', '6x10', '9x15B']) {
  const input = gunzipSync(readFileSync(`/usr/share/fonts/X11/misc/${name}.pcf.gz`));
  const bdf = execFileSync('pcf2bdf', {input, encoding: 'utf8', maxBuffer: 2 ** 24});
  const property = (key: string): string => new RegExp(`^${key} (.*)`, 'm').exec(bdf)?.[1] ?? '';
  const glyphs = [...bdf.matchAll(/^ENCODING (\d+)$.*?^BITMAP\n(.*?)\nENDCHAR/gms)]
    .map(([, code, rows = '']) => [String.fromCodePoint(Number(code)), ...rows.split('\n')])
    .filter(([character = '']) => wanted.test(character));
  const lines = [
    `// X11's misc-fixed ${name}, maintained by Markus Kuhn, from Debian's xfonts-base. Written by scripts/fonts.ts.`,
    `// Its notice: ${property('COPYRIGHT')}`,
    '// Each line is a character, then its rows of pixels from the top, in hexadecimal with the leftmost pixel first.',
    ...glyphs.map((glyph) => glyph.join(' ')),
  ];
  writeFileSync(join(root, 'art/fonts', `${name}.txt`), `${lines.join('\n')}\n`);
}
