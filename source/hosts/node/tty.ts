import {messageOf} from '../../storage/failure.ts';
import {depthFor} from '../../terminal/colours.ts';
import {FrameStream, KeyStream} from '../../terminal/ink-streams.ts';
import {type Input, interrupt, suspend} from '../../terminal/key-codes.ts';
import {inputReader} from '../../terminal/keys.ts';
import {createPainter, type Size} from '../../terminal/painter.ts';
import type {Terminal, TerminalOptions, WhenIdle} from '../../terminal/terminal.ts';
import {keepHeapSmall} from './heap.ts';
import {warn} from './stdio.ts';

// The alternate screen, no cursor, no wrapping at the margin, and bracketed paste.
const enterCodes = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const leaveCodes = '\x1b[m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';

// Report mouse buttons, as decimal numbers.
const mouseOn = '\x1b[?1000h\x1b[?1006h';
const mouseOff = '\x1b[?1006l\x1b[?1000l';

const isWindows: boolean = process.platform === 'win32';

/** Each with its number. Windows sends SIGBREAK for Ctrl-Break, and SIGHUP when its window is closed. */
const endingSignals = {SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15, SIGBREAK: 21} as const;

/**
 * Takes the terminal over, and gives Ink stand-ins for its streams.
 * Each key waits until the one before it has been drawn, since a text field loses keys that come sooner.
 */
export function openTerminal(whenIdle: WhenIdle, {colour}: TerminalOptions = {colour: true}): Terminal {
  const {stdin, stdout} = process;
  const painter = createPainter(colour ? depthFor(process.env) : 0);
  const size = (): Size => ({columns: stdout.columns || 80, rows: stdout.rows || 24});
  const keys = new KeyStream();
  const queue: Input[] = [];
  let frame = '';
  let farewell = '';
  let isOpen = false;
  let isBusy = false;
  let hasMouse = false;

  function paint(): void {
    const bytes = isOpen ? painter.paint(frame, size()) : '';
    if (bytes !== '') stdout.write(bytes);
  }

  const frames = new FrameStream(size, (next) => {
    // A page that is too tall is a draft, which is about to be laid out again.
    if (next.split('\n').length > size().rows) return;
    frame = next;
    paint();
  });

  function repaint(): void {
    painter.forget();
    frames.emit('resize');
    whenIdle(paint);
  }

  function enter(): void {
    stdin.setRawMode(true);
    stdout.write(enterCodes + (hasMouse ? mouseOn : ''));
    isOpen = true;
  }

  function leave(parting = ''): void {
    if (!isOpen) return;
    isOpen = false;
    stdin.setRawMode(false);
    stdout.write((hasMouse ? mouseOff : '') + leaveCodes + parting);
  }

  function close(error?: unknown): void {
    leave(farewell);
    if (error !== undefined) warn(`word-kraken: ${messageOf(error)}`);
    process.exit(error === undefined ? 0 : 1);
  }

  /** Lets the exit handlers run, then dies of the signal, so that a shell sees what happened. */
  function endBy(signal: keyof typeof endingSignals): void {
    leave(farewell);
    // On Windows a process cannot send itself these signals.
    if (!isWindows) process.once('exit', () => process.removeAllListeners(signal).kill(process.pid, signal));
    process.exit(128 + endingSignals[signal]);
  }

  /** Suspends a process, or with 0 its whole group. Returns on `fg`, or at once if there is no job control. */
  function stopJob(target: number): void {
    if (isWindows) return;
    leave();
    process.off('SIGTSTP', stopSelf).kill(target, 'SIGTSTP');
    process.on('SIGTSTP', stopSelf);
    enter();
    repaint();
    // If the window was resized meanwhile, only the shell was told. This makes Node read the size again.
    process.kill(process.pid, 'SIGWINCH');
  }

  function stopSelf(): void {
    stopJob(process.pid);
  }

  function releaseKey(): void {
    const key = queue.shift();
    isBusy = key !== undefined;
    if (key === undefined) return;
    if (key === interrupt) close();
    // Stop the whole group, as a terminal would. Otherwise `npm start` keeps the shell waiting.
    else if (key === suspend) stopJob(0);
    else keys.deliver(key);
    // The second wait lets a promise that the key started settle, and its screen be drawn.
    whenIdle(() => whenIdle(releaseKey));
  }

  for (const signal of Object.keys(endingSignals)) process.on(signal, endBy);
  process.on('SIGTSTP', stopSelf).on('SIGCONT', repaint).on('uncaughtException', close);
  process.on('exit', () => leave());
  stdout.on('resize', repaint).on('error', () => endBy('SIGHUP'));
  stdin.on('error', () => endBy('SIGHUP')).on('end', () => endBy('SIGHUP'));
  enter();

  const onInput = inputReader((typed) => {
    queue.push(...typed);
    if (!isBusy) releaseKey();
  });
  whenIdle(() => {
    stdin.setEncoding('utf8').on('data', onInput);
    void keepHeapSmall();
  });

  return {
    stdin: keys as unknown as NodeJS.ReadStream,
    stdout: frames as unknown as NodeJS.WriteStream,
    setMouse(on) {
      if (isOpen && on !== hasMouse) stdout.write(on ? mouseOn : mouseOff);
      hasMouse = on;
    },
    leaveBehind(text) {
      farewell = `${text}\n`;
    },
    close,
  };
}
