import {type Input, interrupt, suspend} from '../terminal/key-codes.ts';
import {inputReader} from '../terminal/keys.ts';
import {createPainter, type Size} from '../terminal/painter.ts';
import type {Terminal, TerminalOptions, WhenIdle} from '../terminal/terminal.ts';
import {messageOf} from './failure.ts';
import {keepHeapSmall} from './heap.ts';
import {FrameStream, KeyStream} from './ink-streams.ts';
import {warn} from './stdio.ts';

// The alternate screen, no cursor, no wrapping at the margin, and bracketed paste.
const enterCodes = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const leaveCodes = '\x1b[m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';

// Report mouse buttons, as decimal numbers.
const mouseOn = '\x1b[?1000h\x1b[?1006h';
const mouseOff = '\x1b[?1006l\x1b[?1000l';

const endingSignals: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];

function wantsColour({NO_COLOR, FORCE_COLOR, TERM = ''}: NodeJS.ProcessEnv): boolean {
  return !NO_COLOR && FORCE_COLOR !== '0' && !/^vt\d/.test(TERM);
}

/**
 * Takes the terminal over, and gives Ink stand-ins for its streams.
 * `whenIdle` calls back once the last key has been drawn: a text field loses keys that come sooner.
 */
export function openTerminal(whenIdle: WhenIdle, {colour}: TerminalOptions = {colour: true}): Terminal {
  const {stdin, stdout} = process;
  const painter = createPainter(colour && wantsColour(process.env));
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

  function endBy(signal: NodeJS.Signals): void {
    leave(farewell);
    process.removeAllListeners(signal).kill(process.pid, signal);
  }

  /** Returns when the job is brought back, or at once where no shell could bring it back. */
  function stopJob(target: number): void {
    if (process.platform === 'win32') return;
    leave();
    process.off('SIGTSTP', stopSelf).kill(target, 'SIGTSTP');
    process.on('SIGTSTP', stopSelf);
    enter();
    repaint();
    // The window may have changed while the signal for it went to the shell.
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
    // As a terminal would, stop the whole job: `npm start` is waiting above us.
    else if (key === suspend) stopJob(0);
    else keys.deliver(key);
    whenIdle(releaseKey);
  }

  for (const signal of endingSignals) process.on(signal, endBy);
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
