import {colourReducer, type Depth} from './colours.ts';
import {narrowCharacters} from './narrow.ts';
import {changedRuns, type Row, type Run, rowOf} from './rows.ts';
import {plainStyle, type Style, switchStyle} from './style.ts';

export type Size = {readonly columns: number; readonly rows: number};

export type Painter = {
  /** The bytes that turn the last frame into this one. */
  readonly paint: (frame: string, size: Size) => string;
  /** Call when the screen's content is no longer known. */
  readonly forget: () => void;
};

/** `row` is null where we cannot tell which column each character landed in. */
type Line = {readonly text: string; readonly row: Row | null};

const emptyRow: Row = {characters: '', styles: []};
const emptyLine: Line = {text: '', row: emptyRow};

const notNarrow = new RegExp(`[^${narrowCharacters}]`);

/** Writes a row from its first column, and leaves the placing of each character to the terminal. */
function wholeRow({characters, styles}: Row): string {
  const cells = styles.map((style, at) => switchStyle(styles[at - 1] ?? plainStyle, style) + characters[at]);
  return cells.join('') + switchStyle(styles.at(-1) ?? plainStyle, plainStyle);
}

/** Changing colour takes more bytes than moving the cursor, so runs are sorted by paper, and then by ink. */
function byStyle(runs: readonly Run[]): Run[] {
  const papers = new Map<Style, Map<Style, Run[]>>();
  const lastInked = new Map<Style, Style>();
  for (const run of runs) {
    const paper = run.style.ofSpace;
    // Spaces can be written in whichever ink was last used on their paper.
    if (run.text.trim() === '') run.style = lastInked.get(paper) ?? paper;
    else lastInked.set(paper, run.style);
    const inks = papers.get(paper) ?? new Map<Style, Run[]>();
    const group = inks.get(run.style) ?? [];
    group.push(run);
    papers.set(paper, inks.set(run.style, group));
  }
  return [...papers.values()].flatMap((inks) => [...inks.values()].flat());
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

export function createPainter(depth: Depth): Painter {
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
      const row = rowOf(text, reduce);
      const isNarrow = !notNarrow.test(row.characters);
      if (!isNarrow || !old.row) bytes += `\x1b[${index + 1}H\x1b[K`;
      if (isNarrow) runs.push(...changedRuns(index, old.row ?? emptyRow, row, columns));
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
