import type {Move} from '../engine/standing.ts';

/** A line of history.jsonl, less its version and date. The format is in docs/history.md. */
export type RoundRecord = {
  readonly subject: string;
  readonly difficulty: string;
  readonly lives: number;
  readonly hints: string;
  readonly daily?: string;
  readonly alphabet?: string;
  readonly answer: string;
  readonly pos: string | null;
  readonly clue: string | null;
  readonly moves: readonly string[];
  readonly won: boolean;
};

/** A line of daily.jsonl: a daily word part-way through. */
export type ProgressRecord = {readonly daily: string; readonly moves: readonly string[]};

export type SavedRecord = RoundRecord | ProgressRecord;

const version = 1;

export function isFinished(record: SavedRecord): record is RoundRecord {
  return 'won' in record;
}

export function encodeRecord(record: SavedRecord, date: string): string {
  return JSON.stringify({version, date, ...record});
}

const isText = (value: unknown): value is string => typeof value === 'string';

const isOptionalText = (value: unknown): boolean => value === undefined || value === null || isText(value);

/** Null for a line that is torn, or that a later version wrote. */
export function decodeRecord(line: string): SavedRecord | null {
  if (!line.includes('{')) return null;
  let fields: Record<string, unknown> | null;
  try {
    fields = JSON.parse(line.trim());
  } catch {
    return null;
  }
  if (fields?.version !== version || !Array.isArray(fields.moves) || !fields.moves.every(isText)) return null;
  const valid =
    'won' in fields
      ? typeof fields.won === 'boolean' &&
        [fields.subject, fields.difficulty, fields.answer].every(isText) &&
        [fields.pos, fields.clue, fields.daily, fields.alphabet].every(isOptionalText)
      : isText(fields.daily);
  return valid ? (fields as SavedRecord) : null;
}

export function encodeMove(move: Move): string {
  switch (move.kind) {
    case 'guess':
      return move.letter;
    case 'solve':
      return `=${move.text}`;
    case 'hint':
      return '?';
    case 'give-up':
      return '!';
  }
}

export function decodeMove(code: string): Move {
  if (code === '?') return {kind: 'hint'};
  if (code === '!') return {kind: 'give-up'};
  return code.startsWith('=') ? {kind: 'solve', text: code.slice(1)} : {kind: 'guess', letter: code};
}
