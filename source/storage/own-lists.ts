import type {Reading} from '../lists/read-list.ts';
import type {Services} from '../play/context.ts';
import type {Store} from '../progress/changes.ts';
import {sourceOf} from '../progress/lists.ts';
import {dayOf} from '../progress/progress.ts';
import {recognise} from '../progress/recognise.ts';
import {encodeRecord} from '../progress/records.ts';
import {type BrokenSubject, junkFileName, listNameOf, ownSubjects, type Subject} from '../words/subject.ts';
import {printable} from '../words/text.ts';
import {causeOf, codeOf, Failure, messageOf, unlessRefused} from './failure.ts';
import {textIn} from './files.ts';
import {historyFiles} from './history.ts';
import type {Host} from './host.ts';

export const shelfFolder = 'subjects';

/** `place` is the file's path in the data folder, or its full path if it is elsewhere. */
type ReadFile = {readonly place: string; readonly reading: Reading; readonly notice?: string};

const isOnShelf = (place: string): boolean => place.startsWith(`${shelfFolder}/`);

/** The words that were played under each id. A list that is only in a kept game has none. */
function playedUnder({data}: Host, store: Store): (id: string) => string[] | undefined {
  let played: Map<string, Set<string>> | undefined;
  let kept = '';
  return (id) => {
    if (!played) {
      played = new Map();
      for (const record of store.allRounds()) {
        const source = sourceOf(record);
        played.set(source, (played.get(source) ?? new Set<string>()).add(record.answer.toLowerCase()));
      }
      const paths = data
        .list('kept')
        .flatMap((player) => data.list(`kept/${player}`).map((name) => `kept/${player}/${name}`));
      kept = paths.map((path) => textIn(data, path)).join();
    }
    return played.has(id) || kept.includes(JSON.stringify(id)) ? [...(played.get(id) ?? [])] : undefined;
  };
}

/** The subjects in these files, each under the id and the label by which the data folder knows it. */
export function subjectsIn(read: readonly ReadFile[], host: Host, services: Services): Subject[] {
  const {store} = services;
  const say = services.say();
  const parts = read.flatMap(({place, reading, notice}) => {
    const file = listNameOf(place) || say.errors.unnamedList;
    const folder = isOnShelf(place) ? '' : printable(place.split(/[\\/]/).at(-2) ?? '');
    return ownSubjects(file, reading.entries, reading.language ?? undefined).map((subject, index) => ({
      subject: {...subject, file: place, notice},
      place: index === 0 ? place : `${place}\n${subject.name.toLowerCase()}`,
      name: subject.name,
      file,
      folder,
      language: reading.language ?? undefined,
      words: [...new Set(subject.pool('all').map(({answer}) => answer.toLowerCase()))],
    }));
  });
  if (parts.length === 0) return [];
  const sighted = new Set(read.map(({place}) => place));
  function isOccupied(place: string): boolean {
    const [path = ''] = place.split('\n');
    return (
      !sighted.has(path) && (isOnShelf(path) ? host.data.stat(path) : host.desk.placeOf(path)) !== undefined
    );
  }
  const surroundings = {known: new Map(), isOccupied, playedAs: () => undefined, today: dayOf(host.now())};
  const lists = unlessRefused(() =>
    recognise(parts, {...surroundings, known: store.lists(), playedAs: playedUnder(host, store)}),
  );
  const lines = lists?.changed.map((list) => encodeRecord(list, host.now().toISOString())) ?? [];
  if (lines.length > 0) unlessRefused(() => host.data.append(historyFiles.lists, lines));
  const {found} = lists ?? recognise(parts, surroundings);
  return parts.map(({subject}, index) => ({
    ...subject,
    id: found[index]?.id ?? '',
    name: found[index]?.label ?? '',
  }));
}

/** The lists in the subjects folder. One bad file must not keep the others, or the game, from the player. */
export async function shelvedSubjects(
  host: Host,
  services: Services,
  letters: string | undefined,
): Promise<Array<Subject | BrokenSubject>> {
  const say = services.say();
  const names = (unlessRefused(() => host.data.list(shelfFolder)) ?? []).filter(
    (name) => !junkFileName.test(name),
  );
  // People expect Week 2 before Week 10.
  if (names.length > 1) names.sort().sort(new Intl.Collator('en', {numeric: true}).compare);
  const read: ReadFile[] = [];
  const broken: BrokenSubject[] = [];
  for (const name of names) {
    const place = `${shelfFolder}/${name}`;
    try {
      const bytes = host.data.read(place);
      if (!bytes) throw new Failure(1, `${printable(name)}: ${say.errors.missing}`);
      const reading = await services.readList({name, bytes}, {letters}, say.lists);
      read.push({
        place,
        reading,
        notice:
          reading.doubts[0] ?? (reading.language && !reading.saidLanguage ? reading.summary : undefined),
      });
    } catch (error) {
      if (codeOf(error) === 'EISDIR') continue;
      const problem = codeOf(error)
        ? `${printable(name)}: ${say.errors.unreadable(causeOf(error, say))}`
        : messageOf(error);
      broken.push({id: `broken:${name}`, name: listNameOf(name), kind: 'broken', file: place, problem});
    }
  }
  const subjects = [...subjectsIn(read, host, services), ...broken];
  return names.flatMap((name) => subjects.filter(({file}) => file === `${shelfFolder}/${name}`));
}
