import {groupBy} from '../engine/collections.ts';
import type {Entry} from '../engine/entry.ts';
import {blankRounds, type Classroom, type Paper, paperId} from '../play/classroom.ts';
import type {Services} from '../play/context.ts';
import {decoder, encodeRecord, isText, type RoundRecord} from '../progress/records.ts';
import {renamePupils} from './classroom-pupils.ts';
import {explained} from './failure.ts';
import {followRecords} from './files.ts';
import {historyFiles} from './history.ts';
import type {Host} from './host.ts';

const papersFile = 'lessons.jsonl';

export const decodePaper: (line: string) => Paper | null = decoder(
  ({key, list, letters, words}) =>
    Number.isInteger(key) &&
    isText(list) &&
    letters instanceof Object &&
    Array.isArray(words) &&
    words.every((word) => isText(word?.answer)),
);

export function openClassroom({data, now}: Host, {store, say}: Pick<Services, 'store' | 'say'>): Classroom {
  const papers = followRecords(data, papersFile, decodePaper);

  const changing = (change: () => void): void => explained(say(), say().classroom.unsaved, change);

  function append(file: string, records: readonly object[]): void {
    const lines = records.map((record) => encodeRecord(record, now().toISOString()));
    changing(() => data.append(file, lines));
  }

  /** The words of a player's own lessons that are kept unfinished. */
  function begunBy(player: string): RoundRecord[] {
    const kept = store.keptOf(player);
    return kept.flatMap(({id, mode, state}) => {
      const lesson = state as Paper & {readonly teams?: unknown};
      if (mode !== 'lesson' || lesson.teams || lesson.subject === 'practice') return [];
      const words = kept.find((other) => other.id === `${id}-words`)?.state as Entry[] | undefined;
      return blankRounds({...lesson, words: words ?? []}, player || undefined);
    });
  }

  return {
    papers,
    remember(paper) {
      if (!papers().some(({key, subject}) => key === paper.key && subject === paper.subject))
        append(papersFile, [paper]);
    },
    addRounds: (records) => append(historyFiles.rounds, records),
    register() {
      const rounds = store.allRounds();
      const byLesson = groupBy(rounds, ({lesson}) => lesson);
      const unfinished = papers().flatMap((paper) =>
        [...groupBy(byLesson.get(paperId(paper)) ?? [], ({player}) => player)].flatMap(
          ([player, handedIn]) =>
            new Set(handedIn.map(({answer}) => answer)).size < paper.words.length
              ? blankRounds(paper, player)
              : [],
        ),
      );
      const players = ['', ...store.read('').players.values()];
      return {rounds, set: [...unfinished, ...players.flatMap(begunBy)], lists: store.lists()};
    },
    rename: (names) => changing(() => renamePupils(data, names, now())),
  };
}
