import {inAscii} from './ascii.ts';
import {colourReducer, type Depth} from './colours.ts';
import {narrowCharacters} from './narrow.ts';
import {changedRuns, type Row, type Run, rowOf, wholeRow} from './rows.ts';
import {plainStyle, type Style, switchStyle} from './style.ts';

export type Size = {readonly columns: number; readonly rows: number};

/** What a terminal can show. */
export type Abilities = {readonly depth: Depth; readonly isAscii?: boolean};

export type Painter = {
  /** The bytes that turn the last frame into this one. */
  readonly paint: (frame: string, size: Size) => string;
  /** Call when the screen's content is no longer known. */
  readonly forget: () => void;
};

/** `row` is null where we cannot tell which column each character landed in. */
type Line = {readonly text: string; readonly row: Row | null};

const emptyLine: Line = {text: '', row: []};

const allNarrow = new RegExp(`^[\\x1b${narrowCharacters}]*$`);

/** Changing colour takes more bytes than moving the cursor, so runs are sorted by paper, and then by ink. */
function byStyle(runs: readonly Run[]): Run[] {
  const groups = new Map<Style, Run[]>();
  const lastInked = new Map<Style, Style>();
  for (const run of runs) {
    // Spaces join the text that was last seen on their paper, which is usually close by.
    if (run.isBlank) run.style = lastInked.get(run.style) ?? run.style;
    else lastInked.set(run.style.ofSpace, run.style);
    const group = groups.get(run.style);
    if (group) group.push(run);
    else groups.set(run.style, [run]);
  }
  const sorted: Run[] = [];
  for (const style of [...groups.keys()].sort((a, b) => a.ofSpace.number - b.ofSpace.number))
    sorted.push(...(groups.get(style) ?? []));
  return sorted;
}

function bytesOf(runs: readonly Run[]): string {
  let bytes = '';
  let pen = plainStyle;
  let cursorRow = -1;
  let cursorColumn = 0;
  for (const {row, column, text, style} of runs) {
    const ahead = column - cursorColumn;
    if (row !== cursorRow || ahead < 0) bytes += `\x1b[${row + 1};${column + 1}H`;
    else if (ahead > 0) bytes += `\x1b[${ahead === 1 ? '' : ahead}C`;
    bytes += switchStyle(pen, style) + text;
    pen = style;
    cursorRow = row;
    cursorColumn = column + text.length;
  }
  return bytes + switchStyle(pen, plainStyle);
}

export function createPainter({depth, isAscii}: Abilities): Painter {
  const reduce = colourReducer(depth);
  let shown: Line[] | null = null;

  function paint(frame: string, {columns, rows}: Size): string {
    const texts = frame.split('\n');
    const runs: Run[] = [];
    const before = shown ?? [];
    // Erasing from the top, unlike ESC[2J, pushes nothing into any terminal's scrollback.
    let bytes = shown ? '' : '\x1b[H\x1b[J';
    shown = Array.from({length: rows}, (_, index) => {
      const old = before[index] ?? emptyLine;
      const text = texts[index] ?? '';
      if (old.text === text) return old;
      const row = rowOf(isAscii ? inAscii(text) : text, reduce);
      const isNarrow = allNarrow.test(text);
      if (!isNarrow || !old.row) bytes += `\x1b[${index + 1}H\x1b[K`;
      if (isNarrow) runs.push(...changedRuns(index, old.row ?? [], row, columns));
      else bytes += wholeRow(row);
      return {text, row: isNarrow ? row : null};
    });
    bytes += bytesOf(byStyle(runs));
    // Terminals that know these two codes show the frame all at once.
    return bytes === '' ? '' : `\x1b[?2026h${bytes}\x1b[?2026l`;
  }

  return {
    paint,
    forget() {
      shown = null;
    },
  };
}
