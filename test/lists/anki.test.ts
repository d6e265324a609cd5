import startSqlite from 'sql.js/dist/sql-wasm-inline.js';
import {expect, test} from 'vitest';
import {brief, read} from './reading.ts';
import {zipOf} from './zips.ts';

const {Database} = await startSqlite();

const notes = [
  [1, 'chat[sound:chat.mp3]\x1f<b>cat</b>', 10],
  // This card is on loan to a filtered deck.
  [1, 'Hund\x1fdog', 99, 20],
  [2, 'The {{c1::red {{c2::fox}}::animal}} is sly\x1fchapter 3', 20],
];
const entries = [
  'chat||cat|French / Pets',
  'Hund||dog|German / Pets',
  'fox||The red ___ is sly|German / Pets',
];

const oldSchema = `CREATE TABLE col (decks, models);
  INSERT INTO col VALUES ('{"10": {"name": "French::Pets"}, "20": {"name": "German::Pets"}}',
    '{"1": {"flds": [{"name": "Front"}, {"name": "Back"}]}, "2": {"flds": [{"name": "Text"}, {"name": "Extra"}]}}');`;
const newSchema = `CREATE TABLE col (decks, models);
  CREATE TABLE decks (id, name);
  CREATE TABLE fields (ntid, ord, name COLLATE nocase, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
  INSERT INTO decks VALUES (10, 'French\x1fPets'), (20, 'German\x1fPets');
  INSERT INTO fields VALUES (1, 0, 'Front'), (1, 1, 'Back'), (2, 0, 'Text'), (2, 1, 'Extra');
  PRAGMA writable_schema = ON;
  UPDATE sqlite_master SET sql = replace(sql, 'nocase', 'unicase');`;

function collectionOf(schema, rows) {
  const database = new Database();
  database.run('CREATE TABLE notes (id, mid, flds); CREATE TABLE cards (nid, did, odid, ord);');
  for (const [id, [type, fields, deck, home = 0]] of rows.entries()) {
    database.run('INSERT INTO notes VALUES (?, ?, ?)', [id, type, fields]);
    database.run('INSERT INTO cards VALUES (?, ?, ?, 0)', [id, deck, home]);
  }
  database.run(schema);
  return database.export();
}

/** A zstd frame with one block that is stored as it is. The window is 2 to the power of 10 + `exponent`. */
function zstdOf(bytes, exponent = 11) {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, exponent << 3, 0, 0, 0]);
  header.writeUIntLE((bytes.length << 3) | 1, 6, 3);
  return Buffer.concat([header, bytes]);
}

const plea = collectionOf(oldSchema, [[1, 'Please update\x1f', 10]]);
const newest = {'collection.anki2': plea, 'collection.anki21b': zstdOf(collectionOf(newSchema, notes))};

test.each([
  ['first', {'collection.anki2': collectionOf(oldSchema, notes)}],
  ['second', {'collection.anki2': plea, 'collection.anki21': collectionOf(oldSchema, notes)}],
  ['third', newest],
])('a deck of the %s generation', async (_name, parts) => {
  const reading = await read(zipOf(parts));
  expect([brief(reading), reading.layout.tables[0]?.names, reading.doubts]).toEqual([
    entries,
    ['Front', 'Back'],
    [],
  ]);
});

test('the answer column counts the fields', async () => {
  expect(brief(await read(zipOf(newest), {answerColumn: 2}))[0]).toBe('cat||chat|French / Pets');
});

test('questions on the front are clues', async () => {
  const quiz = [[1, 'Which pet is known to purr?\x1fcat', 10]];
  const reading = await read(zipOf({'collection.anki2': collectionOf(oldSchema, quiz)}));
  expect(brief(reading)).toEqual(['cat||Which pet is known to purr?|Pets']);
});

test.each([
  [{'collection.anki2': 'not a database, though it is long enough'}, 'damaged'],
  [{'collection.anki21b': zstdOf(plea, 20)}, 'when unpacked'],
])('a bad deck is refused', async (parts, cause) => {
  await expect(read(zipOf(parts))).rejects.toThrow(cause);
});
