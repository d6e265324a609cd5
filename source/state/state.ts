import type {Outcome} from '../engine/standing.ts';
import type {Subject} from '../words/subject.ts';
import type {Difficulty} from './difficulties.ts';
import type {Duel} from './duel.ts';
import type {Round} from './round.ts';
import type {Preset, Session} from './session.ts';

/** A round under way, as the game screen and those that open over it share it. */
export type Table = {
  readonly round: Round;
  /** The place on the letter pad; null until an arrow is pressed. */
  readonly padCursor: number | null;
  readonly last: Outcome | 'paste' | null;
};

export type Screen =
  | {readonly name: 'intro'; readonly cursor: number}
  | {readonly name: 'subjects'; readonly cursor: number}
  | {readonly name: 'difficulty'; readonly cursor: number; readonly subject: Subject}
  | ({readonly name: 'game'} & Table)
  | ({readonly name: 'solve'; readonly text: string} & Table)
  | ({readonly name: 'pause'; readonly cursor: number} & Table)
  | {readonly name: 'result'; readonly cursor: number; readonly round: Round; readonly justEnded: boolean}
  | {readonly name: 'review'; readonly page: number; readonly round: Round}
  | {readonly name: 'stats'; readonly page: number}
  | {
      readonly name: 'secret';
      readonly duel: Duel;
      /** Null while the secret is being typed; after that, `text` is the clue. */
      readonly answer: string | null;
      readonly text: string;
      readonly peeking: boolean;
      readonly problem: string | null;
    };

export type ScreenName = Screen['name'];

export type ScreenOf<Name extends ScreenName> = Extract<Screen, {name: Name}>;

export type State = {
  readonly session: Session;
  readonly screen: Screen;
  /** The local date at the last key. */
  readonly today: string;
  /** `--difficulty` answers its menu for good; `--subject` until the player asks for the subjects. */
  readonly preset: Preset;
  /** Where the menus' cursors start. */
  readonly chosen: {readonly subject?: Subject; readonly difficulty?: Difficulty};
  /** Left in the terminal on exit. */
  readonly share: string | null;
  /** Trouble with the disk, shown until the next key. */
  readonly warning: string | null;
  readonly quitting: boolean;
};

export type Arrow = 'up' | 'down' | 'left' | 'right';

export type KeyName = Arrow | 'enter' | 'escape' | 'tab' | 'question' | 'letter' | 'paste' | 'other';

export type Key = {readonly name: KeyName; readonly text: string};
