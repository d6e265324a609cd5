/** One thing to guess. Whatever its list does not give is null. */
export type Entry = {
  readonly answer: string;
  readonly pos: string | null;
  readonly clue: string | null;
  readonly subject: string | null;
};
