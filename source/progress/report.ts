import {getOrCreate} from '../engine/collections.ts';
import type {Messages} from '../messages/messages.ts';
import {once} from '../words/subject.ts';
import {printable} from '../words/text.ts';
import {groupOf, type KnownLists, labelsOf} from './lists.ts';
import {type Progress, roundKeyOf} from './progress.ts';
import type {RoundRecord} from './records.ts';
import {playerKey} from './settings.ts';

/** A name, or null for the unnamed player. */
export type Player = string | null;

/** A round, with names that are safe to print. `listId` is what it counts under, and `list` the label of that. */
export type ReportedRound = {
  readonly record: RoundRecord;
  readonly player: Player;
  readonly listId: string;
  readonly list: string;
};

/** All that a report is made from. `set` has a record, with no outcome, for each word of a lesson that was begun. */
export type Register<Round = RoundRecord> = {
  readonly rounds: readonly Round[];
  readonly set: readonly Round[];
  readonly lists: KnownLists;
};

const collator: () => Intl.Collator = once(() => new Intl.Collator('en', {numeric: true}));

/** The order of a class's register: Émile is among the E's, and Sam (2) comes before Sam (10). */
export const byName = (name: string, other: string): number => collator().compare(name, other);

export const namesIn = ({players}: Progress): string[] => [...players.values()].sort(byName);

/** Everyone's rounds, each once and in the order of saving. A name keeps its first spelling. */
export function reported({rounds, set, lists}: Register, say: Messages): Register<ReportedRound> {
  const labels = labelsOf([...set, ...rounds], lists, say);
  const players = new Map<string, {name: Player; keys: Set<string>}>();

  function report(record: RoundRecord): ReportedRound | [] {
    const {name, keys} = getOrCreate(players, playerKey(record.player), () => ({
      name: printable(record.player ?? '') || null,
      keys: new Set<string>(),
    }));
    if (keys.has(roundKeyOf(record))) return [];
    keys.add(roundKeyOf(record));
    const listId = groupOf(record);
    return {record, player: name, listId, list: labels.get(listId) ?? ''};
  }

  return {rounds: rounds.flatMap(report), set: set.flatMap(report), lists};
}
