import {closeSync, fstatSync, openSync} from 'node:fs';
import {basename, extname, join} from 'node:path';
import {runInThisContext} from 'node:vm';
import type {Timed} from '../../lists/blocks.ts';
import {maxTextMegabytes, megabyte} from '../../lists/formats/file.ts';
import {findAtOnce, findInWorker, refusalOf} from '../../lists/guard.ts';
import type {Findings, Reading, ReadOptions} from '../../lists/read-list.ts';
import {readingOf} from '../../lists/reading.ts';
import {ListError} from '../../lists/refusal.ts';
import type {ListMessages} from '../../messages/en/lists.ts';
import type {Watch} from '../../play/step.ts';
import {codeOf, Failure, isMissing} from '../../storage/failure.ts';
import {printable} from '../../words/text.ts';
import {listFileOf, type OpenList, readPart} from './list-bytes.ts';

/** A worker's own limit covers only its heap, so the memory of the whole program is watched as well. */
const limits = {heapMegabytes: 340, allMegabytes: 500, watchEvery: 10, millisecondsAtOnce: 1000} as const;

/** A pipe can be read only once, and the preview reads a list again after every change. */
const piped = new Map<string, Uint8Array>();

function openList(path: string): OpenList {
  const name = basename(path);
  const known = piped.get(path);
  if (known) return {name, bytes: known};
  const descriptor = openSync(path, 'r');
  const stats = fstatSync(descriptor);
  if (stats.isFile() && stats.size > 0) return {name, descriptor};
  try {
    const bytes = readPart(descriptor, null, maxTextMegabytes * megabyte + 1);
    if (!stats.isFile()) piped.set(path, bytes);
    return {name, bytes};
  } finally {
    closeSync(descriptor);
  }
}

/** Even a small file must not hold up the game. Node can cut any work short that is run as a script. */
export function timeLimited(): Timed {
  let left: number = limits.millisecondsAtOnce;
  return (work) => {
    const began = Date.now();
    try {
      Object.assign(globalThis, {listWork: work});
      return runInThisContext('listWork()', {timeout: Math.max(1, left), displayErrors: false});
    } catch (error) {
      throw codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? new ListError('tooCostly') : error;
    } finally {
      Reflect.deleteProperty(globalThis, 'listWork');
      left -= Date.now() - began;
    }
  };
}

async function findApart(
  list: OpenList,
  options: ReadOptions,
  say: ListMessages,
  watch?: Watch,
): Promise<Findings> {
  const {Worker} = await import('node:worker_threads');
  const script = join(import.meta.dirname, `list-worker${extname(import.meta.filename)}`);
  // Lists that were read before may hold much memory already.
  const ceiling = Math.max(limits.allMegabytes * megabyte, process.memoryUsage.rss() + 200 * megabyte);
  let ended: Promise<unknown> | undefined;
  try {
    return await findInWorker(
      list.name,
      say,
      (hear) => {
        const resourceLimits = {maxOldGenerationSizeMb: limits.heapMegabytes};
        const worker = new Worker(script, {workerData: {list, options}, resourceLimits});
        worker.on('message', hear).on('error', () => hear({refusal: ['tooCostly']}));
        const watcher = setInterval(() => {
          if (process.memoryUsage.rss() > ceiling) hear({refusal: ['tooCostly']});
        }, limits.watchEvery);
        return () => {
          clearInterval(watcher);
          ended = worker.terminate();
        };
      },
      watch,
    );
  } finally {
    await ended;
  }
}

/** Before the game has a screen, a long read shows itself on one line of the terminal. */
function watchOnTerminal(): Watch & {end: () => void} {
  let isShown = false;
  const report = (news: string): void => {
    isShown = process.stderr.isTTY && process.env.TERM !== 'dumb';
    if (isShown) process.stderr.write(`\r\x1b[K${news.slice(0, process.stderr.columns - 1)}`);
  };
  return {signal: new AbortController().signal, report, end: () => isShown && report('')};
}

function failureOf(path: string, error: unknown, say: ListMessages): unknown {
  const code = codeOf(error);
  const fail = (problem: string): Failure => new Failure(1, `${printable(path)}: ${problem}`);
  if (error instanceof ListError)
    return new Failure(error.refusal[0] === 'unknownEncoding' ? 2 : 1, refusalOf(path, error, say));
  if (typeof code !== 'string') return error;
  if (code === 'EISDIR') return fail(say.file.folder);
  if (code === 'EACCES' || code === 'EPERM') return fail(say.file.denied);
  return fail(isMissing(error) ? say.file.missing : say.file.unreadable(code));
}

/** Reads the list at a path that the user named, or in bytes from the data folder. */
export async function readListFile(
  source: string | {readonly name: string; readonly bytes: Uint8Array},
  options: ReadOptions,
  say: ListMessages,
  watch?: Watch,
): Promise<Reading> {
  const own = watch === undefined && typeof source === 'string' ? watchOnTerminal() : undefined;
  let list: OpenList | undefined;
  try {
    list = typeof source === 'string' ? openList(source) : source;
    const findings =
      (await findAtOnce(listFileOf(list), options, timeLimited())) ??
      (await findApart(list, options, say, watch ?? own));
    return readingOf(findings, options, say);
  } catch (error) {
    throw failureOf(typeof source === 'string' ? source : source.name, error, say);
  } finally {
    own?.end();
    if (list && 'descriptor' in list) closeSync(list.descriptor);
  }
}
