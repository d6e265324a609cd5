import stringWidth from 'string-width';
import {csvOf} from '../lists/csv-text.ts';
import type {Messages} from '../messages/messages.ts';
import {type ListReport, listReports} from '../progress/marks.ts';
import {dayOf} from '../progress/progress.ts';
import {getOrCreate, type Player, type ReportedRound} from '../progress/report.ts';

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

/** The headings are the JSON's field names in every language, so that a spreadsheet built on them keeps working. */
export function* reportCsv(rounds: Iterable<ReportedRound>): Generator<string> {
  yield csvOf([['date', 'player', 'list', 'answer', 'won', 'misses']]);
  // Only names and words need guarding and quoting, and each of them only once.
  const cells = new Map<string, string>();
  const guarded = (text: string): string => csvOf([[text]]).replace(/^\ufeff|\r\n$/g, '');
  const cell = (text: string): string => getOrCreate(cells, text, guarded);
  const lineOf = ({date, player, list, answer, won, misses}: ReportedRound): string =>
    `${spreadsheetTime(date)},${cell(player ?? '')},${cell(list)},${cell(answer)},${won},${misses}\r\n`;
  for (const batch of batchesOf(rounds)) yield batch.map(lineOf).join('');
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

function listLines(
  {list, lastPlayed, players, mostLost, othersLost}: ListReport,
  say: Messages['report'],
): string[] {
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
  const wordRows = mostLost.map(({answer, lostBy, triedBy}) => [
    answer,
    say.outOf(lostBy.length, triedBy),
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
    ...(othersLost > 0 ? [`  ${say.more(othersLost)}`] : []),
    '',
  ];
}

/** `player` is the one player whom the rounds are of, if they are not everyone's. */
export function reportText(
  rounds: Iterable<ReportedRound>,
  {report: say}: Messages,
  player?: string,
): string {
  const lists = listReports(rounds, mostListed);
  if (lists.length === 0) return `${player ? say.emptyFor(player) : say.empty}\n`;
  return `${[...lists.flatMap((list) => listLines(list, say)), say.key].join('\n')}\n`;
}
