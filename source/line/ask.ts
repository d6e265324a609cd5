import type {Messages} from '../messages/messages.ts';
import {fold, tidy} from '../words/text.ts';
import type {Console} from './console.ts';

/** Leaves out the lines that are not there. */
export function print({write}: Console, ...lines: ReadonlyArray<string | null | undefined | false>): void {
  write(lines.map((line) => (typeof line === 'string' ? `${line}\n` : '')).join(''));
}

export function printShare(io: Console, share: string | undefined): void {
  if (!share) return;
  print(io, '', share);
  io.offerCopy?.(share);
}

export const giveUpCommand = '/giveup';

/** Null at the end of input, or for /quit. A prompt is a whole line, as screen readers speak by the line. */
export async function ask(io: Console, {plain}: Messages, prompt: string): Promise<string | null> {
  while (true) {
    print(io, prompt);
    const {done, value} = await io.lines.next();
    const line = done ? '/quit' : tidy(value);
    if (line.toLowerCase() === '/quit') return null;
    if (line.toLowerCase() !== '/help') return line;
    print(io, ...plain.help);
  }
}

type Row = {readonly label: string; readonly details?: readonly string[]; readonly note?: string};

/** A screen reader has no cursor to rest on a row, so each is read out with its note. */
function spoken({label, details = [], note}: Row, {plain}: Messages): string {
  const about = [details.join(', '), note].filter(Boolean).join('. ');
  return about ? plain.labelled(label, about) : label;
}

/** The row with that name, or else the only one with a word that starts so, or the only one that holds it. */
function rowCalled<Named extends Row>(rows: readonly Named[], reply: string): Named | undefined {
  const wanted = fold(reply);
  const tests = [
    (name: string) => ` ${name}`.includes(` ${wanted}`),
    (name: string) => name.includes(wanted),
  ];
  const matches = tests
    .map((test) => rows.filter(({label}) => test(fold(label))))
    .find(({length}) => length > 0);
  const isClear = matches?.length === 1 && wanted.length > 1 && !/^\d+$/.test(wanted);
  return rows.find(({label}) => fold(label) === wanted) ?? (isClear ? matches[0] : undefined);
}

/** Takes a number or a name; an empty line takes the usual row. Null at the end of input. */
export async function choose<Chosen extends Row>(
  io: Console,
  say: Messages,
  title: string,
  rows: readonly Chosen[],
  usual = 0,
): Promise<Chosen | null> {
  print(io, title, rows.map((row, index) => `${index + 1}. ${spoken(row, say)}`).join('\n'));
  const prompt = say.plain.choose(rows.length, rows[usual]?.label ?? '');
  for (let lead = ''; ; lead = `${say.plain.notOnMenu} `) {
    const reply = await ask(io, say, lead + prompt);
    if (reply === null) return null;
    const row = rows[reply === '' ? usual : Number(reply) - 1] ?? rowCalled(rows, reply);
    if (row) return row;
  }
}
