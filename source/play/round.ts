import {attempt, type Game, newGame, play, type Setup} from '../engine/game.ts';
import {isNearMiss, type Move, type Outcome} from '../engine/moves.ts';
import type {Rules} from '../engine/rules.ts';
import {isLanguage, languages} from '../messages/languages.ts';
import type {Progress} from '../progress/progress.ts';
import {decodeMoves, type SavedMoves} from '../progress/records.ts';
import {type WatersName, watersNames} from '../scene/shot.ts';
import {everydayParts} from '../words/everyday.ts';
import {isOwnId, type Origin} from '../words/subject.ts';
import {type Content, type ModeContext, newId, seedOf, withChanges} from './context.ts';
import {type Difficulty, type HintMode, hintsOf, type Overrides, rulesOf} from './difficulties.ts';
import type {Mode} from './mode.ts';
import {changing, type Next, type RoundStep} from './step.ts';

/** Where a round is pictured, and which set of captions it has. */
export type Scenery = {
  readonly scene: 'voyage' | 'lair';
  readonly waters: WatersName;
  readonly captions: number;
};

export type Round = {
  readonly id: string;
  /** The name shown for where the word comes from. */
  readonly source: string;
  /** The id of the word's subject, which decides what the solver knows. */
  readonly subject?: string;
  /** The game's language when its word was first dealt. */
  readonly language: string;
  readonly difficulty: Difficulty;
  readonly hints: HintMode;
  readonly scenery: Scenery;
  readonly game: Game;
  /** Set by a near miss, which is no move, but shows that the word was not known. */
  readonly corrected?: true;
};

type Deal = Omit<Setup, 'rules'> &
  Origin &
  Pick<Round, 'source' | 'difficulty'> & {
    /** A round with an id of its own is the same round in every window. */
    readonly id?: string;
    readonly overrides?: Overrides;
    /** Laid over the difficulty's rules, and over the scenery that would come next. */
    readonly rules?: Partial<Rules>;
    readonly scenery?: Partial<Scenery>;
  };

export function newRound(context: ModeContext, deal: Deal): Round {
  const {source, subject, difficulty, overrides = {}, alphabet, language, candidates} = deal;
  const turn = Math.abs(seedOf(context)) + context.roundsOpened;
  const waters = watersNames[turn % watersNames.length] ?? watersNames[0];
  const rules = {...rulesOf(difficulty, overrides), ...deal.rules};
  return {
    id: deal.id ?? newId(context),
    source,
    subject,
    difficulty,
    language: deal.dealtIn ?? context.content.language,
    hints: hintsOf(difficulty, overrides),
    scenery: {scene: 'voyage', waters, captions: context.roundsOpened, ...deal.scenery},
    game: newGame({alphabet, language, candidates, rules}),
  };
}

/** Names the language beside a title if it is not the game's, or the player would guess in the wrong one. */
export function namingLanguage(content: Content, title: string, language: string): string {
  return language !== content.language && isLanguage(language)
    ? `${title} (${languages[language].name})`
    : title;
}

/** A player's own list, and the everyday words, are the same in every language. */
export const namingSource = (content: Content, title: string, id: string, language: string): string =>
  isOwnId(id) || everydayParts(id) ? title : namingLanguage(content, title, language);

/** A round that was saved as over is over, even if its moves do not end a game on this word. */
export function replay(setup: Setup, saved: SavedMoves): Game {
  const game = decodeMoves(saved).reduce(play, newGame(setup));
  if (saved.won === undefined) return game;
  return play(game, saved.won ? {kind: 'solve', text: game.candidates[0].answer} : {kind: 'give-up'});
}

/** The round as the disk has it, where another window or an earlier launch has played further. */
function caughtUp({rounds, daily, kept}: Progress, round: Round): Round {
  const {setup, moves} = round.game;
  const versions: Array<SavedMoves | undefined> = [
    rounds.get(round.id),
    daily.get(round.id),
    ...kept.map((each) => (each.round?.id === round.id ? each.round : undefined)),
  ];
  const saved =
    versions.find((version) => version?.won !== undefined) ??
    versions.filter((version) => (version?.moves.length ?? 0) > moves.length).at(-1);
  return saved ? {...round, game: replay(setup, saved)} : round;
}

/** The step that shows a round, picked up wherever it was left. */
export function openRound<State>(mode: Mode<State>, state: State, dealt: Round): Next {
  return (before) => {
    const wasCorrected = before.progress.kept.some(({round}) => round?.id === dealt.id && round.corrected);
    const round = caughtUp(before.progress, wasCorrected ? {...dealt, corrected: true} : dealt);
    const context = withChanges({...before, roundsOpened: before.roundsOpened + 1}, [
      {kind: 'player'},
      ...mode.save(before, state, round),
    ]);
    return changing(context, () => ({kind: 'round', mode, state, round}))(before);
  };
}

/** The outcome is `elsewhere` when another window had played on: the move was made on a stale board, so it is dropped. */
export type Played = {
  readonly context: ModeContext;
  readonly step: RoundStep;
  readonly outcome: Outcome | 'elsewhere';
};

export function playMove(context: ModeContext, {mode, state, round: before}: RoundStep, move: Move): Played {
  const stepOf = (round: Round): RoundStep => ({kind: 'round', mode, state, round});
  const latest = caughtUp(context.progress, before);
  if (latest !== before) return {context, step: stepOf(latest), outcome: 'elsewhere'};
  const {game, outcome} = attempt(before.game, move);
  const round: Round = {...before, game, ...(isNearMiss(outcome) && {corrected: true})};
  const changes =
    game === before.game && round.corrected === before.corrected ? [] : mode.save(context, state, round);
  return {context: withChanges(context, changes), step: stepOf(round), outcome};
}
