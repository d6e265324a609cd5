import type {ModeContext} from '../play/context.ts';
import type {Played} from '../play/round.ts';
import type {DifficultyStep, MenuStep, QuestionStep, RoundStep, SubjectStep, TaskStep} from '../play/step.ts';

/** A round under way, as the game screen and those that open over it share it. */
export type RoundInPlay = {
  readonly step: RoundStep;
  /** The place on the letter pad; null until an arrow is pressed. */
  readonly padCursor: number | null;
  /** What the last key did, for the line of news. */
  readonly last: Played['outcome'] | 'paste' | null;
  /** What was said as the round opened, such as how its list was read. It stays until the first move. */
  readonly notice?: string;
  /** The share of the word that was found before the last move. */
  readonly foundBefore?: number;
  /**
   * Set once Esc has closed the pause menu. If it opens again before any move, the player wants out, so Esc then
   * leads home.
   */
  readonly hasEscaped?: boolean;
};

export type Screen =
  | {readonly name: 'opening'}
  | {readonly name: 'intro'; readonly cursor: number}
  | {readonly name: 'subjects'; readonly cursor: number; readonly step: SubjectStep}
  | {
      readonly name: 'menu';
      readonly cursor: number;
      readonly page: number;
      readonly step: MenuStep & {readonly share?: string};
    }
  | {readonly name: 'difficulty'; readonly cursor: number; readonly step: DifficultyStep}
  | {
      readonly name: 'question';
      readonly step: QuestionStep;
      readonly text: string;
      readonly isPeeking: boolean;
    }
  | ({readonly name: 'game'} & RoundInPlay)
  | ({readonly name: 'solve'; readonly text: string} & RoundInPlay)
  | ({readonly name: 'pause'; readonly cursor: number} & RoundInPlay)
  | ({readonly name: 'result'; readonly cursor: number} & RoundInPlay)
  | {readonly name: 'review'; readonly page: number; readonly step: RoundStep}
  | {readonly name: 'help'; readonly page: number; readonly back: Screen}
  | {readonly name: 'stats'; readonly page: number};

export type ScreenName = Screen['name'];

export type ScreenOf<Name extends ScreenName> = Extract<Screen, {name: Name}>;

export type State = {
  readonly context: ModeContext;
  readonly screen: Screen;
  /** The home menu's last row in use. It counts from the end, because Continue comes and goes at the start. */
  readonly homeRow?: number;
  /** Left in the terminal on exit. */
  readonly share: string | null;
  /** Trouble, such as with the disk, shown until the next key. */
  readonly warning: string | null;
  /** Work under way, with what it last reported. Until it is done, the only key is one that stops it. */
  readonly task: TaskStep | null;
  readonly news?: string;
  /** What the last key put on the clipboard. */
  readonly copied?: {readonly text: string};
  readonly quitting: boolean;
};

type Arrow = 'up' | 'down' | 'left' | 'right';

/**
 * Clicks that no key stands for. The text is the pad's letter, or the number of a row, a column or a page.
 * `point` only moves the cursor, and so turns to the page that it is on.
 */
export type Tap = 'pad' | 'row' | 'table-row' | 'table-column' | 'point' | 'page';

/** A click counts as the key that it lands on. */
export type KeyName =
  Arrow | 'enter' | 'escape' | 'tab' | 'question' | 'help' | 'letter' | 'digit' | 'paste' | Tap | 'other';

/** `run` is how many stand in a row of the pad, or in a column of the menu, in this window. */
export type Key = {readonly name: KeyName; readonly text: string; readonly run?: number};
