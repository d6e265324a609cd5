// Writes words/everyday from an unpacked copy of the package cldr-annotations-full 48:
//   npx tsx scripts/words/everyday.ts FOLDER
import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {type Annotations, everydayTable, readReviews, readThings} from './everyday-table.ts';
import {pathOf} from './lists.ts';
import {deriveEverydayNotices} from './notices.ts';

const [cldr] = process.argv.slice(2);
if (cldr === undefined) throw new Error('Name the folder that holds the package cldr-annotations-full.');

const read = (path: string): string => readFileSync(join(cldr, path), 'utf8');
const write = (name: string, lines: readonly string[]): void =>
  writeFileSync(pathOf('everyday', name), `${lines.join('\n')}\n`);

mkdirSync(pathOf('everyday', ''), {recursive: true});
write('notices.txt', deriveEverydayNotices(JSON.parse(read('package.json')).version, read('LICENSE')));
const things = readThings();
for (const [tag, review] of readReviews()) {
  const annotations: Annotations = JSON.parse(read(`annotations/${tag}/annotations.json`)).annotations
    .annotations;
  const {lines, faults} = everydayTable(tag, things, annotations, review);
  write(`${tag}.tsv`, lines);
  console.log(`Wrote words/everyday/${tag}.tsv: ${lines.length - 1} words`);
  for (const fault of faults) console.error(`  ${tag}: ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
