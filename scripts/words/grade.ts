// npm run grade [-- LANGUAGE…]: grades every row that has no misses yet, then prints win rates and par.

import {writeFileSync} from 'node:fs';
import {mean} from '../../source/engine/collections.ts';
import {bareEntry} from '../../source/engine/entry.ts';
import {shippedIn} from '../../source/hosts/node/files.ts';
import {openShipped} from '../../source/storage/shipped.ts';
import {parRates, winRates} from './grade-tables.ts';
import {languages, listFiles, pathOf, readFile, root} from './lists.ts';
import {type Simulation, simulate} from './simulation.ts';

/** A row keeps its grade: a new one could move it to another pool, and so change the order that a seed deals. */
function gradeList(language: string, name: string, {missesOn}: Simulation): void {
  const [header = '', ...lines] = readFile(language, name).trimEnd().split('\n');
  const rows = lines.map((line) => {
    const [answer = '', pos, clue, familiarity, misses] = line.split('\t');
    const grade = misses || Number(mean(missesOn(bareEntry(answer)).flat()).toFixed(1));
    return [answer, pos, clue, familiarity, grade];
  });
  writeFileSync(pathOf(language, name), `${[header, ...rows.map((row) => row.join('\t'))].join('\n')}\n`);
  // The dictionary is derived, so its grades are kept with its other data too.
  if (language === 'en' && name === 'dictionary.tsv') {
    const grades = rows.map((row) => `${row[0]}\t${row[4]}\n`);
    writeFileSync(new URL('data/misses.tsv', import.meta.url), grades.join(''));
  }
}

const asked: string[] = process.argv.slice(2);
const unknown = asked.find((language) => !languages.includes(language));
if (unknown !== undefined) {
  console.error(`There are no words in "${unknown}". Choose from: ${languages.join(', ')}.`);
  process.exit(2);
}

for (const language of asked.length > 0 ? asked : languages) {
  const simulation = simulate(language);
  for (const name of listFiles(language)) gradeList(language, name, simulation);
  const {subjects, dictionary, vocabulary} = openShipped(shippedIn(root), language);
  for (const [title, lists] of Object.entries({subjects: subjects(), dictionary: [dictionary]})) {
    console.log(`${language}, ${title}: games won`);
    console.table(winRates(lists, simulation));
    console.log(`${language}, ${title}: par`);
    console.table(parRates(lists, vocabulary(), simulation));
  }
}
