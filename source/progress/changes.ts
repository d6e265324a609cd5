import type {Kept} from './kept.ts';
import type {KnownLists} from './lists.ts';
import {type Progress, withExpeditions, withRounds} from './progress.ts';
import type {ExpeditionRecord, RoundRecord} from './records.ts';
import {playerKey, type Settings} from './settings.ts';

/** Something to save. */
export type Change =
  /** Par takes the solver a moment, so it is worked out when the record is written, after the screen is drawn. */
  | {readonly kind: 'round'; readonly record: RoundRecord; readonly par?: () => number | null}
  | {readonly kind: 'expedition'; readonly record: ExpeditionRecord}
  /** The player has given their name. */
  | {readonly kind: 'player'}
  | {readonly kind: 'keep'; readonly kept: Kept}
  | {readonly kind: 'drop'; readonly id: string}
  /** A settings file that cannot be read is replaced only when `replaces` is set. */
  | {readonly kind: 'settings'; readonly settings: Partial<Settings>; readonly replaces?: boolean};

export type JournalEntry = Change & {readonly player: string};

/** Where progress is kept. Trouble with the disk never stops a game. */
export type Store = {
  /** Whether reading the history takes long enough to notice. */
  readonly isLong: () => boolean;
  /** A player's kept games, the latest first, without reading the history. */
  readonly keptOf: (player: string) => readonly Kept[];
  /**
   * What is on the disk now, other windows' rounds included. It reads only what is new, so it can run on every key.
   * A name that `isChosen` has just been given, so it counts even if a pupil of that name has been erased.
   */
  readonly read: (player: string, isChosen?: boolean) => Progress;
  /** What the last player to be renamed from this name is called now. */
  readonly renamedTo: (name: string) => string | undefined;
  /** Writes the entries that it has not seen before. The first time that goes wrong, it gives a warning. */
  readonly save: (journal: readonly JournalEntry[]) => string | null;
  /** Every player's lines, repeats included, and the lists that they name. Both throw if the disk refuses. */
  readonly allRounds: () => readonly RoundRecord[];
  readonly lists: () => KnownLists;
};

export function applyChange(progress: Progress, change: Change): Progress {
  const player = progress.player || undefined;
  switch (change.kind) {
    case 'round':
      return withRounds(progress, [{...change.record, player}]);
    case 'expedition':
      return withExpeditions(progress, [{...change.record, player}]);
    case 'player':
      return {...progress, players: new Map(progress.players).set(playerKey(player), progress.player)};
    case 'keep':
      return {...progress, kept: [change.kept, ...progress.kept.filter(({id}) => id !== change.kept.id)]};
    case 'drop':
      return {...progress, kept: progress.kept.filter(({id}) => id !== change.id)};
    case 'settings':
      return progress;
  }
}
