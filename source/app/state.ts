import type {Outcome} from '../engine/standing.ts';
import type {ModeContext} from '../modes/context.ts';
import type {DifficultyStep, QuestionStep, RoundStep, SubjectStep} from '../modes/step.ts';

/** A round under way, as the game screen and those that open over it share it. */
export type RoundInPlay = {
  readonly step: RoundStep;
  /** The place on the letter pad; null until an arrow is pressed. */
  readonly padCursor: number | null;
  readonly last: Outcome | 'paste' | null;
};

export type Screen =
  | {readonly name: 'intro'; readonly cursor: number}
  | {readonly name: 'subjects'; readonly cursor: number; readonly step: SubjectStep}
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
  | {readonly name: 'result'; readonly cursor: number; readonly step: RoundStep; readonly justEnded: boolean}
  | {readonly name: 'review'; readonly page: number; readonly step: RoundStep}
  | {readonly name: 'stats'; readonly page: number};

export type ScreenName = Screen['name'];

export type ScreenOf<Name extends ScreenName> = Extract<Screen, {name: Name}>;

export type State = {
  readonly context: ModeContext;
  readonly screen: Screen;
  /** Left in the terminal on exit. */
  readonly share: string | null;
  /** Trouble with the disk, shown until the next key. */
  readonly warning: string | null;
  readonly quitting: boolean;
};

export type Arrow = 'up' | 'down' | 'left' | 'right';

export type KeyName = Arrow | 'enter' | 'escape' | 'tab' | 'question' | 'letter' | 'paste' | 'other';

export type Key = {readonly name: KeyName; readonly text: string};
