import {writeFileSync} from 'node:fs';
import {derivedFiles} from './derived-files.ts';
import {pathOf} from './lists.ts';

for (const [language, name, derive] of derivedFiles) {
  writeFileSync(pathOf(language, name), derive());
  console.log(`Wrote words/${language}/${name}`);
}
