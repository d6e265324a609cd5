import {bareEntry} from '../engine/entry.ts';
import {type Applied, applyLayout} from './apply.ts';
import {type Context, excerpt, textOf} from './blocks.ts';
import {asOwn} from './clean-csv.ts';
import {separatorNamed} from './cut.ts';
import {contentsOf} from './formats/detect.ts';
import type {ListFile} from './formats/file.ts';
import {guessLayout} from './guess/guess.ts';
import type {Layout, ReadOptions} from './layout.ts';
import {type Doubt, ListError} from './refusal.ts';

export type {Reading} from './reading.ts';
export type {ReadOptions};

/** A reading before it is put into words: plain data, which can pass between threads. */
export type Findings = Applied & {readonly layout: Layout; readonly doubts: readonly Doubt[]};

/** Bytes to blocks, blocks to a layout, and the layout to entries. A file with none may still be put right. */
export async function findList(file: ListFile, {options: given, pace, timed}: Context): Promise<Findings> {
  const options = {...given, separator: given.separator && separatorNamed(given.separator)};
  const contents = await contentsOf(file, {options, pace, timed}).catch((error: unknown) => {
    // A library's error means nothing to the file's owner. One from the system, such as a failing disk, has a `syscall`.
    throw error instanceof ListError || 'syscall' in Object(error) ? error : new ListError('damaged');
  });
  const {format, decoded, languages, hasHidden = false} = contents;
  const blocks = contents.blocks.map(asOwn).filter(({rows}) => rows.length > 0);
  if (blocks.length === 0 && options.raw !== 'rows') throw new ListError('noWords');
  const [tables, doubts] = timed(() => guessLayout(options.raw ? [] : blocks, format, options));
  const sample = decoded?.isGuessed && /\p{L}{0,15}[^\0-\x7f]\p{L}{0,15}/u.exec(decoded.text);
  if (decoded && sample) doubts.unshift(['encoding', decoded.encoding, excerpt(sample[0])]);
  if (blocks.some(({isVerbatim, names}) => isVerbatim && names?.includes('player'))) doubts.push(['report']);
  const {entries, language, ...applied} = timed(() => applyLayout(blocks, tables, options));
  return {
    ...applied,
    entries: options.raw ? blocks.flatMap(({rows}) => rows.map(textOf).map(bareEntry)) : entries,
    language: language ?? languages?.[tables[0]?.columns.indexOf('answer') ?? 0],
    layout: {format, encoding: decoded?.encoding ?? null, hasHidden, tables},
    doubts,
  };
}
