import {linesOf, textIn} from '../../source/storage/files.ts';

/** A data folder that is only a map. */
export function memoryFiles() {
  const held = new Map();
  let changes = 0;
  const put = (path, content, id) =>
    held.set(path, {bytes: Buffer.from(content), time: ++changes, id: id ?? `${changes}`});
  const under = (folder) => [...held.keys()].filter((path) => folder === '' || path.startsWith(`${folder}/`));
  const textOf = (lines) => lines.map((line) => `${line}\n`).join('');
  const files = {
    read: (path, start = 0) => held.get(path)?.bytes.subarray(start),
    stat: (path) => held.get(path) && {...held.get(path), size: held.get(path).bytes.length},
    list: (folder) => [
      ...new Set(under(folder).map((path) => path.slice(folder && folder.length + 1).split('/')[0])),
    ],
    write: (path, content) => put(path, content),
    append: (path, lines) => put(path, (textIn(files, path) ?? '') + textOf(lines), held.get(path)?.id),
    rewrite: (path, edit) => put(path, textOf(edit(linesOf(textIn(files, path))))),
    remove(path) {
      for (const each of [path, ...under(path)]) held.delete(each);
    },
    nameOf: (path) => path,
  };
  return files;
}
