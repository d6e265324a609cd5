import type {ListMessages} from '../messages/en/lists.ts';
import {Collector, type Reading} from './collector.ts';
import {ListError} from './error.ts';
import {tablesOf} from './formats/detect.ts';
import type {ListFile} from './formats/file.ts';
import {headsRecords} from './header.ts';
import {partsOf} from './parts.ts';
import {type Layout, readTable} from './read-table.ts';
import {type Context, type ReadOptions, type Row, type Table, textOf} from './rows.ts';

export type {Reading, ReadOptions};

function checkAnswerColumn(tables: readonly Table[], {options: {answerColumn}, say}: Context): void {
  if (answerColumn === undefined) return;
  let width = 0;
  for (const {rows} of tables) for (const {cells} of rows) width = Math.max(width, cells.length);
  if (width > 0 && answerColumn > width)
    throw new ListError(say.refuse.columnOutOfRange(width, answerColumn));
}

/** Reads a word list of any kind. Whatever it does not play is in `skipped`, `guesses` or `notes`. */
export async function readList(file: ListFile, options: ReadOptions, say: ListMessages): Promise<Reading> {
  const log = new Collector(say, options.keepRepeats);
  const context: Context = {options, say, log};
  const tables = (await tablesOf(file, context))
    .flatMap((table) => partsOf(table, context))
    .filter(({rows}) => rows.length > 0);
  checkAnswerColumn(tables, context);
  // A preview shows the columns of the longest table.
  let main: {size: number; layout: Layout} | undefined;
  for (const table of tables) {
    log.sheet = table.sheet;
    const [head] = table.rows as [Row];
    if (tables.length > 1 && headsRecords(head)) {
      log.skip(head.line, textOf(head), say.skip.aside);
      continue;
    }
    const layout = readTable(table, context);
    if (table.rows.length > (main?.size ?? 0)) main = {size: table.rows.length, layout};
  }
  const reading = log.finish();
  if (main !== undefined && reading.entries.length > 0) return {...reading, ...main.layout};
  const [first] = reading.skipped;
  throw new ListError(first ? say.refuse.nothingPlayable(first.line, first.reason) : say.refuse.noWords);
}
