import type RealOutput from '../../../node_modules/ink/build/output.js';
import {simpleWidth, sliceSimple} from './simple-text.ts';

type Size = {width: number; height: number};
type Clip = Parameters<RealOutput['clip']>[0];

/** Part of a row, from column `start` up to `end`. */
type Piece = {readonly start: number; readonly end: number; readonly text: string};

function cut(piece: Piece, from: number, to: number): Piece[] {
  const start = Math.max(piece.start, from);
  const end = Math.min(piece.end, to);
  if (start >= end) return [];
  if (start === piece.start && end === piece.end) return [piece];
  return [{start, end, text: sliceSimple(piece.text, start - piece.start, end - piece.start)}];
}

/** A row's pieces stay in order and never overlap: a new one hides whatever lies under it. */
function place(row: Piece[], piece: Piece): void {
  if (piece.start >= (row.at(-1)?.end ?? 0)) row.push(piece);
  else {
    const left = row.flatMap((old) => cut(old, 0, piece.start));
    const right = row.flatMap((old) => cut(old, piece.end, Infinity));
    row.splice(0, row.length, ...left, piece, ...right);
  }
}

function textOf(row: readonly Piece[]): string {
  let line = '';
  let column = 0;
  for (const {start, end, text} of row) {
    line += ' '.repeat(start - column) + text + (text.length > end - start ? '\x1b[0m' : '');
    column = end;
  }
  return line.trimEnd();
}

/**
 * Ink's canvas, for simple text. The real one turns every character into an object, which is most of
 * the cost of a frame. It still draws any frame that this one cannot.
 */
export default class Output implements Pick<RealOutput, 'write' | 'clip' | 'unclip' | 'get'> {
  private readonly rows: Piece[][];
  private readonly clips: Clip[] = [];
  private readonly calls: Array<(real: RealOutput) => void> = [];
  private isSimple = true;

  constructor(private readonly size: Size) {
    this.rows = Array.from({length: size.height}, () => []);
  }

  write(...[x, y, text, options]: Parameters<RealOutput['write']>): void {
    this.calls.push((real) => real.write(x, y, text, options));
    if (text === '' || !this.isSimple) return;
    // As in Ink, only the innermost clip counts, and text is clipped before it is transformed.
    const {x1 = -Infinity, x2 = Infinity, y1 = -Infinity, y2 = Infinity} = this.clips.at(-1) ?? {};
    const start = Math.max(x, x1);
    const top = Math.max(y, y1);
    const lines = text.split('\n');
    const isOutside = x > x2 || (x < x1 && lines.every((line) => x + (simpleWidth(line) ?? Infinity) < x1));
    if (isOutside || top < 0) return;
    lines.slice(top - y, Math.max(0, Math.min(y2, this.rows.length) - y)).forEach((line, index) => {
      let shown = line;
      if (x < x1 || x + line.length > x2) {
        const width = simpleWidth(line);
        if (width === undefined) this.isSimple = false;
        else if (x < x1 || x + width > x2) shown = sliceSimple(line, start - x, x2 - x);
      }
      for (const transform of options.transformers) shown = transform(shown, index);
      const width = simpleWidth(shown);
      // Ink closes up a gap that lies beyond the canvas's edge. That is left to Ink.
      if (width === undefined || start > this.size.width) this.isSimple = false;
      else
        for (const piece of cut({start, end: start + width, text: shown}, 0, Infinity))
          place(this.rows[top + index] ?? [], piece);
    });
  }

  clip(clip: Clip): void {
    this.calls.push((real) => real.clip(clip));
    this.clips.push(clip);
  }

  unclip(): void {
    this.calls.push((real) => real.unclip());
    this.clips.pop();
  }

  get(): ReturnType<RealOutput['get']> {
    if (this.isSimple) return {output: this.rows.map(textOf).join('\n'), height: this.rows.length};
    const real: RealOutput = new (require('../../../node_modules/ink/build/output.js').default)(this.size);
    for (const call of this.calls) call(real);
    return real.get();
  }
}
