import {cleanCsvOf} from '../lists/clean-csv.ts';
import type {Messages} from '../messages/messages.ts';
import {type NewList, type Shelf, safeFileName} from '../play/shelf.ts';
import {encodeRecord} from '../progress/records.ts';
import {listNameOf} from '../words/subject.ts';
import {causeOf, Failure} from './failure.ts';
import {textIn} from './files.ts';
import {historyFiles, openHistory} from './history.ts';
import type {Host} from './host.ts';
import {shelfFolder} from './own-lists.ts';

const pathOf = (name: string): string => `${shelfFolder}/${name}.csv`;

const refuge = 'originals';

function explained<Value>(say: Messages, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw new Failure(1, say.addList.unsaved(causeOf(error, say)));
  }
}

export function openShelf({data, desk, now}: Host): Shelf {
  const isTaken = (name: string): boolean =>
    data.list(shelfFolder).includes(`${name}.csv`) || data.stat(pathOf(name)) !== undefined;
  const isOurs = (file: string): boolean => `\ufeff${textIn(data, file)}`.startsWith(cleanCsvOf([], null));

  function save({name: wanted, entries, language}: NewList, replaces: boolean, say: Messages): string {
    const own = safeFileName(wanted, say);
    let name = own;
    for (let number = 2; !replaces && isTaken(name); number++) name = `${own} (${number})`;
    data.write(pathOf(name), cleanCsvOf(entries, language));
    return pathOf(name);
  }

  function keepOriginal(file: string): void {
    const [bytes, path] = [data.read(file), file.replace(shelfFolder, refuge)];
    let free = path;
    for (let number = 2; data.stat(free); number++) free = path.replace(/(\.[^./]*)?$/, ` (${number})$1`);
    if (bytes && !isOurs(file)) data.write(free, bytes);
  }

  return {
    placeFor(original, say) {
      const name = safeFileName(listNameOf(original), say);
      const place = desk.placeOf(data.nameOf(pathOf(name)));
      return {
        name,
        isTaken: isTaken(name),
        isOriginal: place !== undefined && place === desk.placeOf(original),
      };
    },
    save: (list, replaces, say) => explained(say, () => save(list, replaces, say)),
    edit: (file, list, say) =>
      explained(say, () => {
        keepOriginal(file);
        const name = safeFileName(list.name, say);
        if (file === pathOf(name)) return save(list, true, say);
        const saved = save(list, false, say);
        data.remove(file);
        if (saved === pathOf(name) || isTaken(name)) return saved;
        // Only the case of the name changed, on a disk that ignores it.
        save(list, true, say);
        data.remove(saved);
        return pathOf(name);
      }),
    remove: (file, say) =>
      explained(say, () => {
        keepOriginal(file);
        data.remove(file);
        const gone = [...openHistory(data).lists().values()]
          .filter(({places}) => Object.keys(places).some((place) => place.split('\n')[0] === file))
          .map((list) => encodeRecord({...list, date: now().toISOString(), places: {}, isGone: true}, ''));
        if (gone.length > 0) data.append(historyFiles.lists, gone);
      }),
    refugeOf: (file) => (isOurs(file) ? undefined : data.nameOf(refuge)),
  };
}
