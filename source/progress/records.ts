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
  /** The name that was shown, which the stats and the report go by. */
  readonly subject: string;
  readonly subjectId?: string;
  readonly difficulty: string;
  readonly lives: number;
  readonly hints: string;
  readonly daily?: string;
  /** The local date on which a daily word was played. */
  readonly day?: string;
  readonly lesson?: string;
  readonly alphabet?: string;
  readonly letters?: string;
  readonly answer: string;
  readonly pos: string | null;
  readonly clue: string | null;
  readonly moves: readonly string[];
  readonly won: boolean;
  readonly misses?: number;
  readonly par?: number;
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
  /** How many legs were won. */
  readonly legs: number;
  readonly won: boolean;
  readonly score: number;
};

const version = 1;

export function encodeRecord(record: RoundRecord | ExpeditionRecord, date: string): string {
  return JSON.stringify({version, date, ...record});
}

type Fields = Readonly<Record<string, unknown>>;

const isText = (value: unknown): value is string => typeof value === 'string';

const isOptionalText = (value: unknown): boolean => value === undefined || value === null || isText(value);

const isOptionalNumber = (value: unknown): boolean => value === undefined || typeof value === 'number';

const hasMoves = ({moves}: Fields): boolean => Array.isArray(moves) && moves.every(isText);

/** Gives null for a line that is torn, or that a later version wrote. */
function decoder<Decoded>(isValid: (fields: Fields) => boolean): (line: string) => Decoded | null {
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
    [fields.id, fields.player, fields.language, fields.lesson, fields.subjectId].every(isOptionalText) &&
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
    [fields.seed, fields.legs, fields.score].every(Number.isFinite),
);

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
