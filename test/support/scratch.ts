import {mkdirSync, mkdtempSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {inject} from 'vitest';

export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(inject('scratchRoot'), 'case-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), {recursive: true});
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function listFile(content, name = 'list.txt') {
  return join(scratchFolder({[name]: content}), name);
}
