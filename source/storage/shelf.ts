import {cleanCsvOf} from '../lists/clean-csv.ts';
import type {Messages} from '../messages/messages.ts';
import {type NewList, type Shelf, safeFileName} from '../play/shelf.ts';
import {pathIn, refuge, shelfFolder} from '../progress/lists.ts';
import {listNameOf} from '../words/subject.ts';
import {explained} from './failure.ts';
import {freePath, pathsIn, textIn} from './files.ts';
import {openHistory, saveLists} from './history.ts';
import type {Host} from './host.ts';

const pathOf = (name: string): string => `${shelfFolder}/${name}.csv`;

export function openShelf({data, desk, now}: Host): Shelf {
  const isTaken = (path: string): boolean =>
    pathsIn(data, shelfFolder).includes(path) || data.stat(path) !== undefined;
  const isOurs = (file: string): boolean => `\ufeff${textIn(data, file)}`.startsWith(cleanCsvOf([], null));

  function save({name, entries, language}: NewList, replaces: boolean, say: Messages): string {
    const wanted = pathOf(safeFileName(name, say));
    const path = replaces ? wanted : freePath(wanted, isTaken);
    data.write(path, cleanCsvOf(entries, language));
    return path;
  }

  function keepOriginal(file: string): void {
    const bytes = data.read(file);
    if (bytes && !isOurs(file)) data.write(freePath(file.replace(shelfFolder, refuge), data.stat), bytes);
  }

  function edit(file: string, list: NewList, say: Messages): string {
    keepOriginal(file);
    const wanted = pathOf(safeFileName(list.name, say));
    if (file === wanted) return save(list, true, say);
    const saved = save(list, false, say);
    data.remove(file);
    if (saved === wanted || isTaken(wanted)) return saved;
    // Only the case of the name changed, on a disk that ignores it.
    save(list, true, say);
    data.remove(saved);
    return wanted;
  }

  function remove(file: string): void {
    keepOriginal(file);
    data.remove(file);
    const held = [...openHistory(data).lists().values()].filter(({places}) =>
      places.map(pathIn).includes(file),
    );
    saveLists(
      data,
      held.map((list) => ({...list, places: []})),
      now(),
    );
  }

  return {
    placeFor(original, say) {
      const name = safeFileName(listNameOf(original), say);
      const place = desk.placeOf(data.nameOf(pathOf(name)));
      return {
        name,
        isTaken: isTaken(pathOf(name)),
        isOriginal: place !== undefined && place === desk.placeOf(original),
      };
    },
    save: (list, replaces, say) => explained(say, say.addList.unsaved, () => save(list, replaces, say)),
    edit: (file, list, say) => explained(say, say.addList.unsaved, () => edit(file, list, say)),
    remove: (file, say) => explained(say, say.addList.unsaved, () => remove(file)),
    refugeOf: (file) => (isOurs(file) ? undefined : data.nameOf(refuge)),
  };
}
