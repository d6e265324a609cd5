import type {Progress} from './progress.ts';
import type {SavedRecord} from './records.ts';

/** Where progress is kept. Trouble with the disk never stops a game. */
export type Store = {
  /** Whether reading takes long enough to notice. */
  readonly isLong: boolean;
  readonly read: () => Progress;
  /** Writes the records that it has not seen before. The first time that goes wrong, it gives a warning. */
  readonly save: (journal: readonly SavedRecord[]) => string | null;
};
