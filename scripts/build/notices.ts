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

/** The notices of the data that the game derives from others' work. */
function dataNotices(root: string): string[] {
  const read = (path: string): string => readFileSync(join(root, path), 'utf8').trim();
  const filesIn = (folder: string, pattern: RegExp): string[] =>
    readdirSync(join(root, folder), {recursive: true, encoding: 'utf8'})
      .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
      .filter((path) => pattern.test(path))
      .sort();
  return [
    ...['source', 'words']
      .flatMap((folder) => filesIn(folder, /notices?\.txt$/))
      .map((path) => `${path}\n\n${read(path)}`),
    // A font's notice is the comment at its head.
    ...filesIn('art/fonts', /\.txt$/).map((path) =>
      [path, ...(read(path).match(/(?<=^\/\/ ).*/gm) ?? []).slice(0, 2)].join('\n'),
    ),
  ];
}

/** The game's own licence, that of each package that has code in the bundle, and the notices of its data. */
export function noticesOf(root: string, {outputs}: Metafile): string {
  const inputs = Object.values(outputs).flatMap((output) => Object.keys(output.inputs));
  const folders = new Set(
    inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
  );
  const ourLicence = readFileSync(join(root, 'license'), 'utf8').trim();
  const notices = [
    `Word Kraken\n\n${ourLicence}\n\nIt holds code from the packages below, and data from the sources after them.`,
    ...[...folders].sort().map((folder) => noticeOf(join(root, folder), ourLicence)),
    ...dataNotices(root),
  ];
  return `${notices.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
