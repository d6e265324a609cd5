import stringWidth from 'string-width';
import {total} from '../engine/collections.ts';
import type {Messages} from '../messages/messages.ts';
import {countOf, type ListReport, missedBy, scoreOf, triedBy} from '../progress/marks.ts';
import type {Player} from '../progress/report.ts';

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

function listLines({list, lastPlayed, sheets, words}: ListReport, say: Messages['report']): string[] {
  const nameOf = (player: Player): string => player ?? say.unnamed;
  const listed = (items: readonly string[]): string =>
    items.length > mostListed
      ? `${items.slice(0, mostListed).join(', ')} ${say.more(items.length - mostListed)}`
      : items.join(', ');
  const playerRows = sheets.map((sheet) => {
    const marks = [...sheet.marks.values()];
    const wonLater = [...sheet.marks].filter(([word, {won}]) => !won && !sheet.stillLost.has(word));
    const sum = (figure: 'misses' | 'hints'): number => total(marks.map((mark) => mark[figure]));
    return [
      nameOf(sheet.player),
      say.outOf(...scoreOf(sheet)),
      ...[countOf('hinted', marks), sum('misses'), sum('hints'), wonLater.length].map(String),
      listed([...sheet.stillLost].map(({answer}) => answer)),
    ];
  });
  const missed = words.filter(missedBy);
  const wordRows = missed
    .slice(0, mostListed)
    .map((word) => [
      word.answer,
      say.outOf(word.by.lost.length, triedBy(word)),
      `${word.by.hinted.length}`,
      listed([...word.by.lost, ...word.by.hinted].map(nameOf)),
    ]);
  const {player, won, hinted, misses, hints, wonLater, lost, word, lostBy, who} = say.columns;
  return [
    say.list(list, sheets.length, lastPlayed || '?'),
    '',
    ...table([[player, won, hinted, misses, hints, wonLater, lost], ...playerRows]),
    ...sheets.flatMap(({player, unplayed: {size}}) =>
      size > 0 ? `  ${say.unfinished(nameOf(player), size)}` : [],
    ),
    '',
    ...(missed.length > 0 ? table([[word, lostBy, hinted, who], ...wordRows]) : [`  ${say.noneLost}`]),
    ...(missed.length > mostListed ? [`  ${say.more(missed.length - mostListed)}`] : []),
    '',
  ];
}

export const reportText = (lists: readonly ListReport[], {report: say}: Messages): string =>
  `${[...lists.flatMap((list) => listLines(list, say)), say.key].join('\n')}\n`;
