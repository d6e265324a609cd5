// Usage: npm run build [-- --readable] [--out NEW_FOLDER] [--without NAME ...]
import {writeFileSync} from 'node:fs';
import {dirname, join, resolve} from 'node:path';
import {parseArgs} from 'node:util';
import {bundle, linkData, root} from './build/bundle.ts';
import {buildPage} from './build/page.ts';
import {warmUp} from './build/warm-up.ts';

const {out, ...options} = parseArgs({
  options: {readable: {type: 'boolean'}, out: {type: 'string'}, without: {type: 'string', multiple: true}},
}).values;

if (out) linkData(resolve(out));
const [command, page] = await Promise.all([
  bundle(resolve(out ?? root), options),
  buildPage(root, !options.readable),
]);
writeFileSync(join(dirname(command), 'page.json'), JSON.stringify(page));
await warmUp(command).catch((error: unknown) =>
  console.error(`The code cache was not filled, so the first run will be slower. ${error}`),
);
