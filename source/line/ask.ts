import {tidy} from '../words/text.ts';
import type {Console} from './console.ts';

export type Choice<Value> = {readonly name: string; readonly about?: string; readonly value: Value};

export function say({write}: Console, ...lines: readonly string[]): void {
  write(`${lines.join('\n')}\n`);
}

/** Null at the end of input. A prompt is a whole line, as screen readers speak by the line. */
export function ask(io: Console, prompt: string): string | null {
  say(io, prompt);
  const {done, value} = io.lines.next();
  return done ? null : tidy(value);
}

/** Takes a number or a name; an empty line takes the usual choice. */
export function choose<Value>(
  io: Console,
  title: string,
  choices: ReadonlyArray<Choice<Value>>,
  usual = 0,
): Value | null {
  const lines = choices.map(({name, about}, index) => `${index + 1}. ${name}${about ? `: ${about}` : ''}`);
  say(io, title, lines.join('\n'));
  const prompt = `Type a number from 1 to ${choices.length}, or press Enter for ${choices[usual]?.name}:`;
  for (let reply = ask(io, prompt); reply !== null; reply = ask(io, `That is not on the menu. ${prompt}`)) {
    const wanted = reply.toLowerCase();
    const choice =
      choices[wanted === '' ? usual : Number(wanted) - 1] ??
      choices.find(({name}) => name.toLowerCase() === wanted);
    if (choice) return choice.value;
  }
  return null;
}
