import {type Context, nearlyAll, type Row, sampleOf, type Table} from '../rows.ts';
import {nameOf} from '../titles.ts';
import {roleOf} from '../vocabulary.ts';
import {unquote} from './csv.ts';
import {isTitle, type Line} from './line.ts';

const label: RegExp = /^\s*(\p{L}[\p{L} ]{0,19}?)(?: ?\d{1,4})? ?: */u;
const shortNames: Readonly<Record<string, string>> = {Q: 'Question', A: 'Answer'};

function labelOf({text}: Line): string | undefined {
  const name = label.exec(text.slice(0, 100))?.[1];
  return name?.length === 1 ? (shortNames[name] ?? name) : name;
}

/** "Q: What purrs?" then "A: cat". The labels are the columns, and the first of them starts each row. */
export function labelledTable(lines: readonly Line[], {say, log}: Context): Table | undefined {
  const sample = sampleOf(lines).filter(
    (line, index) => !isTitle(line) && (index > 0 || label.test(line.text)),
  );
  const labels = sample.map(labelOf);
  const isCommon = (name: string): boolean =>
    labels.indexOf(name) !== labels.lastIndexOf(name) ||
    /^[QA] ?:/.test(sample[labels.indexOf(name)]?.text ?? '');
  const names = [...new Set(labels)].filter((name): name is string => name !== undefined && isCommon(name));
  const roles = names.map((name) => roleOf(name));
  const fits = roles.includes('answer') && roles.includes('clue');
  if (!fits || !nearlyAll(labels, (name) => names.includes(name ?? ''))) return undefined;

  log.note(say.note.labelled);
  const rows: Row[] = [];
  let cells: string[] | undefined;
  for (const line of lines) {
    const column = names.indexOf(labelOf(line) ?? '');
    if (column >= 0) {
      if (column === 0 || cells === undefined || cells[column] !== '') {
        cells = names.map(() => '');
        rows.push({line: line.line, cells});
      }
      cells[column] = unquote(line.text.replace(label, ''));
    } else if (isTitle(line)) {
      rows.push({line: line.line, heading: true, cells: [nameOf(line.text)]});
    } else log.skip(line.line, line.text, say.skip.prose);
  }
  return {kind: 'records', rows, names};
}
