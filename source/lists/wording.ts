import {shorten, tidy} from '../words/text.ts';

/** A piece of the file, safe and short enough to go in a message. */
export function quote(text: string, length: number = 40): string {
  return `"${shorten(tidy(text.slice(0, 200)), length)}"`;
}

export function listOf(items: ReadonlyArray<string | number>): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}
