import chalk from 'chalk';
import {render} from 'ink';
import {unstable_IdlePriority, unstable_scheduleCallback} from 'scheduler';
import type {GameOptions} from '../play/context.ts';
import type {Terminal, WhenIdle} from '../terminal/terminal.ts';
import {App, type AppProps} from './app.tsx';

function whenIdle(callback: () => void): void {
  // React queues its work from a microtask, which must get its turn first.
  queueMicrotask(() => unstable_scheduleCallback(unstable_IdlePriority, () => callback()));
}

export async function runGame(
  options: GameOptions,
  openTerminal: (whenIdle: WhenIdle) => Terminal,
  observe?: AppProps['observe'],
): Promise<void> {
  const terminal = openTerminal(whenIdle);
  const {stdin, stdout, close} = terminal;
  // The terminal layer takes colour out where it is not wanted, and keeps bold and inverse.
  chalk.level = 2;
  // In debug mode Ink hands over each whole frame and moves no cursor, in CI too.
  const settings = {debug: true, exitOnCtrlC: false, patchConsole: false, isScreenReaderEnabled: false};
  await render(<App options={options} terminal={terminal} observe={observe} />, {stdin, stdout, ...settings})
    .waitUntilExit()
    .then(() => close(), close);
}
