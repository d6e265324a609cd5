import {getOrCreate} from '../engine/collections.ts';
import {ownId} from '../words/subject.ts';
import {fold, shorten} from '../words/text.ts';
import {checksumOf} from './kept.ts';
import {freeLabel, isGone, isOnShelf, type KnownList, type KnownLists, pathIn, wordsOf} from './lists.ts';

// Files have no ids, so a list is recognised by its words, and by where they are found.

/** A list as a file has it now. */
export type Sighting = Pick<KnownList, 'name' | 'file' | 'language' | 'words'> & {
  readonly place: string;
  readonly folder: string;
};

export type Surroundings = {
  readonly known: KnownLists;
  readonly exists: (path: string) => boolean;
  /** The words played under an id that release 1.1 made from a name. Undefined if that id was never used. */
  readonly playedAs: (id: string) => readonly string[] | undefined;
  readonly today: string;
};

const isAsSeen = (list: KnownList, {name, language, words}: Sighting): boolean =>
  list.name === name && list.language === language && list.words === words;

/** A list on the menu lives there, whatever becomes of the file that it was added from. */
const homesOf = ({places}: KnownList): readonly string[] =>
  places.some(isOnShelf) ? places.filter(isOnShelf) : places;

/** Most slips of spelling leave these as they are. */
const lettersIn = (word = ''): string => [...new Set(fold(word))].sort().join('');

function isRespelled(seen: Sighting, list: KnownList): boolean {
  const [words, before] = [[...wordsOf(seen)], [...wordsOf(list)]];
  if (words.length !== before.length) return false;
  return 2 * words.filter((word, row) => lettersIn(word) === lettersIn(before[row])).length >= words.length;
}

/** Gives how many of a sighting's words each list has. An index keeps that quick among thousands of lists. */
function sharedCounter(lists: Iterable<KnownList>): (seen: Sighting) => Map<KnownList, number> {
  const holders = new Map<string, KnownList[]>();
  for (const list of lists) for (const word of wordsOf(list)) getOrCreate(holders, word, () => []).push(list);
  return (seen) => {
    const counts = new Map<KnownList, number>();
    for (const word of wordsOf(seen))
      for (const list of holders.get(word) ?? []) counts.set(list, (counts.get(list) ?? 0) + 1);
    return counts;
  };
}

/** The known list that each sighting is, where there is one. No list is given to two of them. */
function match(
  sightings: readonly Sighting[],
  known: KnownLists,
  isElsewhere: (list: KnownList) => boolean,
): Map<Sighting, KnownList> {
  const matches = new Map<Sighting, KnownList>();
  const free = new Set(known.values());
  const byPlace = new Map([...free].flatMap((list) => list.places.map((place) => [place, list])));
  for (const seen of sightings) {
    const list = byPlace.get(seen.place);
    if (list && isAsSeen(list, seen) && free.delete(list)) matches.set(seen, list);
  }
  const changed = sightings.filter((seen) => !matches.has(seen));
  if (changed.length === 0) return matches;

  /** Zero if it cannot be that list. A name counts for more than a place, and a place for more than the words. */
  function likeness(seen: Sighting, list: KnownList, shared: number): number {
    const sizes = [wordsOf(seen).size, wordsOf(list).size];
    const share = shared / Math.max(...sizes);
    const [hasName, hasPlace] = [list.name === seen.name, list.places.includes(seen.place)];
    const isEdited = hasPlace && (2 * shared >= Math.min(...sizes) || isRespelled(seen, list));
    const isCopy = share >= 0.75 && hasName && list.file === seen.file;
    // A new list may be made of most of a removed one's words, to test them again.
    const hasMoved = share > 0.5 && (isGone(list) ? hasName || share === 1 : !isElsewhere(list));
    return isEdited || isCopy || hasMoved ? 4 * Number(hasName) + 2 * Number(hasPlace) + share : 0;
  }

  const countShared = sharedCounter(free);
  const pairs = changed.flatMap((seen) => {
    const [counts, last] = [countShared(seen), byPlace.get(seen.place)];
    if (last && !counts.has(last)) counts.set(last, 0);
    return [...counts]
      .map(([list, shared]) => ({seen, list, score: likeness(seen, list, shared)}))
      .filter(({score}) => score > 0);
  });
  for (const {seen, list} of pairs.sort((a, b) => b.score - a.score))
    if (!matches.has(seen) && free.delete(list)) matches.set(seen, list);
  return matches;
}

