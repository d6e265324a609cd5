import {mkdtempSync, rmSync, truncateSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {afterAll, expect, test} from 'vitest';
import {readListFile, readWordsFile} from '../../source/hosts/node/list-reading.ts';
import {lists} from '../../source/messages/en/lists.ts';
import {brief} from './reading.ts';
import {xlsxOf} from './zips.ts';

const folder = mkdtempSync(join(tmpdir(), 'word-kraken-'));
afterAll(() => rmSync(folder, {recursive: true}));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test('a workbook is read from the disk in parts', async () => {
  expect(brief(await readListFile(saved('a.xlsx', xlsxOf({A: [['cat']]})), {}, lists))).toEqual(['cat']);
});

test('a problem names the file, and has status 1', async () => {
  const huge = saved('huge.txt', 'cat');
  truncateSync(huge, 33 * 2 ** 20);
  for (const [path, cause] of [
    [huge, 'is larger than 32 MB'],
    [folder, 'is a folder'],
    [join(folder, 'none'), 'no such file'],
  ]) {
    const failure = expect.objectContaining({
      status: 1,
      message: expect.stringContaining(`${path}: ${cause}`),
    });
    await expect(readListFile(path, {}, lists)).rejects.toEqual(failure);
    expect(() => readWordsFile(path, lists)).toThrow(failure);
  }
});

test('an unknown encoding has status 2', async () => {
  await expect(readListFile(saved('a.txt', 'cat'), {encoding: 'morse'}, lists)).rejects.toMatchObject({
    status: 2,
  });
});
