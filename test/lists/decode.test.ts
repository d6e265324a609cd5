import iconv from 'iconv-lite';
import {expect, test} from 'vitest';
import {decodeText} from '../../source/lists/decode.ts';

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
  expect(decodeText(new Uint8Array(iconv.encode(text, encoding, {addBOM})))).toEqual({text, encoding});
});

test('two files pasted together keep their accents', () => {
  const bytes = Buffer.concat([Buffer.from('niño\n'), iconv.encode(french, 'windows-1252')]);
  expect(decodeText(bytes).text).toBe(`niño\n${french}`);
});

test.each([
  ['windows-1251', russian],
  ['windows-1250', 'szkoła'],
  ['macintosh', 'café'],
  ['cp850', 'général'],
])('%s is refused, not garbled', (encoding, text) => {
  expect(() => decodeText(iconv.encode(text, encoding))).toThrow('Save it as UTF-8');
});

test.each([
  ['PK\x03\x04 xl/workbook.xml', 'save as CSV'],
  ['PK\x03\x04 application/vnd.oasis.opendocument.spreadsheet', 'save as CSV'],
  ['PK\x03\x04 Index/Document.iwa', 'save as CSV'],
  ['\xd0\xcf\x11\xe0 W\0o\0r\0k\0b\0o\0o\0k', 'save as CSV'],
  ['PK\x03\x04 word/document.xml', 'save as plain text'],
  ['PK\x03\x04 collection.anki2', 'Notes in Plain Text'],
  ['%PDF-1.7', 'Copy its words'],
  ['{\\rtf1 cat}', 'plain text'],
  ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'binary'],
  ['\0'.repeat(64), 'binary'],
])('%j is refused with a remedy', (bytes, remedy) => {
  expect(() => decodeText(Buffer.from(bytes, 'latin1'))).toThrow(remedy);
});
