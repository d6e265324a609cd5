import type {Build} from './build.ts';
import type {Trial} from './trial.ts';

export const straightIn: readonly string[] = ['--subject', 'dictionary', '--difficulty', 'normal'];

type Start = {
  readonly args?: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  /** Gives the function that picks the copy of the game for each sample. */
  readonly commands?: (build: Build) => () => string;
};

function firstFrame(title: string, {args = [], env, commands}: Start = {}): Trial {
  return {
    title,
    samples: 9,
    prepare(build) {
      const nextCommand = commands?.(build);
      return async () => {
        const command = nextCommand?.();
        const bare = await build.timeBareNode();
        const time = await build.timeFirstFrame(args, {command, env});
        return {'times node -e 0': time / bare, ms: time};
      };
    },
  };
}

export const firstFrameTrials: readonly Trial[] = [
  firstFrame('First frame'),
  // A build that lacks the language starts in English, and so can still be compared.
  ...['es', 'fr', 'de'].map((language) =>
    firstFrame(`First frame in ${language}`, {env: {LC_ALL: language}}),
  ),
  firstFrame('First frame, straight into a game', {args: straightIn}),
  firstFrame('First frame on the first run after installing', {commands: (build) => () => build.install()}),
  firstFrame('The same with no code cache, as on another Node', {
    commands: (build) => () => build.install({keepCache: false}),
  }),
];

function lineGame(args: readonly string[], input: string): Trial {
  return {
    title: `A whole game on a pipe: ${args[0]}`,
    samples: 9,
    prepare: (build) => () => {
      const home = build.folder();
      const bare = build.timeOnPipe(['-e', '0'], home);
      return {'times node -e 0': build.timeOnPipe([build.command, ...args], home, input) / bare};
    },
  };
}

const alphabet: string = [...'abcdefghijklmnopqrstuvwxyz'].join('\n');

export const lineGameTrials: readonly Trial[] = [
  lineGame(['seeded'], '17 a s e o u s t r i b'),
  lineGame(['dictionary'], `2\n${alphabet}\n3\n`),
  lineGame(['--plain', ...straightIn], alphabet),
];
