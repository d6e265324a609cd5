import {clueFaults} from './clue-rules.ts';

export const listHeader: string = 'answer\tpos\tclue\tfamiliarity\tmisses';

function rowFaults(cells: readonly string[]): string[] {
  // A new word has no misses until it is graded.
  if (cells.length < 4 || cells.length > 5) return [`${cells.length} cells, not 4 or 5`];
  const [answer = '', pos = '', clue = '', familiarity = '', misses = '0'] = cells;
  const checks: ReadonlyArray<readonly [holds: boolean, fault: string]> = [
    [/\p{L}/u.test(answer), 'no answer'],
    [pos !== '', 'no part of speech'],
    [/^[123]$/.test(familiarity), 'familiarity is not 1, 2 or 3'],
    [/^\d+(\.\d)?$/.test(misses), 'misses is no number'],
    // A CSV reader would take the mark for quoting.
    [cells.every((cell) => !/^["'“‘]/.test(cell)), 'a cell starts with a quote mark'],
    [cells.every((cell) => !/^ | $| {2}/.test(cell)), 'stray space'],
    [cells.every((cell) => !/[\p{C}\uFFFD]/u.test(cell)), 'a control or broken character'],
  ];
  return [...checks.flatMap(([holds, fault]) => (holds ? [] : [fault])), ...clueFaults(answer, clue)];
}

/** Every way in which the text of a shipped list breaks the rules, each with its line. */
export function listFaults(text: string): string[] {
  const [header, ...rows] = text.replace(/\n$/, '').split('\n');
  const faults = header === listHeader ? [] : ['line 1: wrong header'];
  const seen = new Set<string>();
  for (const [index, row] of rows.entries()) {
    const cells = row.split('\t');
    const [answer = ''] = cells;
    const repeats = seen.has(answer.toLowerCase()) ? ['repeated answer'] : [];
    seen.add(answer.toLowerCase());
    faults.push(
      ...[...repeats, ...rowFaults(cells)].map((fault) => `line ${index + 2}, ${answer}: ${fault}`),
    );
  }
  return faults;
}
