import type RealOutput from '../../../node_modules/ink/build/output.js';
import stringWidth, {simpleText} from './string-width.ts';

type Size = {width: number; height: number};

/**
 * Ink's canvas, for pieces of simple text that lie side by side. The real one turns every character
 * into an object, which is most of the cost of a frame; it still draws whatever this one cannot.
 */
export default class Output implements Pick<RealOutput, 'write' | 'clip' | 'unclip' | 'get'> {
  private readonly rows: Array<{text: string; width: number}>;
  private readonly calls: Array<(real: RealOutput) => void> = [];
  private isSimple = true;

  constructor(private readonly size: Size) {
    this.rows = Array.from({length: size.height}, () => ({text: '', width: 0}));
  }

  write(...[x, y, text, options]: Parameters<RealOutput['write']>): void {
    this.calls.push((real) => real.write(x, y, text, options));
    if (text === '') return;
    text.split('\n').forEach((line, index) => {
      const row = this.rows[y + index];
      const piece = options.transformers.reduce((result, transform) => transform(result, index), line);
      if (row === undefined || x < row.width || !simpleText.test(piece)) this.isSimple = false;
      else {
        row.text += ' '.repeat(x - row.width) + piece + (piece.includes('\x1b') ? '\x1b[0m' : '');
        row.width = x + stringWidth(piece);
        if (row.width > this.size.width) this.isSimple = false;
      }
    });
  }

  clip(...args: Parameters<RealOutput['clip']>): void {
    this.calls.push((real) => real.clip(...args));
    this.isSimple = false;
  }

  unclip(): void {
    this.calls.push((real) => real.unclip());
  }

  get(): ReturnType<RealOutput['get']> {
    if (this.isSimple)
      return {output: this.rows.map(({text}) => text.trimEnd()).join('\n'), height: this.rows.length};
    const real: RealOutput = new (require('../../../node_modules/ink/build/output.js').default)(this.size);
    for (const call of this.calls) call(real);
    return real.get();
  }
}
