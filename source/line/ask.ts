import type {Messages} from '../messages/messages.ts';
import {tidy} from '../words/text.ts';
import type {Console} from './console.ts';

export function print({write}: Console, ...lines: ReadonlyArray<string | null | undefined | false>): void {
  write(`${lines.filter((line) => typeof line === 'string').join('\n')}\n`);
}

/** Null at the end of input. A prompt is a whole line, as screen readers speak by the line. */
export function ask(io: Console, prompt: string): string | null {
  print(io, prompt);
  const {done, value} = io.lines.next();
  return done ? null : tidy(value);
}

type Row = {readonly label: string; readonly details?: readonly string[]};

/** Takes a number or a name; an empty line takes the usual row. Null at the end of input. */
export function choose<Chosen extends Row>(
  io: Console,
  {plain}: Messages,
  title: string,
  rows: readonly Chosen[],
  usual = 0,
): Chosen | null {
  const lines = rows.map(
    ({label, details}, index) => `${index + 1}. ${label}${details ? `: ${details.join(', ')}` : ''}`,
  );
  print(io, title, lines.join('\n'));
  const prompt = plain.choose(rows.length, rows[usual]?.label ?? '');
  for (let reply = ask(io, prompt); reply !== null; reply = ask(io, `${plain.notOnMenu} ${prompt}`)) {
    const wanted = reply.toLowerCase();
    const row =
      rows[wanted === '' ? usual : Number(wanted) - 1] ??
      rows.find(({label}) => label.toLowerCase() === wanted);
    if (row) return row;
  }
  return null;
}
