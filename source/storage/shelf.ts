import {cleanCsvOf} from '../lists/clean-csv.ts';
import type {Messages} from '../messages/messages.ts';
import type {Shelf} from '../play/shelf.ts';
import {listNameOf} from '../words/subject.ts';
import {causeOf, Failure} from './failure.ts';
import type {Host} from './host.ts';
import {shelfFolder} from './own-lists.ts';

const pathOf = (name: string): string => `${shelfFolder}/${name}.csv`;

/** Without the characters that Windows forbids, or a start that would hide the file. */
function safeName(name: string, say: Messages): string {
  return name.replace(/[<>:"/\\|?*]+|^[.~]+/g, ' ').trim() || say.errors.unnamedList;
}

export function openShelf({data, desk}: Host): Shelf {
  const isTaken = (name: string): boolean =>
    data.list(shelfFolder).includes(`${name}.csv`) || data.stat(pathOf(name)) !== undefined;
  return {
    placeFor(original, say) {
      const name = safeName(listNameOf(original), say);
      const place = desk.placeOf(data.nameOf(pathOf(name)));
      return {
        name,
        isTaken: isTaken(name),
        isOriginal: place !== undefined && place === desk.placeOf(original),
      };
    },
    save({name: wanted, entries, language}, replaces, say) {
      const own = safeName(wanted, say);
      let name = own;
      try {
        for (let number = 2; !replaces && isTaken(name); number++) name = `${own} (${number})`;
        data.write(pathOf(name), cleanCsvOf(entries, language));
      } catch (error) {
        throw new Failure(1, say.addList.unsaved(causeOf(error, say)));
      }
      return pathOf(name);
    },
  };
}
