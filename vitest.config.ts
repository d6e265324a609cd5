import {availableParallelism} from 'node:os';
import {defineConfig} from 'vitest/config';
import {standIns} from './test/support/stand-ins.ts';

export default defineConfig({
  // React's production build, which the game ships with, is quicker. It has no development form of JSX.
  oxc: {jsx: {development: false}},
  plugins: [standIns(['string-width', 'output'])],
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    env: {NODE_ENV: 'production'},
    globalSetup: ['test/support/surroundings.ts'],
    setupFiles: ['test/support/set-up.ts'],
    // The stand-ins reach only the packages that Vite loads.
    server: {deps: {inline: [/node_modules.(ink|wrap-ansi)/]}},
    // Files share a process and its loaded modules, so a test must undo whatever it changes in them.
    isolate: false,
    // Left alone, vitest would keep one core free.
    maxWorkers: Math.min(availableParallelism(), 8),
    // Limits for a hung test, not measures of speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
