import {readFileSync, rmSync, statSync, writeFileSync} from 'node:fs';
import {codeOf} from '../../storage/failure.ts';
import {pause} from './stdio.ts';

/** No change to a file takes this many milliseconds. An empty lock is filled at once, unless its maker was killed. */
const patience = {held: 30_000, empty: 500} as const;

function isAbandoned(lock: string): boolean {
  try {
    const age = Math.abs(Date.now() - statSync(lock).mtimeMs);
    if (age > patience.held) return true;
    const owner = Number(readFileSync(lock, 'utf8'));
    // In a container every run may have the same number, and this one holds no lock while it waits.
    if (owner === process.pid) return true;
    // Signal 0 only asks whether the process is there.
    return owner > 0 ? !process.kill(owner, 0) : age > patience.empty;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** Lets one window at a time do something. The lock of a window that was killed is taken over at once. */
export function withLock(lock: string, action: () => void): void {
  while (true) {
    try {
      writeFileSync(lock, `${process.pid}`, {flag: 'wx'});
      break;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
      if (isAbandoned(lock)) rmSync(lock, {force: true});
      else pause(5);
    }
  }
  try {
    action();
  } finally {
    rmSync(lock, {force: true});
  }
}
