import iconv from 'iconv-lite';
import {expect, test} from 'vitest';
import {decodeText, decodeWestern} from '../../source/lists/formats/decode.ts';
import {lists} from '../../source/messages/en/lists.ts';
import {brief, read} from './reading.ts';
import {zipOf} from './zips.ts';

const french: string = 'café\no’clock\ncœur\n';
const russian: string = 'кошка\nсобака\n';

test.each([
  ['UTF-8', french, false],
  ['UTF-8', french, true],
  ['UTF-16LE', french, true],
  ['UTF-16BE', french, true],
  ['UTF-16LE', french, false],
  ['UTF-16BE', russian, false],
  ['UTF-32LE', french, true],
  ['Windows-1252', french, false],
])('%s of %j, with a mark: %s', (encoding, text, addBOM) => {
  expect(decodeText(new Uint8Array(iconv.encode(text, encoding, {addBOM})), lists)).toEqual({
    text,
    encoding,
    sure: true,
  });
});

test('two files pasted together keep their accents', () => {
  const bytes = Buffer.concat([Buffer.from('niño\n'), iconv.encode(french, 'windows-1252')]);
  expect(decodeText(bytes, lists).text).toBe(`niño\n${french}`);
});

test.each([
  ['Windows-1250', 'kočka'],
  ['Windows-1250', 'řeka\nměsto\ndům\nžába'],
  ['Windows-1250', 'szkoła\nksiążka'],
  ['Windows-1250', 'kuća\nčaša'],
  ['Windows-1251', russian],
  ['Windows-1251', 'Вода\nЕё\nїжак'],
  ['Windows-1253', 'γάτα\nσκύλος\nθάλασσα'],
  ['Windows-1254', 'ağaç\nkuş\nkapı'],
  ['MacRoman', 'café\nélève\nforêt'],
  ['MacRoman', 'Bär\nMüller\nschön'],
  ['Windows-1252', 'crème\npiñata\nnaïve\nüber'],
  ['Windows-1252', '¿qué?\n¡hola!\nniño'],
  ['Windows-1252', 'città\nperò\ncaffè\npiù'],
  ['Windows-1252', 'pão\ncoração'],
  ['Windows-1252', 'smør\nblåbær'],
])('%s is found from %j', (encoding, text) => {
  expect(decodeText(iconv.encode(text, encoding), lists)).toMatchObject({text, encoding});
});

test('an encoding that is not sure is reported, and can be overruled', async () => {
  const bytes = iconv.encode('koń', 'windows-1250');
  expect((await read(bytes)).guesses).toEqual([
    expect.stringContaining('assumed to be Windows-1252, which gives "koñ"'),
  ]);
  const reading = await read(bytes, {encoding: 'windows-1250'});
  expect([brief(reading), reading.guesses]).toEqual([['koń'], []]);
});

test.each([
  ['windows-1251', russian],
  ['windows-1250', 'szkoła'],
  ['macintosh', 'café'],
  ['cp850', 'général'],
])('the seeded game refuses %s unless it is named', (encoding, text) => {
  const bytes = iconv.encode(text, encoding);
  expect(() => decodeWestern(bytes, lists)).toThrow('Save it as UTF-8');
  expect(decodeWestern(bytes, lists, encoding)).toBe(text);
});

test('the seeded game never guesses at an encoding', () => {
  expect(decodeWestern(iconv.encode('kočka', 'windows-1250'), lists)).toBe('koèka');
});

const latin = (text) => Buffer.from(text, 'latin1');
const oldOffice = (part) => Buffer.concat([latin('\xd0\xcf\x11\xe0'), Buffer.from(part, 'utf16le')]);
const manifest = (inside) => zipOf({'META-INF/manifest.xml': `<manifest>${inside}</manifest>`});

test.each([
  ['a.numbers', zipOf({'Index/Document.iwa': ''}), 'save as CSV'],
  ['a.xls', oldOffice('Workbook'), 'save as CSV or .xlsx'],
  ['a.doc', oldOffice('WordDocument'), 'save as plain text or .docx'],
  ['a.odt', manifest('<file-entry full-path="/" media-type="opendocument.text"/>'), 'or .docx'],
  ['locked.xlsx', oldOffice('EncryptedPackage'), 'password'],
  ['locked.ods', manifest('<encryption-data/>'), 'password'],
  ['cut.xlsx', latin('PK\x03\x04 xl/workbook.xml'), 'damaged'],
  ['a.yml', latin('brisk:\n  meaning: quick'), 'Save it as JSON or CSV'],
  ['a.pdf', latin('%PDF-1.7'), 'Copy its words'],
  ['a.rtf', latin('{\\rtf1 cat}'), 'plain text'],
  ['a.png', latin('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'), 'binary'],
  ['zeros', latin('\0'.repeat(64)), 'binary'],
])('%s is refused with a remedy', async (name, bytes, remedy) => {
  await expect(read(bytes, {}, name)).rejects.toThrow(remedy);
});

test('Russian that is all in capitals may be KOI8-R, so its encoding is a guess', async () => {
  const {guesses} = await read(
    Uint8Array.of(0xcd, 0xcf, 0xcc, 0xcf, 0xcb, 0xcf, 10, 0xd3, 0xcf, 0xc2, 0xc1, 0xcb, 0xc1),
  );
  expect(guesses).toEqual([expect.stringContaining('--encoding')]);
});
