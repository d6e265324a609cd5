import iconv from 'iconv-lite';
import {expect, test} from 'vitest';
import {brief, read} from './reading.ts';
import {zipOf} from './zips.ts';

const french: string = 'café\no’clock\ncœur';
const russian: string = 'кошка\nсобака';

test.each([
  ['UTF-8', french, false],
  ['UTF-8', french, true],
  ['UTF-8', 'cat\x01\ndog\0', false],
  ['UTF-16LE', french, true],
  ['UTF-16BE', french, true],
  ['UTF-16LE', french, false],
  ['UTF-16BE', russian, false],
  ['UTF-32LE', french, true],
])('%s of %j, with a mark: %s, is in no doubt', async (encoding, text, addBOM) => {
  const reading = await read(iconv.encode(text, encoding, {addBOM}));
  expect([brief(reading), reading.doubts]).toEqual([text.replace(/[\0\x01]/g, '').split('\n'), []]);
});

test.each([
  ['Windows-1250', 'řeka\nměsto\ndům\nžába'],
  ['Windows-1250', 'szkoła\nksiążka'],
  ['Windows-1251', russian],
  ['Windows-1253', 'γάτα\nσκύλος\nθάλασσα'],
  ['MacRoman', 'café\nélève\nforêt'],
  ['Windows-1252', french],
  ['Windows-1252', 'pão\ncoração'],
])('%s is found from %j, and is a doubt that names it', async (encoding, text) => {
  const reading = await read(iconv.encode(text, encoding));
  expect([brief(reading), reading.doubts]).toEqual([text.split('\n'), [expect.stringContaining(encoding)]]);
});

test('an encoding that is named is no doubt', async () => {
  const reading = await read(iconv.encode(russian, 'koi8-r'), {encoding: 'koi8-r'});
  expect([brief(reading), reading.doubts]).toEqual([russian.split('\n'), []]);
});

test.each([
  ['windows-1251', russian],
  ['windows-1250', 'szkoła'],
  ['macintosh', 'café'],
  ['cp850', 'général'],
])('the seeded game refuses %s unless it is named', async (encoding, text) => {
  const bytes = iconv.encode(text, encoding);
  await expect(read(bytes, {raw: 'runs'})).rejects.toThrow('Save it as UTF-8');
  expect(brief(await read(bytes, {raw: 'runs', encoding}))).toEqual(text.split('\n'));
});

test('the seeded game never guesses at an encoding', async () => {
  expect(brief(await read(iconv.encode('kočka', 'windows-1250'), {raw: 'runs'}))).toEqual(['koèka']);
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
  ['rubbish', latin('\x89P\0\x01\x02\0\0\x03\x04\x05'), 'binary'],
  ['zeros', latin('\0'.repeat(64)), 'binary'],
])('%s is refused with a remedy', async (name, bytes, remedy) => {
  await expect(read(bytes, {}, name)).rejects.toThrow(remedy);
});
