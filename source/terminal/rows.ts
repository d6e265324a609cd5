import {plainStyle, restyle, type Style} from './style.ts';

/** A line of a frame: its characters, and a style for each. */
export type Row = {readonly characters: string; readonly styles: readonly Style[]};

/** Neighbouring characters that can be written in one style. */
export type Run = {readonly row: number; readonly column: number; text: string; style: Style};

const space = 32;

/** Reads a line that holds only text and SGR sequences. */
export function rowOf(line: string, reduce: (style: Style) => Style): Row {
  const styles: Style[] = [];
  let characters = '';
  let style = plainStyle;
  for (let start = 0; start < line.length; ) {
    const escapeAt = line.indexOf('\x1b', start);
    const end = escapeAt < 0 ? line.length : escapeAt;
    if (end > start) {
      const shown = reduce(style);
      characters += line.slice(start, end);
      for (let at = start; at < end; at++) styles.push(line.charCodeAt(at) === space ? shown.ofSpace : shown);
    }
    const codeEnd = line.indexOf('m', end);
    if (codeEnd < 0) break;
    style = restyle(style, line.slice(end + 2, codeEnd));
    start = codeEnd + 1;
  }
  return {characters, styles};
}

/** Writing this many unchanged cells again takes no more bytes than moving the cursor past them. */
const shortGap = 4;

/** The runs that turn one row into another. Each character must take one column. */
export function changedRuns(row: number, before: Row, after: Row, columns: number): Run[] {
  const width = Math.min(columns, Math.max(before.styles.length, after.styles.length));
  const [old, wanted] = [before.characters.padEnd(width), after.characters.padEnd(width)];
  const runs: Run[] = [];
  let run: Run | undefined;
  let runEnd = 0;
  for (let column = 0; column < width; column++) {
    const style = after.styles[column] ?? plainStyle;
    const code = wanted.charCodeAt(column);
    // A run goes on through spaces on its paper, and a run of such spaces can take on any ink.
    const fits = run && (style === run.style || (code === space && style === run.style.ofSpace));
    const adopts = run && !fits && style.ofSpace === run.style && run.text.trim() === '';
    const isChanged = code !== old.charCodeAt(column) || style !== (before.styles[column] ?? plainStyle);
    if (!fits && !(adopts && isChanged)) run = undefined;
    if (!isChanged) continue;
    if (run && column - runEnd <= shortGap) {
      run.text += wanted.slice(runEnd, column + 1);
      if (adopts) run.style = style;
    } else {
      run = {row, column, text: wanted.charAt(column), style};
      runs.push(run);
    }
    runEnd = column + 1;
  }
  return runs;
}
