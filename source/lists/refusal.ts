import type {ListMessages} from '../messages/en/lists.ts';

/** A sentence as plain data, which can pass between threads: its key in a catalogue, then its arguments. */
export type Unworded<Group> = {
  [Key in keyof Group]: Group[Key] extends (...values: infer Values) => string ? [Key, ...Values] : [Key];
}[keyof Group];

export type Refusal = Unworded<ListMessages['refuse']>;
export type Doubt = Unworded<ListMessages['doubt']>;

export function worded<Group>(group: Group, sentence: Unworded<Group>): string {
  const [key, ...values] = sentence as [keyof Group, ...unknown[]];
  const text = group[key];
  return typeof text === 'function' ? text(...values) : String(text);
}

/** A file that cannot be played. */
export class ListError extends Error {
  readonly refusal: Refusal;

  constructor(...refusal: Refusal) {
    super(refusal[0]);
    this.refusal = refusal;
  }
}
