/** One meaningful line of an art file. It keeps its file and number for error messages. */
export type Line = {file: string; number: number; text: string; words: string[]};

export function refuse(line: Pick<Line, 'file' | 'number'>, reason: string): never {
  throw new Error(`art/${line.file}, line ${line.number}: ${reason}`);
}

/** Drops blank lines and comments, and the byte order mark and carriage returns of a Windows editor. */
export function readLines(file: string, source: string): Line[] {
  const lines: Line[] = [];
  for (const [index, raw] of source.split('\n').entries()) {
    const text = (index === 0 ? raw.replace(/^\uFEFF/, '') : raw).trimEnd();
    if (text === '' || text.startsWith('#')) continue;
    const line = {
      file,
      number: index + 1,
      text,
      words: text.startsWith('|') ? ['|'] : text.trim().split(/ +/),
    };
    const stray = text.search(/[^ -~]/);
    if (stray >= 0) refuse(line, `column ${stray + 1} is not printable ASCII (a tab or an accent?)`);
    lines.push(line);
  }
  return lines;
}

export function readNumber(line: Line, word: string | undefined, least: number, most: number): number {
  const value = /^[+-]?\d+$/.test(word ?? '') ? Number(word) : Number.NaN;
  if (value >= least && value <= most) return value;
  return refuse(line, `expected a whole number from ${least} to ${most}, found "${word ?? ''}"`);
}

/** Names become parts of paths, so they hold no dots or slashes. */
export const isName = (word: string): boolean => /^[a-z0-9-]+$/.test(word);

export function readName(line: Line, word = ''): string {
  return isName(word) ? word : refuse(line, `expected a name of a-z, 0-9 and "-", found "${word}"`);
}

export function readChoice<T extends string>(line: Line, word: string, choices: readonly T[]): T {
  const choice = choices.find((known) => known === word);
  return choice ?? refuse(line, `expected one of ${choices.join(', ')}, found "${word}"`);
}
