/** One thing to guess. Whatever its list does not give is null. */
export type Entry = {
  readonly answer: string;
  readonly pos: string | null;
  readonly clue: string | null;
  readonly subject: string | null;
};

export function bareEntry(answer: string): Entry {
  return {answer, pos: null, clue: null, subject: null};
}

export function getPOS(word: string, entries: readonly Entry[]): string | null {
  return entries.find((entry) => entry.answer === word)?.pos ?? null;
}

export function getDefinition(word: string, entries: readonly Entry[]): string | null {
  return entries.find((entry) => entry.answer === word)?.clue ?? null;
}
