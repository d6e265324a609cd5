import type {Pty} from '../lib/pty.ts';

export type Timing = {readonly time: number; readonly bytes: number; readonly wasHit: boolean};

/** The rows that a key changes and passing time does not. A picture's rows are coloured at an edge. */
function textRows({terminal, lines}: Pty): string {
  const isColoured = (row: number, column: number): boolean =>
    terminal.buffer.active.getLine(row)?.getCell(column)?.isBgDefault() === false;
  return lines.filter((_, row) => !isColoured(row, 0) && !isColoured(row, terminal.cols - 1)).join('\n');
}

/** Guesses its letters in order, round after round. */
export class Player {
  rounds = 0;
  /** Milliseconds from the key that ended each round to its par being shown. */
  readonly parTimes: number[] = [];
  private guesses = 0;

  constructor(
    private readonly pty: Pty,
    private readonly letters: string,
  ) {}

  /** Presses the next key, and times it until the screen shows its effect. */
  async press(): Promise<Timing> {
    const {pty} = this;
    const isOver = pty.screen.includes('Next word');
    const key = isOver ? '\r' : this.letters[this.guesses];
    if (key === undefined) throw new Error(`The round outlasted its letters:\n${pty.screen}`);
    this.guesses = isOver ? 0 : this.guesses + 1;
    if (isOver) this.rounds++;
    const before = textRows(pty);
    pty.output = '';
    const start = performance.now();
    const screen = await pty.press(key, () => textRows(pty) !== before);
    const timing = {time: performance.now() - start, bytes: Buffer.byteLength(pty.output)};
    if (screen.includes('Next word')) await this.awaitPar(start);
    return {...timing, wasHit: screen.includes('Yes, ')};
  }

  async pressMany(count: number): Promise<Timing[]> {
    const timings: Timing[] = [];
    while (timings.length < count) timings.push(await this.press());
    return timings;
  }

  /** Par comes in a later frame, which must not be taken for the next key's. A result may also have none. */
  private async awaitPar(start: number): Promise<void> {
    const mayHavePar = this.rounds < 2 || this.parTimes.length > 0;
    if (!mayHavePar) return;
    await this.pty.shows('Par:', 1000).then(
      () => this.parTimes.push(performance.now() - start),
      () => {},
    );
  }
}
