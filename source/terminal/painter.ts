import {type Cell, cellsOf, plainStyle, showsAs, switchStyle} from './cells.ts';

export type Size = {readonly columns: number; readonly rows: number};

export type Painter = {
  /** The bytes that turn the last frame into this one. */
  readonly paint: (frame: string, size: Size) => string;
  /** Call when the screen's content is no longer known. */
  readonly forget: () => void;
};

type Line = {readonly text: string; readonly cells: readonly Cell[] | null};

const blank: Cell = {character: ' ', style: plainStyle};
const emptyLine: Line = {text: '', cells: []};

/** Characters that take one column in any terminal: ASCII, Latin letters, box drawing and blocks. */
const narrow = /^[\x1b -~\xc0-\u024f\u2500-\u259f]*$/;

const colours = /\x1b\[(?:[349]\d|10\d)(?:;\d+)*m/g;

/** Repainting this many unchanged cells is no dearer than jumping over them. */
const shortGap = 3;

export function createPainter(hasColour: boolean): Painter {
  let shown: Line[] | null = null;
  let output = '';
  let pen = plainStyle;

  function put(cell: Cell): void {
    if (!showsAs(pen, cell)) {
      output += switchStyle(pen, cell.style);
      pen = cell.style;
    }
    output += cell.character;
  }

  function lift(): void {
    output += switchStyle(pen, plainStyle);
    pen = plainStyle;
  }

  function paintCells(row: number, before: readonly Cell[], after: readonly Cell[], columns: number): void {
    let cursor = -1;
    for (let column = 0; column < Math.min(columns, Math.max(before.length, after.length)); column++) {
      const old = before[column] ?? blank;
      const cell = after[column] ?? blank;
      if (old.character === cell.character && showsAs(old.style, cell)) continue;
      if (cursor < 0) output += `\x1b[${row + 1};${column + 1}H`;
      else if (cursor < column) {
        const gap = after.slice(cursor, column);
        const isCheap =
          column - cursor <= shortGap &&
          gap.length === column - cursor &&
          gap.every((skipped) => showsAs(pen, skipped));
        if (isCheap) gap.forEach(put);
        else output += `\x1b[${column - cursor}C`;
      }
      put(cell);
      cursor = column + 1;
    }
  }

  function paintLine(row: number, before: Line, text: string, columns: number): Line {
    if (before.text === text) return before;
    const cells = cellsOf(text);
    const isNarrow = narrow.test(text);
    if (isNarrow && before.cells) paintCells(row, before.cells, cells, columns);
    else {
      // Terminals disagree on how wide other characters are, so such a line is written whole.
      lift();
      output += `\x1b[${row + 1}H\x1b[K`;
      cells.forEach(put);
    }
    return {text, cells: isNarrow ? cells : null};
  }

  return {
    paint(frame, {columns, rows}) {
      const lines = (hasColour ? frame : frame.replace(colours, '')).split('\n');
      const before = shown;
      // Erasing from the top, unlike ESC[2J, pushes nothing into any terminal's scrollback.
      output = before ? '' : '\x1b[H\x1b[J';
      shown = Array.from({length: rows}, (_, row) =>
        paintLine(row, before?.[row] ?? emptyLine, lines[row] ?? '', columns),
      );
      lift();
      return output === '' ? '' : `\x1b[?2026h${output}\x1b[?2026l`;
    },
    forget() {
      shown = null;
    },
  };
}
