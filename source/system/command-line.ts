import type {Difficulty, HintMode} from '../modes/difficulties.ts';
import {today} from './clock.ts';

export type Command = 'play' | 'daily' | 'stats' | 'check' | 'seeded' | 'dictionary' | 'help' | 'version';

export type CommandLine = {
  readonly command: Command;
  /** The list to play, or to check. */
  readonly words?: string;
  readonly answerColumn?: number;
  readonly subject?: string;
  readonly difficulty?: Difficulty;
  readonly lives?: number;
  readonly hints?: HintMode;
  readonly seed: number;
  readonly seedGiven: boolean;
  readonly date: string;
  readonly plain: boolean;
  readonly animation: boolean;
  readonly json: boolean;
  readonly demo: boolean;
};

export function emptyCommandLine(): CommandLine {
  return {
    command: 'play',
    seed: Math.floor(Math.random() * 2 ** 31),
    seedGiven: false,
    date: today(),
    plain: false,
    animation: true,
    json: false,
    demo: false,
  };
}
