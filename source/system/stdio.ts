import {fstatSync, readSync, writeSync} from 'node:fs';
import {codeOf} from './failure.ts';

// Plain reads and writes start sooner than Node's streams, and let a line game read as a script.

/** Another program may have left a shared descriptor non-blocking. */
function patiently(transfer: () => number): number {
  while (true) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN' && codeOf(error) !== 'EINTR') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }
  }
}

function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) done += patiently(() => writeSync(descriptor, bytes, done));
}

/** Once nobody is reading, there is nothing left to do. */
export function write(text: string): void {
  try {
    writeAll(1, text);
  } catch (error) {
    if (['EPIPE', 'ECONNRESET', 'EIO', 'EOF'].includes(codeOf(error) ?? '')) process.exit(0);
    throw error;
  }
}

export function warn(line: string): void {
  try {
    writeAll(2, `${line}\n`);
  } catch {
    // With stderr closed there is nowhere left to complain.
  }
}

function readChunk(buffer: Buffer): number {
  try {
    return patiently(() => readSync(0, buffer));
  } catch {
    // A closed terminal, and the end of a pipe on Windows, come as errors.
    return 0;
  }
}

export function* inputLines(): Generator<string, undefined> {
  const buffer = Buffer.alloc(65_536);
  let pending: Buffer[] = [];
  for (let size = readChunk(buffer); size > 0; size = readChunk(buffer)) {
    let chunk = buffer.subarray(0, size);
    for (let end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n')) {
      yield Buffer.concat([...pending, chunk.subarray(0, end)]).toString();
      pending = [];
      chunk = chunk.subarray(end + 1);
    }
    if (chunk.length > 0) pending.push(Buffer.from(chunk));
  }
  if (pending.length > 0) yield Buffer.concat(pending).toString();
}

export async function hasTerminal(): Promise<boolean> {
  const descriptors = [0, 1];
  if (process.env.TERM === 'dumb' || descriptors.some((descriptor) => fstatSync(descriptor).isFIFO()))
    return false;
  return descriptors.every((await import('node:tty')).isatty);
}
