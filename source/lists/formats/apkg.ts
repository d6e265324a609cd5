import {Decompress} from 'fzstd';
import type {Database} from 'sql.js';
import startSqlite from 'sql.js/dist/sql-wasm-inline.js';
import type {Block, Context} from '../blocks.ts';
import {ListError} from '../refusal.ts';
import {deckNames, type Note, noteRows} from './anki-notes.ts';
import {maxUnpackedMegabytes, megabyte} from './file.ts';
import {withoutHtml} from './html.ts';
import {joinBytes, type Zip} from './zip.ts';

type Cell = string | number;
type Collection = {readonly decks: Map<string, string>; readonly fields: Map<string, string[]>};

/** Newest first. Beside a newer one, `collection.anki2` holds only a note that says to update Anki. */
const collections: readonly string[] = ['collection.anki21b', 'collection.anki21', 'collection.anki2'];

// A few bytes of zstd can stand for a block of 128 kB, so they are fed in small steps.
const step: number = 1024;

/** The decoder sets aside as much memory as a frame's header asks for. Anki asks for 2 MB. */
function asksTooMuch(packed: Uint8Array): boolean {
  const [flags = 0, window = 0] = packed.subarray(4, 6);
  if ((flags & 0x20) === 0) return window >> 3 > 14;
  const size = new DataView(packed.buffer, packed.byteOffset).getUint32(5, true);
  return flags >> 6 === 3 || (flags >> 6 === 2 && size > maxUnpackedMegabytes * megabyte);
}

function unzstd(packed: Uint8Array): Uint8Array {
  const tooLarge = new ListError('unpacksTooLarge', maxUnpackedMegabytes);
  if (asksTooMuch(packed)) throw tooLarge;
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Decompress((chunk) => {
    size += chunk.length;
    if (size > maxUnpackedMegabytes * megabyte) throw tooLarge;
    chunks.push(chunk);
  });
  for (let at = 0; at < packed.length; at += step)
    stream.push(packed.subarray(at, at + step), at + step >= packed.length);
  return joinBytes(chunks);
}

function select(database: Database, sql: string): Cell[][] {
  return (database.exec(sql)[0]?.values ?? []) as Cell[][];
}

/** The older collections keep their decks and note types as JSON. */
function oldCollection(database: Database): Collection {
  const [decks, types] = (select(database, 'SELECT decks, models FROM col')[0] ?? []).map((json) =>
    Object.entries<{name: string; flds?: {name: string}[]}>(JSON.parse(String(json))),
  );
  return {
    decks: new Map(decks?.map(([id, {name}]) => [id, name])),
    fields: new Map(types?.map(([id, {flds = []}]) => [id, flds.map(({name}) => name)])),
  };
}

function newCollection(database: Database): Collection {
  // Anki sorts names by a rule of its own, without which SQLite will not read these tables.
  database.exec(`PRAGMA writable_schema = ON;
    UPDATE sqlite_master SET sql = replace(sql, 'COLLATE unicase', '');
    PRAGMA writable_schema = RESET;`);
  const fields = new Map<string, string[]>();
  for (const [type, name] of select(database, 'SELECT ntid, name FROM fields ORDER BY ntid, ord')) {
    fields.set(String(type), [...(fields.get(String(type)) ?? []), String(name)]);
  }
  const decks = select(database, "SELECT id, replace(name, char(31), '::') FROM decks");
  return {decks: new Map(decks.map(([id, name]) => [String(id), String(name)])), fields};
}

function readNotes(database: Database, context: Context): Block[] {
  const tables = select(database, "SELECT name FROM sqlite_master WHERE type = 'table'").flat();
  if (!['notes', 'cards', 'col'].every((name) => tables.includes(name))) throw new Error('Not a collection.');
  const {decks, fields} = tables.includes('fields') ? newCollection(database) : oldCollection(database);
  // A card in a filtered deck remembers its own deck in `odid`.
  const cards = select(
    database,
    'SELECT nid, CASE odid WHEN 0 THEN did ELSE odid END FROM cards ORDER BY ord DESC',
  );
  const deckOf = new Map(cards.map(([note, deck]) => [note, decks.get(String(deck))]));
  const byType = new Map<string, Note[]>();
  for (const [index, [id, type, text]] of select(
    database,
    'SELECT id, mid, flds FROM notes ORDER BY id',
  ).entries()) {
    const notes = byType.get(String(type)) ?? [];
    const deck = deckOf.get(id)?.replace(/^Default$/, '') ?? '';
    const cells = String(text).split('\x1f').map(withoutHtml);
    context.pace({cells: cells.length});
    notes.push({line: index + 1, fields: cells, deck});
    byType.set(String(type), notes);
  }
  const subjects = deckNames([...byType.values()].flat());
  return [...byType].map(([type, notes]) => ({
    kind: 'records',
    rows: noteRows(notes, subjects, context),
    names: fields.get(type),
  }));
}

/** Each type of note has fields of its own, and so makes a table of its own. */
export async function deckBlocks(zip: Zip, context: Context): Promise<Block[]> {
  const name = collections.find(zip.has) ?? '';
  const chunks: Uint8Array[] = [];
  zip.stream(name, (chunk) => chunks.push(chunk));
  const bytes = joinBytes(chunks.splice(0));
  const {Database} = await startSqlite();
  const database = new Database(name.endsWith('b') ? unzstd(bytes) : bytes);
  try {
    // SQLite's memory is outside the heap that the guard limits.
    database.exec(`PRAGMA hard_heap_limit = ${maxUnpackedMegabytes * megabyte}`);
    return readNotes(database, context);
  } finally {
    database.close();
  }
}
