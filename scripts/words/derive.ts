import {existsSync, writeFileSync} from 'node:fs';
import {drawCalendar} from './calendar.ts';
import {derivedFiles} from './derived-files.ts';
import {languages, pathOf} from './lists.ts';

function write(language: string, name: string, text: string): void {
  writeFileSync(pathOf(language, name), text);
  console.log(`Wrote words/${language}/${name}`);
}

for (const [language, name, derive] of derivedFiles) write(language, name, derive());
for (const language of languages.filter((each) => !existsSync(pathOf(each, 'daily.tsv'))))
  write(language, 'daily.tsv', `${drawCalendar(language).join('\n')}\n`);
