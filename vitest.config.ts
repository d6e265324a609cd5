import {availableParallelism} from 'node:os';
import {defineConfig} from 'vitest/config';
import {standIns} from './test/support/stand-ins.ts';

/** These draw thousands of frames. Each has a process to itself, as the monkey replaces a module. */
const manyFrames = 'test/ui/{monkey,languages,sizes,large}.test.{ts,tsx}';

// React's production build, which the game ships with, is quicker. It has no development form of JSX.
const oxc = {jsx: {development: false}};
const common = {
  env: {NODE_ENV: 'production'},
  setupFiles: ['test/support/set-up.ts'],
  // Limits for a hung test, not measures of speed.
  testTimeout: 120_000,
  hookTimeout: 120_000,
};

export default defineConfig({
  test: {
    globalSetup: ['test/support/surroundings.ts'],
    // One more than the cores, as tests in a terminal spend much of their time waiting.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    projects: [
      {
        oxc,
        plugins: [standIns(['string-width', 'output'])],
        test: {
          ...common,
          name: 'frames',
          include: [manyFrames],
          server: {deps: {inline: [/node_modules.(ink|wrap-ansi)/]}},
        },
      },
      {
        oxc,
        // Files share a process and its loaded modules, so a test must undo whatever it changes in them.
        test: {
          ...common,
          name: 'main',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: [manyFrames],
          isolate: false,
        },
      },
    ],
  },
});
