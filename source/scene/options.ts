import {type Line, readChoice, readNumber, refuse} from './art-file.ts';
import {type WatersName, watersNames} from './shot.ts';

const amounts = ['across', 'up', 'down', 'drift', 'rows', 'bob', 'enter', 'delay', 'after', 'blink'] as const;
const events = ['hit', 'miss', 'cross'] as const;
const alignments = ['left', 'centre', 'right'] as const;
/** The options whose value is a few characters, and how many each takes. */
const characterCounts = {ink: 1, sides: 2, over: 3, under: 3} as const;

export type Range = [least: number, most: number];

/** What may follow a statement. docs/art.md says what each option means. */
export type Options = Partial<Record<(typeof amounts)[number], number>> &
  Partial<Record<keyof typeof characterCounts, string>> & {
    stages?: Range;
    endings?: Range;
    widths?: Range;
    heights?: Range;
    waters?: WatersName[];
    /** The half of the ship's route, 1 or 2. */
    half?: number;
    on?: (typeof events)[number];
    align?: (typeof alignments)[number];
    flip?: boolean;
    far?: boolean;
  };

/** `3`, `3-6`, or `3-` for 3 and up. */
function readRange(line: Line, word: string, most: number): Range {
  const [first, last = first] = word.split('-');
  const limit = Math.min(most, 999);
  const least = readNumber(line, first, 0, limit);
  return [least, last === '' ? most : readNumber(line, last, least, limit)];
}

const takesCharacters = (key: string): key is keyof typeof characterCounts =>
  Object.hasOwn(characterCounts, key);

const otherKeys = ['stages', 'endings', 'widths', 'heights', 'waters', 'half', 'on', 'align', 'flip', 'far'];

/** Every frame reads these, and V8 is much quicker at that if all have the same keys in the same order. */
const noOptions: Options = Object.fromEntries(
  [...amounts, ...Object.keys(characterCounts), ...otherKeys].map((key) => [key, undefined]),
);

export function readOptions(line: Line, words: string[]): Options {
  const options = {...noOptions};
  for (const word of words) {
    const [, key = '', value = ''] = /^([^=]*)=?(.*)$/.exec(word) ?? [];
    const amount = amounts.find((known) => known === key);
    if (amount) {
      const signed = amount === 'drift' || amount === 'enter';
      options[amount] = readNumber(line, value, signed ? -60_000 : 1, 60_000);
    } else if (takesCharacters(key)) {
      const count = characterCounts[key];
      options[key] =
        value.length === count ? value : refuse(line, `"${key}" needs a value of length ${count}`);
    } else if (key === 'stage') options.stages = readRange(line, value, 9);
    else if (key === 'ending') options.endings = readRange(line, value, 2);
    else if (key === 'width') options.widths = readRange(line, value, Infinity);
    else if (key === 'height') options.heights = readRange(line, value, Infinity);
    else if (key === 'waters')
      options.waters = value.split(',').map((name) => readChoice(line, name, watersNames));
    else if (key === 'half') options.half = readNumber(line, value, 1, 2);
    else if (key === 'on') options.on = readChoice(line, value, events);
    else if (key === 'align') options.align = readChoice(line, value, alignments);
    else if (word === 'flip' || word === 'far') options[word] = true;
    else refuse(line, `unknown option "${word}"`);
  }
  return options;
}
