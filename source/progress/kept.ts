import type {Setup} from '../engine/game.ts';

/** A round with all that it takes to play it again, so that it outlives its list. */
export type KeptRound = {
  readonly id: string;
  readonly source: string;
  readonly subject?: string;
  readonly language: string;
  readonly difficulty: string;
  readonly hints: string;
  readonly scenery: unknown;
  readonly setup: Setup;
  readonly moves: readonly string[];
  readonly corrected?: true;
  /** Set once it is over. */
  readonly won?: boolean;
};

/** Something unfinished: a round, or a mode's longer game with the round that it has reached. */
export type Kept = {
  readonly id: string;
  /** The mode that can continue it, and what that mode wants back: any plain data. */
  readonly mode: string;
  readonly state: unknown;
  readonly round?: KeptRound;
};

const version = 1;

/** The 32-bit FNV-1a hash. */
export function checksumOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** Two lines: a header, then the data. The header's check spares every mode from validating its own state. */
export function encodeKept(kept: Kept): string {
  const data = JSON.stringify(kept);
  return `${JSON.stringify({version, check: checksumOf(data)})}\n${data}\n`;
}

/** Null for a file that is damaged, or that a later version wrote. */
export function decodeKept(text: string): Kept | null {
  const [header = '', data = ''] = text.trim().split(/\r?\n/);
  try {
    const fields = JSON.parse(header);
    return fields.version === version && fields.check === checksumOf(data) ? JSON.parse(data) : null;
  } catch {
    return null;
  }
}
