import {keysOf} from '../engine/letters.ts';
import {type Move, tools} from '../engine/moves.ts';

// The formats are in docs/history.md.

/** A line of history.jsonl, without its version. */
export type RoundRecord = {
  /** When it was saved. The store fills it in. */
  readonly date?: string;
  readonly id?: string;
  readonly player?: string;
  readonly language?: string;
  /** The id of the mode that it was played in. */
  readonly mode?: string;
  /** The name that was shown. */
  readonly subject: string;
  readonly subjectId?: string;
  readonly difficulty: string;
  readonly lives: number;
  readonly hints: string;
  readonly daily?: string;
  /** The local date on which a daily word was played. */
  readonly day?: string;
  readonly lesson?: string;
  /** Set where the word was asked the other way round, so that its list's clue is the answer. */
  readonly reverse?: boolean;
  readonly alphabet?: string;
  readonly letters?: string;
  readonly answer: string;
  readonly pos: string | null;
  readonly clue: string | null;
  readonly moves: readonly string[];
  readonly won: boolean;
  readonly misses?: number;
  readonly par?: number;
  /** Set where a near miss was pointed out. */
  readonly corrected?: boolean;
};

/** A line of daily.jsonl: a daily word part-way through. That file is read, but kept rounds have taken its place. */
export type DailyMoves = {readonly daily: string; readonly moves: readonly string[]};

/** A line of expeditions.jsonl. */
export type ExpeditionRecord = {
  readonly date?: string;
  readonly id: string;
  readonly player?: string;
  readonly language: string;
  readonly seed: number;
  /** The first if missing. */
  readonly rank?: number;
  /** How many legs were won. */
  readonly legs: number;
  readonly won: boolean;
  readonly score: number;
};

/** `was` is the checksum of the key of a name that the player had before. */
type PlayerRecord = {readonly player: string; readonly was?: number};

const version = 1;

export function encodeRecord(record: object, date: string): string {
  return JSON.stringify({version, date, ...record});
}

type Fields = Readonly<Record<string, unknown>>;

export const isText = (value: unknown): value is string => typeof value === 'string';

const isOptionalText = (value: unknown): boolean => value === undefined || value === null || isText(value);

const isOptionalNumber = (value: unknown): boolean => value === undefined || typeof value === 'number';

const hasMoves = ({moves}: Fields): boolean => Array.isArray(moves) && moves.every(isText);

/** Gives null for a line that is torn, or that a later version wrote. */
export function decoder<Decoded>(isValid: (fields: Fields) => boolean): (line: string) => Decoded | null {
  return (line) => {
    if (!line.includes('{')) return null;
    try {
      const fields: Fields | null = JSON.parse(line.trim());
      return fields?.version === version && isValid(fields) ? (fields as Decoded) : null;
    } catch {
      return null;
    }
  };
}

export const decodeRound: (line: string) => RoundRecord | null = decoder(
  (fields) =>
    hasMoves(fields) &&
    typeof fields.won === 'boolean' &&
    [fields.subject, fields.difficulty, fields.answer].every(isText) &&
    [fields.pos, fields.clue, fields.daily, fields.day, fields.alphabet, fields.letters, fields.date].every(
      isOptionalText,
    ) &&
    [fields.id, fields.player, fields.language, fields.lesson, fields.subjectId, fields.mode].every(
      isOptionalText,
    ) &&
    [fields.misses, fields.par].every(isOptionalNumber),
);

export const decodeDailyMoves: (line: string) => DailyMoves | null = decoder(
  (fields) => hasMoves(fields) && isText(fields.daily),
);

export const decodeExpedition: (line: string) => ExpeditionRecord | null = decoder(
  (fields) =>
    [fields.id, fields.language].every(isText) &&
    [fields.player, fields.date].every(isOptionalText) &&
    typeof fields.won === 'boolean' &&
    isOptionalNumber(fields.rank) &&
    [fields.seed, fields.legs, fields.score].every(Number.isFinite),
);

/** A line of players.jsonl: someone who has given their name, whether or not they have finished a round. */
export const decodePlayer: (line: string) => PlayerRecord | null = decoder(({player}) => isText(player));

export function encodeMove(move: Move): string {
  switch (move.kind) {
    case 'guess':
      return move.letter;
    case 'solve':
      return `=${move.text}`;
    case 'hint':
      return '?';
    case 'tool':
      return `*${move.tool}`;
    case 'give-up':
      return '!';
  }
}

export function decodeMove(code: string): Move {
  if (code === '?') return {kind: 'hint'};
  if (code === '!') return {kind: 'give-up'};
  const tool = tools.find((name) => code === `*${name}`);
  if (tool) return {kind: 'tool', tool};
  return code.startsWith('=') ? {kind: 'solve', text: code.slice(1)} : {kind: 'guess', letter: code};
}

export type SavedMoves = {readonly moves: readonly string[]; readonly won?: boolean};

/** Only moves that counted are saved, so each whole answer was wrong unless it ended a round that was won. */
export function decodeMoves({moves, won}: SavedMoves): Move[] {
  return moves
    .map(decodeMove)
    .map((move, index) =>
      move.kind === 'solve' ? {...move, wasWrong: !(won && index === moves.length - 1)} : move,
    );
}

/** Wrong letters and wrong answers. A record without the figure has it counted from its moves. */
export function missesIn(record: RoundRecord): number {
  if (record.misses !== undefined) return record.misses;
  const {answer, moves, won} = record;
  const keys = /^[ -~]*$/.test(answer) ? answer.toLowerCase() : keysOf(answer).join('');
  const isMiss = (code: string, index: number): boolean =>
    code.startsWith('=')
      ? !(won && index === moves.length - 1)
      : code !== '?' && code !== '!' && !keys.includes(code);
  return moves.filter(isMiss).length;
}

/** The clues and letters that were bought. Only moves that counted are saved. */
export const hintsIn = ({moves}: SavedMoves): number => moves.filter((code) => code === '?').length;
