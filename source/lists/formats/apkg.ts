import {Decompress} from 'fzstd';
import startSqlite from 'sql.js/dist/sql-wasm-inline.js';
import type {Block, Contents, Context} from '../blocks.ts';
import {maxUnpackedMegabytes, megabyte} from './file.ts';
import {withoutHtml} from './markup.ts';
import {noteRows} from './text.ts';
import type {Zip} from './zip.ts';

// The older generations keep their decks and the names of their fields as JSON.
const asTables: string = `
  CREATE TEMP VIEW decks AS SELECT key + 0 AS id, value ->> 'name' AS name FROM col, json_each(col.decks);
  CREATE TEMP VIEW fields AS SELECT t.key AS ntid, f.key AS ord, f.value ->> 'name' AS name
    FROM col, json_each(models) t, json_each(t.value, '$.flds') f`;

function unpack(frame: Uint8Array, {pace}: Context): Promise<ArrayBuffer> {
  // The decoder sets aside as much memory as the header asks for: its window, or else the size of all it holds.
  const header = new DataView(frame.buffer, frame.byteOffset);
  const [flags, window] = [header.getUint8(4), header.getUint8(5)];
  pace(flags & 0x20 ? (flags >> 7) * header.getUint32(5, true) : 2 ** (10 + (window >> 3)));
  const chunks: BlobPart[] = [];
  new Decompress((chunk) => {
    pace(chunk.length);
    chunks.push(chunk.slice());
  }).push(frame, true);
  return new Blob(chunks).arrayBuffer();
}

export async function contentsIn(zip: Zip, context: Context): Promise<Contents> {
  // Beside a newer collection, the oldest holds only a note that says to update Anki.
  const part = ['21b', '21', '2'].map((version) => `collection.anki${version}`).find(zip.has) ?? '';
  const bytes = part.endsWith('b') ? new Uint8Array(await unpack(zip.bytes(part), context)) : zip.bytes(part);
  // A deck is always read in a worker, whose end frees the database.
  const database = new (await startSqlite()).Database(bytes);
  const select = (sql: string): string[][] =>
    (database.exec(sql)[0]?.values ?? []).map((row) => row.map(String));
  // SQLite's memory is outside the heap that the guard limits. Anki sorts names by a rule of its own, without
  // which SQLite will not read its tables, and it has no views, which could run any query in a table's place.
  select(`PRAGMA hard_heap_limit = ${maxUnpackedMegabytes * megabyte}; PRAGMA writable_schema = ON;
    UPDATE sqlite_master SET sql = replace(sql, 'COLLATE unicase', '');
    DELETE FROM sqlite_master WHERE type = 'view'; PRAGMA writable_schema = RESET;`);
  if (!select("SELECT 1 FROM sqlite_master WHERE name = 'fields'")[0]) select(asTables);
  const names = select('SELECT ntid, name FROM fields ORDER BY ntid, ord');
  // A card in a filtered deck remembers its own deck in `odid`.
  const cards = select(`SELECT nid, replace(name, char(31), '::') FROM cards
    JOIN decks ON decks.id = iif(odid, odid, did) WHERE name <> 'Default' ORDER BY ord DESC`);
  const deckOf = new Map(cards.map(([note, deck]) => [note, deck]));
  const stored = select('SELECT id, mid, flds FROM notes ORDER BY id');
  const notes = stored.map(([id, , text = ''], index) => {
    context.pace([text]);
    return {line: index + 1, cells: text.split('\x1f').map(withoutHtml), subject: deckOf.get(id)};
  });
  const rows = noteRows(notes, context.options);
  // Each type of note has fields of its own, and so makes a block of its own.
  const blocks = [...new Set(stored.map(([, type]) => type))].map((type): Block => {
    const own = names.flatMap(([owner, name = '']) => (owner === type ? name : []));
    return {kind: 'records', names: own, rows: rows.filter((_, index) => stored[index]?.[1] === type)};
  });
  return {format: 'anki', blocks};
}
