import {EventEmitter} from 'events';
import type {Input} from './key-codes.ts';
import type {Size} from './painter.ts';

/** Stands in for stdin, and gives Ink one whole key at a time. */
export class KeyStream extends EventEmitter {
  readonly isTTY = true;
  private key: string | null = null;

  deliver(input: Input): void {
    if (typeof input === 'string') {
      this.key = input;
      this.emit('readable');
    } else this.emit(input.event, input.value);
  }

  read(): string | null {
    const {key} = this;
    this.key = null;
    return key;
  }

  // Ink calls these, but the host looks after the real terminal.
  setRawMode(): void {}
  setEncoding(): void {}
  ref(): void {}
  unref(): void {}
}

/** Stands in for stdout. In Ink's debug mode, each write is one whole frame. */
export class FrameStream extends EventEmitter {
  /** Without this, Ink would end by way of `setImmediate`, which a browser lacks. */
  readonly writableLength = 0;

  constructor(
    private readonly size: () => Size,
    private readonly onFrame: (frame: string) => void,
  ) {
    super();
  }

  get columns(): number {
    return this.size().columns;
  }

  get rows(): number {
    return this.size().rows;
  }

  write(frame: string, done?: () => void): boolean {
    if (frame !== '') this.onFrame(frame);
    // If the first frame throws, Ink reports it from here, and nobody is listening yet.
    if (done) setTimeout(done);
    return true;
  }
}
