import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import type {Metafile} from 'esbuild';

function noticeOf(folder: string, ourLicence: string): string {
  const {name, version, license, author} = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  // meow keeps the licences of what it has bundled in build/licenses.md.
  const texts = readdirSync(folder, {recursive: true, encoding: 'utf8'})
    .filter((file) => /^(build[\\/])?licen[cs]es?(\.\w+)?$/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (texts.length === 0) {
    // Yoga names its licence, but does not ship the text.
    if (license !== 'MIT') throw new Error(`${name} ships no licence text.`);
    texts.push(ourLicence.replace(/^Copyright .*/m, `Copyright (c) ${author?.name ?? author}`).trim());
  }
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** The licence of each package that has code in the bundle. */
export function noticesOf(root: string, {outputs}: Metafile): string {
  const inputs = Object.values(outputs).flatMap((output) => Object.keys(output.inputs));
  const folders = new Set(
    inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
  );
  const ourLicence = readFileSync(join(root, 'license'), 'utf8');
  const notices = [...folders].sort().map((folder) => noticeOf(join(root, folder), ourLicence));
  return `${['The bundle of Word Kraken holds code from these packages.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
