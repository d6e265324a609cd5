import {readdirSync, readFileSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {decodeKept, type Kept} from '../../source/progress/kept.ts';
import {decodeList} from '../../source/progress/lists.ts';
import {
  decodeExpedition,
  decodePlayer,
  decodeRound,
  decoder,
  type RoundRecord,
} from '../../source/progress/records.ts';
import {decodeSettings} from '../../source/progress/settings.ts';
import {decodePaper} from '../../source/storage/classroom.ts';

/** A line that the game must keep, though it cannot read it. */
export const foreignLine = '{"version":99,"player":"Somebody"}';

const decoders: Readonly<Record<string, (line: string) => unknown>> = {
  'history.jsonl': decodeRound,
  'expeditions.jsonl': decodeExpedition,
  'players.jsonl': decodePlayer,
  'lists.jsonl': decodeList,
  'lessons.jsonl': decodePaper,
  'readings.jsonl': decoder(() => true),
};

/** Each file's path and text. */
export const filesIn = (home: string): Array<[path: string, text: string]> =>
  readdirSync(home, {recursive: true, encoding: 'utf8'})
    .filter((path) => statSync(join(home, path)).isFile())
    .map((path) => [path, readFileSync(join(home, path), 'utf8')]);

/** The rounds and kept games in a data folder. It throws if any file does not open, or is of a kind that it does not know. */
export function recordsIn(home: string): Array<RoundRecord | Kept> {
  return filesIn(home).flatMap(([path, text]): Array<RoundRecord | Kept> => {
    if (/\.lock$|\.tmp-\w+$|^subjects/.test(path)) return [];
    const lines = text.split('\n').filter((line) => line !== '' && line !== foreignLine);
    const decoded = path.startsWith('kept')
      ? [decodeKept(text)]
      : path === 'settings.json'
        ? [decodeSettings(text)]
        : lines.map(decoders[path] ?? (() => null));
    if (decoded.some((record) => typeof record !== 'object' || record === null))
      throw new Error(`${path} does not open:\n${text.slice(-1000)}`);
    return /^(kept|history)/.test(path) ? (decoded as Array<RoundRecord | Kept>) : [];
  });
}