function newIdOf(seen: Sighting, lists: KnownLists, playedAs: Surroundings['playedAs']): string {
  // Release 1.1 cut a name at 40 characters, and numbered the lists that then shared it.
  const cut = ownId(shorten(seen.name, 40));
  const old = [cut, ...[2, 3, 4, 5, 6, 7, 8, 9].map((number) => `${cut} ${number}`)].find((id) => {
    const played = lists.has(id) ? undefined : playedAs(id);
    if (!played?.length) return played && id === cut;
    const words = wordsOf(seen);
    return 2 * played.filter((word) => words.has(word)).length >= Math.min(played.length, words.size);
  });
  if (old) return old;
  // The same list gets the same id on every computer, so that their data can be put together.
  let check = checksumOf([seen.name, seen.language, seen.words].join('\n'));
  while (lists.has(ownId(`#${check.toString(36)}`))) check++;
  return ownId(`#${check.toString(36)}`);
}

/** Gives each sighting's list, and all the lists whose lines have changed. */
export function recognise(
  sightings: readonly Sighting[],
  {known, exists, playedAs, today}: Surroundings,
): {found: KnownList[]; changed: KnownList[]} {
  // A file that has just been read holds the lists that were seen in it, and no others.
  const fileOf = (place: string): string => place.split('\n')[0] ?? '';
  const files = new Set(sightings.map(({place}) => fileOf(place)));
  const isUnread = (place: string): boolean => !files.has(fileOf(place));
  const mayHold = (place: string): boolean => isUnread(place) && exists(pathIn(place));
  const isElsewhere = (list: KnownList): boolean => homesOf(list).some(mayHold);

  const matches = match(sightings, known, isElsewhere);
  const seenAs = new Map([...matches].map(([seen, list]) => [list, seen]));
  const lists = new Map(known);
  for (const list of known.values())
    if (!seenAs.has(list) && !list.places.every(isUnread))
      lists.set(list.id, {...list, places: isElsewhere(list) ? list.places.filter(isUnread) : []});

  const keepsLabel = (list: KnownList): boolean =>
    seenAs.has(list) ? seenAs.get(list)?.name === list.name && !isGone(list) : isElsewhere(list);
  let labels: Set<string> | undefined;
  function newLabel({name, file, folder}: Sighting): string {
    labels ??= new Set([...known.values()].filter(keepsLabel).map(({label}) => label.toLowerCase()));
    const label = freeLabel(name, [file, folder, today], labels);
    labels.add(label.toLowerCase());
    return label;
  }

  function listOf(seen: Sighting, before?: KnownList): KnownList {
    const {place, name, file, language, words} = seen;
    const places = [...(before?.places.filter(mayHold) ?? []), place];
    // A copy of a list that is on the menu says nothing of what that list holds.
    const isGuest = !isOnShelf(place) && places.some(isOnShelf);
    if (before && !isGone(before) && (isGuest || isAsSeen(before, seen)))
      return before.places.includes(place) ? before : {...before, file, places};
    const had = before ? [...wordsOf(before, 'dropped'), ...wordsOf(before)] : [];
    return {
      id: before?.id ?? newIdOf(seen, lists, playedAs),
      label: before && keepsLabel(before) ? before.label : newLabel(seen),
      name,
      file,
      language,
      places,
      words,
      dropped: had.filter((word) => !wordsOf(seen).has(word)).join('\n'),
    };
  }

  const found = sightings.map((seen) => {
    const list = listOf(seen, matches.get(seen));
    lists.set(list.id, list);
    return list;
  });
  return {found, changed: [...lists.values()].filter((list) => known.get(list.id) !== list)};
}
