// Usage: npm run bench [-- start-up | playing | data]. The method is in docs/speed.md.
import {cpus} from 'node:os';
import {dataFigures} from './bench/data.ts';
import {playingFigures} from './bench/playing.ts';
import {startUpFigures} from './bench/start-up.ts';

const groups = {'start-up': startUpFigures, playing: playingFigures, data: dataFigures};
const wanted: string[] = process.argv.slice(2);

// These slow every start of Node, which would flatter the ratios.
delete process.env.NODE_EXTRA_CA_CERTS;
delete process.env.NODE_OPTIONS;

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const [name, figures] of Object.entries(groups)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for await (const [label, figure] of figures()) console.log(`${label.padEnd(52)}${figure}`);
}
