import {type Entry, getDefinition, getPOS} from './entry.ts';
import {type Game, standingOf, termsOf} from './game.ts';
import {charactersOf} from './letters.ts';
import {secretOf} from './notes.ts';
import {cellsOf, isClueOpen, type Standing, type Status, statusOf} from './standing.ts';

/** All that a player, or the solver, may see of a game. */
export type View = Pick<
  Standing,
  'missed' | 'wrongAnswers' | 'tools' | 'safeGuesses' | 'sounding' | 'soundings'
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

export function viewOf(game: Game): View {
  const view = views.get(game) ?? newView(game);
  views.set(game, view);
  return view;
}

function newView(game: Game): View {
  const terms = termsOf(game);
  const {rules, alphabet, language, entry} = terms;
  const standing = standingOf(game);
  const {lives, isClueBought, ...shown} = standing;
  const status = statusOf(terms, standing);
  const cells = cellsOf(terms, standing);
  const secret = charactersOf(secretOf(entry.answer, rules));
  const clueOpen = isClueOpen(terms, standing);
  return {
    status,
    lives,
    maxLives: rules.lives,
    ...shown,
    cells,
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
