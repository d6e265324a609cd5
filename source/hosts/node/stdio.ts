import {fstatSync, readSync, writeSync} from 'node:fs';
import {codeOf} from '../../storage/failure.ts';

// Blocking reads and writes start sooner than Node's streams, and let a line game be a simple loop.

/** Plain reads and writes on a Windows console use its code page, and garble accents. Node's streams do not. */
function isWindowsConsole(descriptor: number): boolean {
  return process.platform === 'win32' && require('node:tty').isatty(descriptor);
}

export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Waits and tries again, since another program may have left a shared descriptor non-blocking. */
function withRetries(transfer: () => number): number {
  while (true) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN' && codeOf(error) !== 'EINTR') throw error;
      pause(20);
    }
  }
}

function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  if (isWindowsConsole(descriptor)) (descriptor === 1 ? process.stdout : process.stderr).write(text);
  else
    for (let done = 0; done < bytes.length; ) done += withRetries(() => writeSync(descriptor, bytes, done));
}

/** Ends the process quietly if the reader has gone, as `head` does when it has enough. */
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

/** A stream cannot be read while blocking, so a second Node reads one line from its own and passes it on. */
function readConsoleLine(buffer: Buffer): number {
  const script = "process.stdin.once('data', (line) => process.stdout.write(line, () => process.exit()))";
  const {spawnSync}: typeof import('node:child_process') = require('node:child_process');
  return spawnSync(process.execPath, ['-e', script], {stdio: ['inherit', 'pipe', 'ignore']}).stdout.copy(
    buffer,
  );
}

function readChunk(buffer: Buffer): number {
  try {
    if (isWindowsConsole(0)) return readConsoleLine(buffer);
    return withRetries(() => readSync(0, buffer));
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

/** Whether a person is at a terminal, rather than a script at a pipe. */
export async function isInteractive(): Promise<boolean> {
  const descriptors = [0, 1];
  // Ruling out a pipe first saves loading node:tty. On Windows, asking about a descriptor can fail.
  const isPiped =
    process.platform !== 'win32' &&
    descriptors.some((descriptor) => !fstatSync(descriptor).isCharacterDevice());
  if (isPiped) return false;
  return descriptors.every((await import('node:tty')).isatty);
}
