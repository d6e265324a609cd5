import {maskWord} from '../engine/board.ts';
import type {Entry} from '../engine/entry.ts';
import {attempt, type Candidates, type Game, newGame, play} from '../engine/game.ts';
import {alphabetOf, latinAlphabet} from '../engine/letters.ts';
import type {Move, Outcome} from '../engine/standing.ts';
import {viewOf} from '../engine/view.ts';
import {chooseWord, lastPlayedOf} from '../words/choose.ts';
import {dailyWord} from '../words/daily.ts';
import type {Subject} from '../words/subject.ts';
import {type Difficulty, hintsOf, normal, type Overrides, rulesOf} from './difficulties.ts';
import {type Duel, scored} from './duel.ts';
import {practiceSubject} from './practice.ts';
import {decodeMove, encodeMove, type SavedRecord} from './records.ts';
import {type Session, withRecord} from './session.ts';

export type Mode =
  | {readonly kind: 'solo'; readonly subject: Subject}
  | {readonly kind: 'daily'; readonly date: string}
  | {readonly kind: 'duel'; readonly duel: Duel};

export type Round = {
  readonly mode: Mode;
  /** Where the word comes from, as the player and the history know it. */
  readonly source: string;
  readonly difficulty: Difficulty;
  readonly overrides: Overrides;
  readonly game: Game;
};

function roundOf(terms: Omit<Round, 'game'>, alphabet: string, candidates: Candidates): Round {
  return {...terms, game: newGame({rules: rulesOf(terms.difficulty, terms.overrides), alphabet, candidates})};
}

/** A shipped subject, or Practice, has too few words of one shape to dodge among. A teacher's list stays theirs. */
export function sourceOf({world}: Session, subject: Subject, difficulty: Difficulty): Subject {
  return difficulty.dodges && subject.kind !== 'own' ? world.dictionary : subject;
}

export function soloRound(session: Session, subject: Subject, difficulty: Difficulty): Round {
  const {world, memory} = session;
  const source = sourceOf(session, subject, difficulty);
  const pool = source.pool(difficulty.pool);
  const entry = chooseWord(pool, memory.lastPlayed, world.seed);
  const alphabet = source.alphabet(entry);
  const shape = maskWord(entry.answer);
  const isAlike = (other: Entry): boolean =>
    other !== entry && maskWord(other.answer) === shape && source.alphabet(other) === alphabet;
  // The first candidate left is the answer, so the freshest words go first.
  const others = (difficulty.dodges ? pool.filter(isAlike) : []).sort(
    (a, b) => lastPlayedOf(a, memory.lastPlayed) - lastPlayedOf(b, memory.lastPlayed),
  );
  const mode: Mode = {kind: 'solo', subject};
  return roundOf({mode, source: source.name, difficulty, overrides: world.overrides}, alphabet, [
    entry,
    ...others,
  ]);
}

/** What a solo round's subject has left to play: null once every practice word is won. */
export function subjectAfter({memory}: Session, {mode}: Round): Subject | null {
  if (mode.kind !== 'solo') return null;
  return mode.subject.kind === 'practice' ? practiceSubject(memory) : mode.subject;
}

/** The same rules for everyone, picked up where the player left off. */
export function dailyRound({world, memory}: Session, date: string): Round {
  const terms = {
    mode: {kind: 'daily', date},
    source: 'Daily word',
    difficulty: normal,
    overrides: {},
  } as const;
  const round = roundOf(terms, latinAlphabet, [dailyWord(world.calendar(), date)]);
  const moves = memory.daily.get(date)?.moves ?? [];
  return {...round, game: moves.map(decodeMove).reduce(play, round.game)};
}

export function duelRound({world}: Session, duel: Duel, entry: Entry): Round {
  const source = `Player ${2 - duel.setter} guesses`;
  const terms = {mode: {kind: 'duel', duel}, source, difficulty: normal, overrides: world.overrides} as const;
  // A lone extra key would be a certain hit, so it comes in company.
  const hasExtraKey = /[^a-z]/.test(alphabetOf([entry.answer]).replace(/\P{sc=Latin}/gu, ''));
  return roundOf(terms, alphabetOf([entry.answer, hasExtraKey ? 'ßæðøþđıłœ' : '']), [entry]);
}

export type Played = {readonly session: Session; readonly round: Round; readonly outcome: Outcome};

export function playMove(session: Session, before: Round, move: Move): Played {
  const {game, outcome} = attempt(before.game, move);
  if (game === before.game) return {session, round: before, outcome};
  const round: Round = {...before, game};
  if (round.mode.kind === 'duel') {
    const duel = scored(round.mode.duel, viewOf(game).status);
    return {session, round: {...round, mode: {kind: 'duel', duel}}, outcome};
  }
  const record = recordOf(round);
  return {session: record ? withRecord(session, record) : session, round, outcome};
}

function recordOf({mode, source, difficulty, overrides, game}: Round): SavedRecord | null {
  const {entry, status, maxLives, alphabet} = viewOf(game);
  const moves = game.moves.map(encodeMove);
  const daily = mode.kind === 'daily' ? mode.date : undefined;
  if (entry === null) return daily ? {daily, moves} : null;
  return {
    subject: source,
    difficulty: difficulty.id,
    lives: maxLives,
    hints: hintsOf(difficulty, overrides),
    daily,
    alphabet: alphabet === latinAlphabet ? undefined : alphabet,
    answer: entry.answer,
    pos: entry.pos,
    clue: entry.clue,
    moves,
    won: status === 'won',
  };
}
