import {mkdirSync, mkdtempSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {dirname, join} from 'node:path';

export const scratchRoot = mkdtempSync(join(tmpdir(), 'word-kraken-test-'));

export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(scratchRoot, 'case-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), {recursive: true});
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function listFile(content, name = 'list.txt') {
  return join(scratchFolder({[name]: content}), name);
}
