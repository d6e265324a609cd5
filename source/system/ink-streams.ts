import {EventEmitter} from 'node:events';
import type {Input} from '../terminal/key-codes.ts';
import type {Size} from '../terminal/painter.ts';

/** What Ink takes for stdin. It only ever holds one whole key. */
export class KeyStream extends EventEmitter {
  readonly isTTY = true;
  private key: string | null = null;

  deliver(input: Input): void {
    if (typeof input === 'string') {
      this.key = input;
      this.emit('readable');
    } else if ('click' in input) this.emit('click', input.click);
    else this.emit('paste', input.paste);
  }

  read(): string | null {
    const {key} = this;
    this.key = null;
    return key;
  }

  // The real terminal's modes are not Ink's to set.
  setRawMode(): void {}
  setEncoding(): void {}
  ref(): void {}
  unref(): void {}
}

/** What Ink takes for stdout. In its debug mode, each write is one whole frame. */
export class FrameStream extends EventEmitter {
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
    done?.();
    return true;
  }
}
