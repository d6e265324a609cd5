import {FrameStream, KeyStream} from './ink-streams.ts';
import {type Input, interrupt, suspend} from './key-codes.ts';
import {inputReader} from './keys.ts';
import {type Abilities, createPainter, type Size} from './painter.ts';
import type {Terminal, WhenIdle} from './terminal.ts';

const alternateScreen = '\x1b[?1049h';

// No cursor, no wrapping at the margin, and bracketed paste.
const enterCodes = '\x1b[?25l\x1b[?7l\x1b[?2004h';
const leaveCodes = '\x1b[m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';

// Report mouse buttons, as decimal numbers.
const mouseOn = '\x1b[?1000h\x1b[?1006h';
const mouseOff = '\x1b[?1006l\x1b[?1000l';

/** What a host gives: a tty, or an emulator in a page or a test. */
export type Device = Abilities & {
  readonly write: (bytes: string) => void;
  readonly size: () => Size;
  /** The screen is the game's own, so there is nothing on it to keep. */
  readonly isOwn?: boolean;
  /** Ends the game, after a quit, Ctrl-C or a crash. */
  readonly close: (error?: unknown) => void;
  /** Ctrl-Z. */
  readonly suspend?: () => void;
};

export type Session = {
  readonly terminal: Terminal;
  /** Takes the device's input as it comes. */
  readonly read: (bytes: string) => void;
  /** Call when the window's size has changed, or its content is no longer known. */
  readonly repaint: () => void;
  /** Takes the screen over. */
  readonly enter: () => void;
  /** Gives the screen back. Leaving for good also writes the lines that the game leaves behind. */
  readonly leave: (isForGood: boolean) => void;
};

const base64Of = (text: string): string => btoa(String.fromCharCode(...new TextEncoder().encode(text)));

/**
 * Joins a device to Ink, which gets stand-ins for its streams.
 * Each key waits until the one before it has been drawn, since a text field loses keys that come sooner.
 */
export function createSession(device: Device, whenIdle: WhenIdle): Session {
  const {write, size} = device;
  const painter = createPainter(device);
  const keys = new KeyStream();
  /** The inputs that are waiting, grouped as they arrived. */
  const bursts: Input[][] = [];
  let burst: Input[] = [];
  let accented: string[] = [];
  let frame = '';
  let farewell = '';
  let isOpen = false;
  let isBusy = false;
  let isTyping = false;
  let hasMouse = false;

  function paint(): void {
    const bytes = isOpen ? painter.paint(frame, size()) : '';
    if (bytes !== '') write(bytes);
  }

  const frames = new FrameStream(size, (next) => {
    // A page that is too tall is a draft, which is about to be laid out again.
    if (next.split('\n').length > size().rows) return;
    frame = next;
    paint();
  });

  function release(): void {
    if (burst.length === 0) burst = bursts.shift() ?? [];
    const input = burst.shift();
    isBusy = input !== undefined;
    if (input === undefined) return;
    if (input === interrupt) device.close();
    else if (input === suspend) device.suspend?.();
    else keys.deliver(input);
    if (isTyping && typeof input !== 'string' && input.isEntered) burst.unshift('\r');
    // The second wait lets a promise that the key started settle, and its screen be drawn.
    whenIdle(() => whenIdle(release));
  }

  const terminal: Terminal = {
    stdin: keys as unknown as NodeJS.ReadStream,
    stdout: frames as unknown as NodeJS.WriteStream,
    setMouse(on) {
      if (isOpen && on !== hasMouse) write(on ? mouseOn : mouseOff);
      hasMouse = on;
    },
    setTyping(on) {
      isTyping = on;
    },
    setLetters(letters) {
      accented = [...letters].map((letter) => letter.normalize('NFD')).filter((parts) => parts.length > 1);
    },
    dropBurst() {
      burst = burst.filter((input) => input === interrupt);
    },
    copy: (text) => write(`\x1b]52;c;${base64Of(text)}\x07`),
    leaveBehind(text) {
      farewell = `${text}\n`;
    },
    close: device.close,
  };

  return {
    terminal,
    read: inputReader(
      (inputs) => {
        if (inputs.length > 0) bursts.push(inputs);
        if (!isBusy) release();
      },
      (key) => accented.some((parts) => parts.startsWith(key.toLowerCase())),
    ),
    repaint() {
      painter.forget();
      frames.emit('resize');
      whenIdle(paint);
    },
    enter() {
      write((device.isOwn ? '' : alternateScreen) + enterCodes + (hasMouse ? mouseOn : ''));
      isOpen = true;
    },
    leave(isForGood) {
      if (!isOpen) return;
      isOpen = false;
      write((hasMouse ? mouseOff : '') + leaveCodes + (isForGood ? farewell : ''));
    },
  };
}
