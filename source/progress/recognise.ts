import {ownId} from '../words/subject.ts';
import {checksumOf} from './kept.ts';
import {freeLabel, type KnownList, type KnownLists} from './lists.ts';

// Files have no ids, so a list is recognised by its words, and by where they are found.

/** A list as a file has it now. `place` is the file, then a line end and the subject if it is only a part of it. */
export type Sighting = Pick<KnownList, 'name' | 'file' | 'language' | 'words'> & {
  readonly place: string;
  readonly folder: string;
};

type Surroundings = {
  readonly known: KnownLists;
  /** Whether a list may still be at a place that is not among the sightings. */
  readonly isOccupied: (place: string) => boolean;
  /** The words played under an id that release 1.1 made from a name. Undefined if that id was never used. */
  readonly playedAs: (id: string) => readonly string[] | undefined;
  readonly today: string;
};

const checkOf = ({name, language, words}: Sighting): number =>
  checksumOf([name, language, ...words].join('\n'));

/** The words that both have, as a share of the shorter and of the longer. */
function likeness(words: ReadonlySet<string>, others: readonly string[]): {least: number; most: number} {
  const shared = others.filter((word) => words.has(word)).length;
  return {
    most: shared / Math.min(words.size, others.length),
    least: shared / Math.max(words.size, others.length),
  };
}

/** The known list that each sighting is, where there is one. No list is given to two of them. */
function match(sightings: readonly Sighting[], {known, isOccupied}: Surroundings): Map<Sighting, KnownList> {
  const matches = new Map<Sighting, KnownList>();
  const free = new Set(known.values());
  const byPlace = new Map(
    [...free].flatMap((list) => Object.keys(list.places).map((place) => [place, list])),
  );
  // In its old place, a list may have been corrected, cut down or added to.
  for (const seen of sightings) {
    const list = byPlace.get(seen.place);
    const isSame =
      list &&
      (list.places[seen.place] === checkOf(seen) || likeness(new Set(seen.words), list.words).most >= 0.5);
    if (isSame && free.delete(list)) matches.set(seen, list);
  }
  const pairs = sightings
    .filter((seen) => !matches.has(seen))
    .flatMap((seen) => {
      const words = new Set(seen.words);
      return [...free].flatMap((list) => {
        const share = likeness(words, list.words).least;
        const isCopy = share >= 0.75 && list.name === seen.name && list.file === seen.file;
        const hasMoved = share > 0.5 && (list.isGone || !Object.keys(list.places).some(isOccupied));
        return isCopy || hasMoved ? [{seen, list, share}] : [];
      });
    });
  for (const {seen, list} of pairs.sort((a, b) => b.share - a.share))
    if (!matches.has(seen) && free.delete(list)) matches.set(seen, list);
  return matches;
}

function newIdOf(seen: Sighting, lists: KnownLists, {playedAs}: Surroundings): string {
  const old = ownId(seen.name);
  const played = lists.has(old) ? undefined : playedAs(old);
  if (played && !(likeness(new Set(seen.words), played).most < 0.5)) return old;
  // The same list gets the same id on every computer, so that their data can be put together.
  let check = checkOf(seen);
  while (lists.has(ownId(`#${check.toString(36)}`))) check++;
  return ownId(`#${check.toString(36)}`);
}

/** Gives each sighting's list, and all the lists whose lines have changed. */
export function recognise(
  sightings: readonly Sighting[],
  surroundings: Surroundings,
): {found: KnownList[]; changed: KnownList[]} {
  const {known, today} = surroundings;
  const matches = match(sightings, surroundings);
  const matched = new Set(matches.values());
  const places = new Set(sightings.map(({place}) => place));
  const lists = new Map(known);
  const labels = new Set([...known.values()].map(({label}) => label.toLowerCase()));

  function claim(label: string): string {
    labels.add(label.toLowerCase());
    return label;
  }

  for (const list of known.values()) {
    if (matched.has(list) || !Object.keys(list.places).some((place) => places.has(place))) continue;
    // The list that takes its place may take its label too.
    const label = claim(freeLabel(list.name, [list.date?.slice(0, 10) ?? today], labels));
    labels.delete(list.label.toLowerCase());
    lists.set(list.id, {...list, label, places: {}, isGone: true});
  }

  for (const [seen, list] of matches)
    if (list.name !== seen.name || list.isGone) labels.delete(list.label.toLowerCase());

  const found = sightings.map((seen) => {
    const {place, name, file, language, words, folder} = seen;
    const before = matches.get(seen);
    if (before?.places[place] === checkOf(seen)) return before;
    const keepsLabel = before?.name === name && !before.isGone;
    const present = new Set(words);
    const elsewhere = Object.entries(before?.places ?? {}).filter(([other]) =>
      surroundings.isOccupied(other),
    );
    const list: KnownList = {
      id: before?.id ?? newIdOf(seen, lists, surroundings),
      label: keepsLabel ? before.label : claim(freeLabel(name, [file, folder, today], labels)),
      name,
      file,
      language,
      places: {...Object.fromEntries(elsewhere), [place]: checkOf(seen)},
      words,
      dropped: [...(before?.dropped ?? []), ...(before?.words ?? [])].filter((word) => !present.has(word)),
    };
    lists.set(list.id, list);
    return list;
  });
  return {found, changed: [...lists.values()].filter((list) => known.get(list.id) !== list)};
}
