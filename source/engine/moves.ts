import type {Misfit, NearMiss} from './whole-answer.ts';

/** In the order of their keys: each kind has the same digit, whatever else is aboard. */
export const tools = ['spyglass', 'sounding', 'net', 'lantern', 'carpenter'] as const;

export type Tool = (typeof tools)[number];

export type Move =
  | {readonly kind: 'guess'; readonly letter: string}
  | {
      readonly kind: 'solve';
      readonly text: string;
      /** Set on a saved move, which is wrong or right again, whatever today's rules would say of it. */
      readonly wasWrong?: boolean;
    }
  | {readonly kind: 'hint'}
  | {readonly kind: 'tool'; readonly tool: Tool}
  | {readonly kind: 'give-up'};

/** What the sea or a net did to a guess. */
export type Twist = 'mended' | 'dear' | 'burned' | 'netted';

type Aside = {
  readonly twist?: Twist;
  /** How many words the kraken let go. Only `attempt` knows. */
  readonly shed?: number;
};

/** What a move that counted did. */
export type Effect = Aside &
  (
    | {readonly kind: 'hit' | 'miss' | 'repeated-miss' | 'bought-letter' | 'sounded'; readonly letter: string}
    | {readonly kind: 'wrong-answer'; readonly text: string}
    | {readonly kind: 'tool'; readonly tool: Tool}
    | {
        readonly kind: 'solved';
        /** The words that were typed with a wrong accent, spelled rightly. */
        readonly accented?: string;
      }
    | {readonly kind: 'bought-clue' | 'gave-up'}
  );

/** Why a move changed nothing. */
export type Slip =
  | {readonly kind: 'already-hit' | 'already-missed' | 'off-pad'; readonly letter: string}
  | {readonly kind: 'already-tried' | 'no-letters' | 'no-hints' | 'last-life' | 'tool-idle' | 'over'}
  | NearMiss
  | Misfit;

export type Outcome = Effect | Slip;

export function isMiss({kind}: Outcome): boolean {
  return kind === 'miss' || kind === 'repeated-miss' || kind === 'wrong-answer';
}

export function isNearMiss({kind}: Outcome): boolean {
  return kind === 'wrong-marks' || kind === 'no-article';
}

export function isBought({kind}: Outcome): boolean {
  return kind === 'bought-clue' || kind === 'bought-letter';
}
