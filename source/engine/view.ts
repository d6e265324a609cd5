import {getOrCreate} from './collections.ts';
import {type Entry, getDefinition, getPOS} from './entry.ts';
import {clearOfFog, fogBank} from './fog.ts';
import {type Game, termsOf} from './game.ts';
import {charactersOf} from './letters.ts';
import {type Tool, tools} from './moves.ts';
import {secretOf} from './notes.ts';
import type {Rules} from './rules.ts';
import {cellsOf, isClueOpen, type Standing, type Status, statusOf} from './standing.ts';

/** All that a player, or the solver, may see of a game. */
export type View = Pick<
  Standing,
  'missed' | 'wrongAnswers' | 'tools' | 'safeGuesses' | 'sounding' | 'soundings' | 'streak'
> & {
  readonly status: Status;
  readonly lives: number;
  readonly maxLives: number;
  /** The answer with `_` for each hidden letter. */
  readonly board: string;
  /** The same by character, with null for a hidden letter: an answer may hold a real `_`. */
  readonly cells: ReadonlyArray<string | null>;
  /** For each cell, whether it is part of a note, which shows from the start. */
  readonly isNote: readonly boolean[];
  /** The cells end in a bank of fog, which is set as a note, in place of all that follows the last letter found. */
  readonly isFogged: boolean;
  readonly rules: Rules;
  /** The kraken's health where its word dodges: how many words it holds. Null in a fair game. */
  readonly held: {readonly now: number; readonly atStart: number} | null;
  readonly alphabet: string;
  readonly language?: string;
  /** The alphabet, with the letters played crossed out. */
  readonly pad: string;
  readonly pos: string | null;
  readonly clue: string | null;
  /** Null until the game is over. */
  readonly entry: Entry | null;
};

/** A game never changes, and one key asks for its view many times. */
const views = new WeakMap<Game, View>();

export const viewOf = (game: Game): View => getOrCreate(views, game, newView);

function newView(game: Game): View {
  const terms = termsOf(game);
  const {rules, alphabet, language, entry} = terms;
  const {standing} = game;
  const {lives, isClueBought, ...shown} = standing;
  const status = statusOf(terms, standing);
  const isFogged = standing.isFogged && status === 'playing';
  const all = cellsOf(terms, standing);
  const cells = isFogged ? [...clearOfFog(all), ...fogBank] : all;
  const atStart = game.setup.candidates.length;
  const secret = charactersOf(secretOf(entry.answer, rules));
  const clueOpen = isClueOpen(terms, standing);
  return {
    status,
    lives,
    maxLives: rules.lives,
    ...shown,
    board: isFogged ? cells.map((cell) => cell ?? '_').join('') : standing.board,
    cells,
    isFogged,
    rules,
    held: atStart > 1 ? {now: status === 'won' ? 0 : game.candidates.length, atStart} : null,
    isNote: cells.map((cell, index) => cell !== null && cell !== secret[index]),
    alphabet,
    language,
    pos: clueOpen || lives <= rules.posAt ? getPOS(entry.answer, game.candidates) : null,
    clue: clueOpen ? getDefinition(entry.answer, game.candidates) : null,
    entry: status === 'playing' ? null : entry,
  };
}

/** The board's cells, word by word. */
export function boardWords({cells}: View): Array<View['cells']> {
  const words: Array<Array<string | null>> = [[]];
  for (const cell of cells) {
    if (cell === ' ') words.push([]);
    else words.at(-1)?.push(cell);
  }
  return words;
}

export function unplayedLetters({pad}: View): string[] {
  return [...pad].filter((key) => key !== '*');
}

export type KeyedTool = {readonly key: string; readonly tool: Tool; readonly count: number};

/** Each kind of tool aboard, with its digit. */
export function keyedTools({tools: aboard}: Pick<View, 'tools'>): KeyedTool[] {
  return tools
    .map((tool, place) => ({key: `${place + 1}`, tool, count: aboard.filter((each) => each === tool).length}))
    .filter(({count}) => count > 0);
}
