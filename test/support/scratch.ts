import {mkdirSync, mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {inject} from 'vitest';

const made = [];

/** What has to be done before a test's folders may go. */
export const closers = [];

export const closeWindows = () => Promise.all(closers.splice(0).map((close) => close()));

export function removeScratchFolders() {
  for (const folder of made.splice(0)) rmSync(folder, {recursive: true, force: true});
}

export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(inject('scratchRoot'), 'case-'));
  made.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), {recursive: true});
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function listFile(content, name = 'list.txt') {
  return join(scratchFolder({[name]: content}), name);
}
