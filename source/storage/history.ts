import {decodeList, type KnownList, type KnownLists} from '../progress/lists.ts';
import {
  noProgress,
  type Progress,
  withDailyMoves,
  withExpeditions,
  withRounds,
} from '../progress/progress.ts';
import {
  decodeDailyMoves,
  decodeExpedition,
  decodePlayer,
  decodeRound,
  encodeRecord,
  type RoundRecord,
} from '../progress/records.ts';
import {playerKey} from '../progress/settings.ts';
import {type Files, followRecords} from './files.ts';

export const historyFiles = {
  rounds: 'history.jsonl',
  daily: 'daily.jsonl',
  expeditions: 'expeditions.jsonl',
  players: 'players.jsonl',
  lists: 'lists.jsonl',
} as const;

type History = {
  /** Every player's, as they stand in the file. */
  readonly rounds: () => readonly RoundRecord[];
  readonly lists: () => KnownLists;
  /** All of it but the kept games. */
  readonly progressOf: (player: string) => Progress;
};

/** Each list's line takes the place of its last, or every edit of a long list would slow all later starts. */
export function saveLists(files: Files, lists: readonly KnownList[], now: Date): void {
  if (lists.length === 0) return;
  const ids = new Set(lists.map(({id}) => id));
  const date = now.toISOString();
  files.rewrite(historyFiles.lists, (lines) => [
    ...lines.filter((line) => !ids.has(decodeList(line)?.id ?? '')),
    ...lists.map((list) => encodeRecord({...list, date}, date)),
  ]);
}

/** Works a result out again only when one of its arguments is another object than last time. */
function untilChanged<Sources extends unknown[], Result>(
  derive: (...sources: Sources) => Result,
): (...sources: Sources) => Result {
  let last: {sources: Sources; result: Result} | undefined;
  return (...sources) => {
    if (!last?.sources.every((source, place) => source === sources[place]))
      last = {sources, result: derive(...sources)};
    return (last as {result: Result}).result;
  };
}

/** Reads the files that only grow. Asking again costs next to nothing, so the game does on every key. */
export function openHistory(files: Files): History {
  const rounds = followRecords(files, historyFiles.rounds, decodeRound);
  const daily = followRecords(files, historyFiles.daily, decodeDailyMoves);
  const expeditions = followRecords(files, historyFiles.expeditions, decodeExpedition);
  const players = followRecords(files, historyFiles.players, decodePlayer);
  const listLines = followRecords(files, historyFiles.lists, decodeList);
  const byId = untilChanged((lines: readonly KnownList[]) => new Map(lines.map((list) => [list.id, list])));
  const lists = (): KnownLists => byId(listLines());
  let counted = {records: [] as readonly RoundRecord[], progress: noProgress()};

  function countRounds(player: string, records: readonly RoundRecord[]): Progress {
    const goesOn = counted.progress.player === player && counted.records[0] === records[0];
    const progress = goesOn
      ? withRounds(counted.progress, records.slice(counted.records.length))
      : withRounds(noProgress(player), records);
    counted = {records, progress};
    return progress;
  }

  const progressOf = untilChanged(
    (
      player: string,
      records: readonly RoundRecord[],
      moves: ReturnType<typeof daily>,
      runs: ReturnType<typeof expeditions>,
      named: ReturnType<typeof players>,
      lists: KnownLists,
    ): Progress => {
      const progress = withExpeditions(withDailyMoves(countRounds(player, records), moves), runs);
      const given = named.map(({player: name}) => [playerKey(name), name] as const);
      return {...progress, players: new Map([...given, ...progress.players]), lists};
    },
  );

  return {
    rounds,
    lists,
    progressOf: (player) => progressOf(player, rounds(), daily(), expeditions(), players(), lists()),
  };
}
