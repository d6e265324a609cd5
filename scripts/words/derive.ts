import {writeFileSync} from 'node:fs';
import {derivedFiles} from './derived-files.ts';

for (const [name, derive] of derivedFiles) {
  writeFileSync(new URL(`../../words/en/${name}`, import.meta.url), derive());
  console.log(`Wrote words/en/${name}`);
}
