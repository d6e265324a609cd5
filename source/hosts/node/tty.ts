import {messageOf} from '../../storage/failure.ts';
import {isUnicode} from '../../terminal/ascii.ts';
import {depthFor} from '../../terminal/colours.ts';
import {createSession} from '../../terminal/session.ts';
import type {Terminal, WhenIdle} from '../../terminal/terminal.ts';
import {keepHeapSmall} from './heap.ts';
import {warn} from './stdio.ts';

const isWindows: boolean = process.platform === 'win32';

/** Each with its number. Windows sends SIGBREAK for Ctrl-Break, and SIGHUP when its window is closed. */
const endingSignals = {SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15, SIGBREAK: 21} as const;

/** Takes the tty over until the process ends. Without `colour` there is none, whatever the environment says. */
export function openTerminal(whenIdle: WhenIdle, {colour} = {colour: true}): Terminal {
  const {stdin, stdout, env} = process;
  const session = createSession(
    {
      write: (bytes) => stdout.write(bytes),
      size: () => ({columns: stdout.columns || 80, rows: stdout.rows || 24}),
      depth: colour ? depthFor(env) : 0,
      isAscii: !isWindows && !isUnicode(env),
      close,
      // Stop the whole group, as a terminal would. Otherwise `npm start` keeps the shell waiting.
      suspend: () => stopJob(0),
    },
    whenIdle,
  );

  function enter(): void {
    stdin.setRawMode(true);
    session.enter();
  }

  function leave(isForGood: boolean): void {
    session.leave(isForGood);
    if (stdin.isRaw) stdin.setRawMode(false);
  }

  function close(error?: unknown): void {
    leave(true);
    if (error !== undefined) warn(`word-kraken: ${messageOf(error)}`);
    process.exit(error === undefined ? 0 : 1);
  }

  /** Lets the exit handlers run, then dies of the signal, so that a shell sees what happened. */
  function endBy(signal: keyof typeof endingSignals): void {
    leave(true);
    // On Windows a process cannot send itself these signals.
    if (!isWindows) process.once('exit', () => process.removeAllListeners(signal).kill(process.pid, signal));
    process.exit(128 + endingSignals[signal]);
  }

  /** Suspends a process, or with 0 its whole group. Returns on `fg`, or at once if there is no job control. */
  function stopJob(target: number): void {
    if (isWindows) return;
    leave(false);
    process.off('SIGTSTP', stopSelf).kill(target, 'SIGTSTP');
    process.on('SIGTSTP', stopSelf);
    enter();
    session.repaint();
    // If the window was resized meanwhile, only the shell was told. This makes Node read the size again.
    process.kill(process.pid, 'SIGWINCH');
  }

  function stopSelf(): void {
    stopJob(process.pid);
  }

  function hangUp(): void {
    // A tty that has gone cannot be put back, and trying would report the same error again.
    stdin.isRaw = false;
    endBy('SIGHUP');
  }

  for (const signal of Object.keys(endingSignals)) process.on(signal, endBy);
  process.on('SIGTSTP', stopSelf).on('SIGCONT', session.repaint).on('uncaughtException', close);
  process.on('exit', () => leave(false));
  stdout.on('resize', session.repaint).on('error', hangUp);
  stdin.on('error', hangUp).on('end', hangUp);
  enter();
  whenIdle(() => {
    stdin.setEncoding('utf8').on('data', session.read);
    void keepHeapSmall();
  });
  return session.terminal;
}
