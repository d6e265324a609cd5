import chalk from 'chalk';
import {type RenderOptions, render} from 'ink';
import {unstable_IdlePriority, unstable_scheduleCallback} from 'scheduler';
import {App, type AppProps} from './app.tsx';

type Terminal = Pick<RenderOptions, 'stdin' | 'stdout'> & {
  readonly leaveBehind: (text: string) => void;
  readonly close: (error?: unknown) => void;
};

function whenIdle(callback: () => void): void {
  // React queues its work from a microtask, which must get its turn first.
  queueMicrotask(() => unstable_scheduleCallback(unstable_IdlePriority, () => callback()));
}

export async function runGame(
  props: Omit<AppProps, 'onShare'>,
  openTerminal: (whenIdle: (callback: () => void) => void) => Terminal,
): Promise<void> {
  const {stdin, stdout, leaveBehind, close} = openTerminal(whenIdle);
  // The terminal layer takes colour out where it is not wanted, and keeps bold and inverse.
  chalk.level = 2;
  // In debug mode Ink hands over each whole frame and moves no cursor, in CI too.
  const options = {debug: true, exitOnCtrlC: false, patchConsole: false, isScreenReaderEnabled: false};
  await render(<App {...props} onShare={leaveBehind} />, {stdin, stdout, ...options})
    .waitUntilExit()
    .then(() => close(), close);
}
