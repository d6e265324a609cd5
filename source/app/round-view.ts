import {termsOf} from '../engine/game.ts';
import type {Outcome} from '../engine/standing.ts';
import {type View, viewOf} from '../engine/view.ts';
import {hintsShown, narrate, shareFound, stageOf} from '../modes/narration.ts';
import {hasReview, parTexts} from '../modes/review.ts';
import type {RoundStep} from '../modes/step.ts';
import {resultOf} from './navigation.ts';
import type {ScreenOf, State} from './state.ts';

/** What the game and result screens both show. It holds the answer only once the round is over. */
export type RoundView = {
  readonly title: string;
  readonly view: View;
  readonly blank: string;
  readonly stage: number;
  readonly progress: number;
  /** Changes with each move, so that the picture reacts once to each. */
  readonly turn: number;
  readonly reaction?: 'hit' | 'miss';
};

const reactions: Partial<Record<Outcome['kind'], 'hit' | 'miss'>> = {
  hit: 'hit',
  'bought-letter': 'hit',
  miss: 'miss',
  'repeated-miss': 'miss',
  'wrong-answer': 'miss',
};

function roundViewOf({round, mode}: RoundStep): RoundView {
  const view = viewOf(round.game);
  const voyage = {stage: stageOf(view), progress: shareFound(view), turn: round.game.moves.length};
  return {title: mode.title(round), view, blank: round.difficulty.blank, ...voyage};
}

export type GameView = RoundView & {
  readonly news: string;
  readonly hint: string | null;
  readonly justFound: string | null;
};

export function gameViewOf(
  {context: {content}}: State,
  screen: ScreenOf<'game' | 'solve' | 'pause'>,
): GameView {
  const {round: say} = content.say;
  const shown = roundViewOf(screen.step);
  const last = screen.last === 'paste' ? null : screen.last;
  const reaction = last ? reactions[last.kind] : undefined;
  const {pos, clue} = hintsShown(screen.step.round);
  const news = screen.last === 'paste' ? say.pasteIgnored : narrate(last, shown.view, content);
  return {
    ...shown,
    reaction,
    news: {game: news, pause: say.paused, solve: say.solving}[screen.name],
    hint: clue ? say.clue(clue, pos) : pos && say.partOfSpeech(pos),
    justFound: reaction === 'hit' && last && 'letter' in last ? last.letter : null,
  };
}

export type ResultView = RoundView & {
  readonly answer: string;
  readonly meaning: string;
  readonly note?: string;
  /** The solver takes a moment, so the screen asks once it has been drawn. */
  readonly par: () => readonly string[];
};

export function resultViewOf(state: State, {step, justEnded}: ScreenOf<'result'>): ResultView {
  const {game} = step.round;
  const {answer, pos, clue} = termsOf(game).entry;
  const shown = roundViewOf(step);
  return {
    ...shown,
    reaction: justEnded ? (shown.view.status === 'won' ? 'hit' : 'miss') : undefined,
    answer,
    meaning: [pos && `(${pos})`, clue].filter(Boolean).join(' '),
    note: resultOf(state, step).note,
    par: () => (hasReview(game) ? parTexts(game, state.context.content) : []),
  };
}
