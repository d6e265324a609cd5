import {bareEntry} from '../engine/entry.ts';
import {type Applied, applyLayout} from './apply/apply.ts';
import {type Contents, type Context, excerpt, type Pace, textOf} from './blocks.ts';
import type {Decoded} from './formats/decode.ts';
import {contentsOf, textBytes} from './formats/detect.ts';
import type {ListFile} from './formats/file.ts';
import type {Layout, ReadOptions} from './layout.ts';
import {type Doubt, Interruption, ListError} from './refusal.ts';

export type {Reading} from './reading.ts';
export type {ReadOptions};

/** A reading before it is put into words: plain data, which can pass between threads. */
export type Findings = Applied & {
  readonly layout: Layout;
  readonly doubts: readonly Doubt[];
  readonly hasHidden?: boolean;
};

/** A library that cannot make sense of a file throws an error that means nothing to its user. */
async function opened(file: ListFile, context: Context): Promise<[Contents, Decoded?]> {
  try {
    return await contentsOf(file, context);
  } catch (error) {
    // An error from the system, such as a failing disk, has a `syscall` field.
    const isClear = error instanceof ListError || error instanceof Interruption || 'syscall' in Object(error);
    throw isClear ? error : new ListError('damaged');
  }
}

async function rawTexts(file: ListFile, context: Context): Promise<string[]> {
  const {options} = context;
  if (options.raw === 'runs')
    return (await import('./formats/runs.ts')).runsIn(textBytes(file, context), options.encoding);
  const [{blocks}] = await opened(file, {...context, options: {...options, onePerLine: true}});
  return blocks.flatMap(({rows}) => rows.map(textOf));
}

/** Bytes to blocks, blocks to a layout, and the layout to entries. A file with none may still be put right. */
export async function findList(file: ListFile, options: ReadOptions, pace: Pace): Promise<Findings> {
  if (options.raw) {
    const entries = (await rawTexts(file, {options, pace})).map(bareEntry);
    const layout: Layout = {format: 'text', encoding: null, tables: []};
    return {entries, layout, doubts: [], skips: [], skippedCount: 0, shown: {group: 0, rows: [], total: 0}};
  }
  const [found, decoded] = await opened(file, {options, pace});
  const contents = {...found, blocks: found.blocks.filter(({rows}) => rows.length > 0)};
  if (contents.blocks.length === 0) throw new ListError('noWords');
  const {tables, doubts} = (await import('./guess/guess.ts')).guessLayout(contents, {options, pace});
  const sample = decoded?.isGuessed && /\p{L}{0,15}[^\0-\x7f]\p{L}{0,15}/u.exec(decoded.text);
  if (decoded && sample) doubts.unshift(['encoding', decoded.encoding, excerpt(sample[0])]);
  const applied = applyLayout(contents.blocks, tables, options, pace);
  return {
    ...applied,
    language: applied.language ?? contents.languages?.[tables[0]?.columns.indexOf('answer') ?? 0],
    layout: {format: contents.format, encoding: decoded ? excerpt(decoded.encoding) : null, tables},
    doubts,
    hasHidden: contents.hasHidden,
  };
}
