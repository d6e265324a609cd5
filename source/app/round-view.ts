import {termsOf} from '../engine/game.ts';
import {isMiss, type Outcome} from '../engine/moves.ts';
import {type View, viewOf} from '../engine/view.ts';
import type {Messages} from '../messages/messages.ts';
import type {Header} from '../play/mode.ts';
import {
  accentNote,
  endingOf,
  healthOf,
  hintsShown,
  missesShown,
  narrate,
  seaNote,
  shareFound,
  stageOf,
  toolNotes,
  weaknessOf,
} from '../play/narration.ts';
import {parTexts} from '../play/review.ts';
import type {Shot} from '../scene/shot.ts';
import {invitationOf, resultOf} from './navigation.ts';
import type {RoundInPlay, ScreenOf, State} from './state.ts';

/** The ship at sea as the round stands. Its reaction plays once for each new `turn`. */
export type Voyage = Pick<Shot, 'scene' | 'stage' | 'progress' | 'waters' | 'weakness'> & {
  readonly turn: number;
  readonly reaction?: {readonly kind: 'hit' | 'miss'; readonly from?: number};
};

/** What the game and result screens both show. It holds the answer only once the round is over. */
type RoundView = Header & {
  readonly view: View;
  readonly blank: string;
  /** The line that lists the wrong letters and answers; empty when there are none. */
  readonly missed: string;
  readonly voyage: Voyage;
};

const lastOutcome = ({last}: RoundInPlay): Outcome | null => (typeof last === 'string' ? null : last);

function reactionTo(outcome: Outcome | null): 'hit' | 'miss' | undefined {
  if (outcome === null) return undefined;
  if (isMiss(outcome) || outcome.kind === 'gave-up') return 'miss';
  return ['hit', 'bought-letter', 'solved'].includes(outcome.kind) ? 'hit' : undefined;
}

function roundViewOf({context}: State, screen: RoundInPlay): RoundView {
  const {mode, state, round} = screen.step;
  const view = viewOf(round.game);
  const misses = missesShown(view);
  const kind = reactionTo(lastOutcome(screen));
  const voyage = {
    scene: round.scenery.scene,
    waters: round.scenery.waters,
    stage: stageOf(view),
    weakness: weaknessOf(view),
    progress: shareFound(view),
    turn: round.game.moves.length,
    reaction: kind && {kind, from: screen.foundBefore},
  };
  return {
    ...mode.header(context, state, round),
    view,
    blank: round.difficulty.blank,
    missed: misses.length > 0 ? `${context.content.say.round.missedLabel} ${misses.join(' ')}` : '',
    voyage,
  };
}

export type GameView = RoundView & {
  readonly notice?: string;
  readonly news: string;
  /** The sea's rule, or the kraken's health. */
  readonly danger: string | undefined;
  readonly hint: string | null;
  readonly clue: string | null;
  /** Whether the mode wants the whole answer typed. The pad then stays beside the field. */
  readonly isInviting: boolean;
  readonly toolNotes: readonly string[];
  readonly justFound: string | null;
};

const healthBarLength = 10;

function healthLine(view: View, say: Messages): string | undefined {
  if (!view.held) return undefined;
  const bar = '█'.repeat(Math.ceil(healthBarLength * healthOf(view))).padEnd(healthBarLength, '░');
  return `${bar} ${say.round.health(view.held.now)}`;
}

export function gameViewOf(state: State, screen: ScreenOf<'game' | 'solve' | 'pause'>): GameView {
  const {say} = state.context.content;
  const {game, scenery} = screen.step.round;
  const shown = roundViewOf(state, screen);
  const last = lastOutcome(screen);
  const {pos, clue} = hintsShown(game);
  const invitation = invitationOf(state, screen.step);
  const news =
    screen.last === 'paste'
      ? say.round.pasteIgnored
      : narrate(screen.last, shown.view, say, scenery.captions, scenery.scene);
  return {
    ...shown,
    notice: screen.notice,
    news: {
      game: screen.notice && !screen.last ? '' : news,
      pause: say.round.paused,
      solve: last ? news : (invitation ?? say.round.solving),
    }[screen.name],
    danger: seaNote(shown.view, say) ?? healthLine(shown.view, say),
    hint: clue ? say.round.clue(clue, pos) : pos && say.round.partOfSpeech(pos),
    clue,
    isInviting: invitation !== undefined,
    toolNotes: toolNotes(shown.view, say),
    justFound: last?.kind === 'hit' || last?.kind === 'bought-letter' ? last.letter : null,
  };
}

export type ResultView = RoundView & {
  readonly finale: Pick<Shot, 'scene' | 'waters' | 'ending'>;
  /** Who won and then how, or the mode's own grade. */
  readonly verdict: readonly string[];
  readonly meaning: string;
  readonly clue: string | null;
  readonly note?: string;
  readonly correction?: string;
  readonly share?: string;
  /** The misses and par. The solver takes a moment, so the screen asks for them once it has been drawn. */
  readonly tally: () => readonly string[];
};

export function resultViewOf(state: State, screen: ScreenOf<'result'>): ResultView {
  const {content} = state.context;
  const {result, expedition, art} = content.say;
  const {round, mode} = screen.step;
  const {note, share} = resultOf(state, screen.step);
  const {pos, clue} = termsOf(round.game).entry;
  const shown = roundViewOf(state, screen);
  const status = shown.view.status === 'won' ? 'won' : 'lost';
  const {scene, waters} = round.scenery;
  const correction = accentNote(round.game, content.say);
  // Where the whole answer is asked for, one that had to be put right is not flawless.
  const wasMended = mode.invitation && status === 'won' && (round.corrected || correction);
  const ending = wasMended ? 0 : endingOf(round.game);
  const common = {
    ...shown,
    finale: {scene: status === 'lost' ? 'loss' : scene === 'lair' ? 'triumph' : 'win', waters, ending},
    clue,
    meaning: [pos && `(${pos})`, clue].filter(Boolean).join(' '),
    correction,
    share,
  } as const;
  // A word that is typed from its clue has the mode's grade for its verdict, and par means nothing for it.
  if (mode.invitation) return {...common, verdict: [note ?? result[status]], tally: () => []};
  const caption = scene === 'lair' ? expedition.lairEndings[status] : art.endings[status][ending];
  const isPerfect = status === 'won' && ending === 1;
  return {
    ...common,
    verdict: [result[status], caption],
    note,
    tally: () => (isPerfect ? parTexts(content, round).with(0, result.noMisses) : parTexts(content, round)),
  };
}
