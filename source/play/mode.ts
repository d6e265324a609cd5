import type {Messages} from '../messages/messages.ts';
import type {Change} from '../progress/changes.ts';
import type {KeptRound} from '../progress/kept.ts';
import type {Command} from './command.ts';
import type {ModeContext} from './context.ts';
import type {Round} from './round.ts';
import type {Choice, Next} from './step.ts';

export type Score = {readonly name: string; readonly points: number; readonly hasTurn?: boolean};

export type Header = {
  readonly title: string;
  /** The title in the plain game, if it differs. */
  readonly spokenTitle?: string;
  readonly scores?: readonly Score[];
  /** A class may be watching, so a large window draws the clue in large letters too. */
  readonly isAtBoard?: boolean;
};

export type Result = {
  readonly note?: string;
  /** The first is the usual one. The front end adds the review and the ways out. */
  readonly choices: readonly Choice[];
  readonly back: Next;
  /** Lines to leave in the terminal. */
  readonly share?: string;
};

/** A way to play. `State` is whatever plain data it needs beside a round; a kept round holds it as JSON. */
export type Mode<State = unknown> = {
  /** Its name in kept rounds, and the command that starts it. */
  readonly id: string;
  /** Its row on the home menu. */
  readonly row?: (context: ModeContext) => Choice;
  readonly command?: Command;
  /** What the pause menu calls giving up, where that loses more than the word. */
  readonly giveUpLabel?: (say: Messages) => string;
  /** What the plain game says of that before each round. */
  readonly giveUpWarning?: (say: Messages) => string;
  header(context: ModeContext, state: State, round: Round): Header;
  /** Says beside Continue what was kept. */
  keptTitle(context: ModeContext, state: State, round?: KeptRound): string;
  /** Called when a round opens, and after each move that counted or was its first near miss. */
  save(context: ModeContext, state: State, round: Round): Change[];
  result(context: ModeContext, state: State, round: Round): Result;
  /** A mode that wants the whole answer typed says so here, and an untouched round then opens on its field. */
  invitation?(context: ModeContext, state: State, round: Round): string | undefined;
  /** Continues what was kept between two rounds. */
  resume?(state: State): Next;
};
