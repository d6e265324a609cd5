import stringWidth from 'string-width';
import {csvOf} from '../lists/csv-text.ts';
import type {Messages} from '../messages/messages.ts';
import {dayOf} from '../progress/progress.ts';
import {type ListReport, listReports, type Player, type ReportedRound} from '../progress/report.ts';

const roundsAtOnce = 200;

/** The JSON and the CSV are written a batch at a time, so that a long history is never held whole. */
function* batchesOf(rounds: Iterable<ReportedRound>): Generator<ReportedRound[]> {
  let batch: ReportedRound[] = [];
  for (const round of rounds) {
    if (batch.push(round) < roundsAtOnce) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

export function* reportJson(rounds: Iterable<ReportedRound>): Generator<string> {
  const opening = '{"rounds":[';
  let isOpen = false;
  for (const batch of batchesOf(rounds)) {
    yield (isOpen ? ',' : opening) + JSON.stringify(batch).slice(1, -1);
    isOpen = true;
  }
  yield `${isOpen ? '' : opening}]}\n`;
}

const twoDigits = (figure: number): string => (figure < 10 ? `0${figure}` : `${figure}`);

/** Local time, in the one form that spreadsheets read as a date in every country. */
function spreadsheetTime(date: string | null): string {
  const time = new Date(date ?? '');
  if (Number.isNaN(time.getTime())) return '';
  const day = `${time.getFullYear()}-${twoDigits(time.getMonth() + 1)}-${twoDigits(time.getDate())}`;
  return `${day} ${twoDigits(time.getHours())}:${twoDigits(time.getMinutes())}:${twoDigits(time.getSeconds())}`;
}

const columns = ['date', 'player', 'list', 'answer', 'won', 'misses'];

function cellsOf({date, player, list, answer, won, misses}: ReportedRound): string[] {
  return [spreadsheetTime(date), player ?? '', list, answer, `${won}`, `${misses}`];
}

/** The headings are the JSON's field names in every language, so that a spreadsheet built on them keeps working. */
export function* reportCsv(rounds: Iterable<ReportedRound>): Generator<string> {
  yield csvOf([columns]);
  const byteOrderMark = csvOf([]);
  for (const batch of batchesOf(rounds)) yield csvOf(batch.map(cellsOf)).slice(byteOrderMark.length);
}

/** How many words or names a cell lists, and how many of the most lost words a list shows. */
const mostListed = 10;

/** The last column is not padded, so it may run on. */
function table(rows: ReadonlyArray<readonly string[]>): string[] {
  const widths = rows.map((cells) => cells.slice(0, -1).map((cell) => stringWidth(cell)));
  const widest = (widths[0] ?? []).map((_, column) => Math.max(...widths.map((row) => row[column] ?? 0)));
  return rows.map((cells, row) =>
    cells
      .map((cell, column) => `  ${cell}${' '.repeat((widest[column] ?? 0) - (widths[row]?.[column] ?? 0))}`)
      .join('')
      .trimEnd(),
  );
}

function listLines({list, lastPlayed, players, lostWords}: ListReport, say: Messages['report']): string[] {
  const {playerColumns, wordColumns} = say;
  const nameOf = (player: Player): string => player ?? say.unnamed;
  const listed = (items: readonly string[]): string =>
    items.length > mostListed
      ? `${items.slice(0, mostListed).join(', ')} ${say.more(items.length - mostListed)}`
      : items.join(', ');
  const playerRows = players.map(({player, words, won, misses, wonLater, stillLost}) => [
    nameOf(player),
    say.outOf(won, words),
    `${misses}`,
    `${wonLater}`,
    listed(stillLost),
  ]);
  const wordRows = lostWords
    .slice(0, mostListed)
    .map(({answer, lostBy, triedBy}) => [
      answer,
      say.outOf(lostBy.length, triedBy.length),
      listed(lostBy.map(nameOf)),
    ]);
  const {player, won, misses, wonLater, lost} = playerColumns;
  return [
    say.list(list, players.length, dayOf(new Date(lastPlayed ?? '')) || '?'),
    '',
    ...table([[player, won, misses, wonLater, lost], ...playerRows]),
    '',
    ...(wordRows.length > 0
      ? table([[wordColumns.word, wordColumns.lostBy, wordColumns.who], ...wordRows])
      : [`  ${say.noneLost}`]),
    ...(lostWords.length > mostListed ? [`  ${say.more(lostWords.length - mostListed)}`] : []),
    '',
  ];
}

/** `player` is the one player whom the rounds are of, if they are not everyone's. */
export function reportText(
  rounds: Iterable<ReportedRound>,
  {report: say}: Messages,
  player?: string,
): string {
  const lists = listReports(rounds);
  if (lists.length === 0) return `${player ? say.emptyFor(player) : say.empty}\n`;
  return `${[...lists.flatMap((list) => listLines(list, say)), say.key].join('\n')}\n`;
}
