import stringWidth from 'string-width';
import {csvOf} from '../lists/csv-text.ts';
import type {Messages} from '../messages/messages.ts';
import {dayOf} from '../progress/progress.ts';
import {type ListReport, listReports, type ReportedRound} from '../progress/report.ts';
import {fold} from '../words/text.ts';

export function reportJson(rounds: readonly ReportedRound[]): string {
  return `${JSON.stringify({rounds})}\n`;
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
export function reportCsv(rounds: readonly ReportedRound[]): string {
  return csvOf([
    ['date', 'player', 'list', 'answer', 'won', 'misses'],
    ...rounds.map(({date, player, list, answer, won, misses}) => [
      spreadsheetTime(date),
      player ?? '',
      list,
      answer,
      `${won}`,
      `${misses}`,
    ]),
  ]);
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
  const nameOf = (player: string | null): string => player ?? say.unnamed;
  const byName = (a: string | null, b: string | null): number => (fold(a ?? '') < fold(b ?? '') ? -1 : 1);
  const listed = (items: readonly string[]): string =>
    items.length > mostListed
      ? `${items.slice(0, mostListed).join(', ')} ${say.more(items.length - mostListed)}`
      : items.join(', ');
  const playerRows = players
    .toSorted((a, b) => byName(a.player, b.player))
    .map(({player, words, won, misses, wonLater, stillLost}) => [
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
      say.outOf(lostBy.length, triedBy),
      listed(lostBy.toSorted(byName).map(nameOf)),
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
  rounds: readonly ReportedRound[],
  {report: say}: Messages,
  player?: string,
): string {
  if (rounds.length === 0) return `${player ? say.emptyFor(player) : say.empty}\n`;
  return `${[...listReports(rounds).flatMap((list) => listLines(list, say)), say.key].join('\n')}\n`;
}
