import {csvOf} from '../../lists/clean-csv.ts';
import {localTime} from '../../progress/progress.ts';
import {hintsIn, missesIn} from '../../progress/records.ts';
import type {ReportedRound} from '../../progress/report.ts';
import {printable} from '../../words/text.ts';

const fieldsOf = ({record, player, list}: ReportedRound) => ({
  date: record.date ? printable(record.date) : null,
  player,
  list,
  answer: printable(record.answer),
  won: record.won,
  misses: missesIn(record),
  hints: hintsIn(record),
});

export const reportJson = (rounds: readonly ReportedRound[]): string =>
  `${JSON.stringify({rounds: rounds.map(fieldsOf)})}\n`;

/** The headings are the JSON's field names in every language, so that a spreadsheet built on them keeps working. */
export function reportCsv(rounds: readonly ReportedRound[], separator = ','): string {
  const rows = rounds
    .map(fieldsOf)
    .map(({date, ...fields}) => [
      localTime(new Date(date ?? '')),
      ...Object.values(fields).map((cell) => `${cell ?? ''}`),
    ]);
  return csvOf([['date', 'player', 'list', 'answer', 'won', 'misses', 'hints'], ...rows], separator);
}

/** Excel parts a CSV at a comma or a semicolon, by country. Only tabs in UTF-16 open in columns everywhere. */
export function reportSheet(rounds: readonly ReportedRound[]): Uint8Array {
  const text = reportCsv(rounds, '\t');
  return new Uint8Array(2 * text.length).map((_, at) => text.charCodeAt(at >> 1) >> (8 * (at % 2)));
}
