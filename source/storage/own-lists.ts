import {groupBy} from '../engine/collections.ts';
import type {Reading} from '../lists/read-list.ts';
import type {Services} from '../play/context.ts';
import type {Store} from '../progress/changes.ts';
import {isOnShelf, shelfFolder, sourceOf} from '../progress/lists.ts';
import {recognise, type Surroundings} from '../progress/recognise.ts';
import type {RoundRecord} from '../progress/records.ts';
import {type BrokenSubject, junkFileName, listNameOf, ownSubjects, type Subject} from '../words/subject.ts';
import {printable} from '../words/text.ts';
import {causeOf, codeOf, Failure, messageOf, unlessRefused} from './failure.ts';
import {textIn} from './files.ts';
import {saveLists} from './history.ts';
import type {Host} from './host.ts';
import {keptPathsIn} from './kept-games.ts';

/** `path` is in the data folder, or else a full path. Another `column` of the same file is another list. */
type ReadFile = {
  readonly path: string;
  readonly column?: number;
  readonly reading: Reading;
  readonly notice?: string;
};

/** The words that were played under each id. A list that is only in a kept game has none. */
function playedUnder({data}: Host, store: Store): Surroundings['playedAs'] {
  let played: Map<string, RoundRecord[]> | undefined;
  return (id) => {
    if (!played) {
      played = groupBy(store.allRounds(), sourceOf);
      const kept = keptPathsIn(data).map((path) => textIn(data, path));
      for (const [quoted] of kept.join().matchAll(/"own:(?:[^"\\]|\\.)*"/g))
        if (!played.has(quoted.slice(1, -1))) played.set(quoted.slice(1, -1), []);
    }
    const answers = played.get(id)?.map(({answer}) => answer.toLowerCase());
    return answers && [...new Set(answers)];
  };
}

/** The subjects in these files, each under the id and the label by which the data folder knows it. */
export function subjectsIn(read: readonly ReadFile[], host: Host, services: Services): Subject[] {
  const {store} = services;
  const say = services.say();
  const parts = read.flatMap(({path, column, reading, notice}) => {
    const file = listNameOf(path) || say.errors.unnamedList;
    const folder = isOnShelf(path) ? '' : printable(path.split(/[\\/]/).at(-2) ?? '');
    const place = column ? `${path}\t${column}` : path;
    return ownSubjects(file, reading.entries, reading.language ?? undefined).map((subject, index) => ({
      subject: {...subject, ownName: subject.name, file: path, notice},
      place: index === 0 ? place : `${place}\n${subject.name.toLowerCase()}`,
      name: subject.name,
      file,
      folder,
      language: reading.language ?? undefined,
      words: [...new Set(subject.pool('all').map(({answer}) => answer.toLowerCase()))].join('\n'),
    }));
  });
  if (parts.length === 0) return [];
  const exists = (path: string): boolean =>
    (isOnShelf(path) ? unlessRefused(() => host.data.stat(path)) : host.desk.placeOf(path)) !== undefined;
  const surroundings = {known: new Map(), exists, playedAs: () => undefined, today: services.today()};
  const lists = unlessRefused(() =>
    recognise(parts, {...surroundings, known: store.lists(), playedAs: playedUnder(host, store)}),
  );
  if (lists) unlessRefused(() => saveLists(host.data, lists.changed, host.now()));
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
  const all = unlessRefused(() => host.data.list(shelfFolder)) ?? [];
  const names = all.filter((name) => !junkFileName.test(name));
  // People expect Week 2 before Week 10.
  if (names.length > 1) names.sort().sort(new Intl.Collator('en', {numeric: true}).compare);
  const read: ReadFile[] = [];
  const broken: BrokenSubject[] = [];
  for (const name of names) {
    const path = `${shelfFolder}/${name}`;
    try {
      const bytes = host.data.read(path);
      if (!bytes) throw new Failure(1, `${printable(name)}: ${say.errors.missing}`);
      const reading = await services.readList({name, bytes}, {letters}, say.lists);
      read.push({
        path,
        reading,
        notice:
          reading.doubts[0] ?? (reading.language && !reading.saidLanguage ? reading.summary : undefined),
      });
    } catch (error) {
      if (codeOf(error) === 'EISDIR') continue;
      const problem = codeOf(error)
        ? `${printable(name)}: ${say.errors.unreadable(causeOf(error, say))}`
        : messageOf(error);
      broken.push({id: `broken:${name}`, name: listNameOf(name), kind: 'broken', file: path, problem});
    }
  }
  const subjects = [...subjectsIn(read, host, services), ...broken];
  return names.flatMap((name) => subjects.filter(({file}) => file === `${shelfFolder}/${name}`));
}
