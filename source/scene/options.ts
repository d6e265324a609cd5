import {type Line, readChoice, readNumber, refuse} from './art-file.ts';
import {type WatersName, watersNames} from './shot.ts';

const amounts = ['across', 'up', 'down', 'drift', 'rows', 'bob', 'enter', 'delay', 'after', 'blink'] as const;
/** The conditions that take a range, and the most that each can be. */
export const limits = {stage: 9, ending: 2, weakness: 3, width: Infinity, height: Infinity} as const;
const events = ['hit', 'miss'] as const;
const legKinds = ['upper', 'lower', 'next', 'ahead', 'here'] as const;
const alignments = ['left', 'centre', 'right'] as const;
/** The options whose value is a few characters, and how many each takes. */
const characterCounts = {ink: 1, sides: 2, over: 3, under: 3} as const;

export type Range = [least: number, most: number];

/** What may follow a statement. docs/art.md says what each option means. */
export type Options = Partial<Record<(typeof amounts)[number], number>> &
  Partial<Record<keyof typeof limits, Range>> &
  Partial<Record<keyof typeof characterCounts, string>> & {
    waters?: WatersName[];
    /** The half of the ship's route, 1 or 2. */
    half?: number;
    on?: (typeof events)[number];
    leg?: (typeof legKinds)[number];
    align?: (typeof alignments)[number];
    flip?: boolean;
    far?: boolean;
    stretch?: boolean;
  };

/** `3`, `3-6`, or `3-` for 3 and up. */
function readRange(line: Line, word: string, most: number): Range {
  const [first, last = first] = word.split('-');
  const limit = Math.min(most, 999);
  const least = readNumber(line, first, 0, limit);
  return [least, last === '' ? most : readNumber(line, last, least, limit)];
}

const isIn = <T extends object>(table: T, key: PropertyKey): key is keyof T => Object.hasOwn(table, key);

const otherKeys = ['waters', 'half', 'on', 'leg', 'align', 'flip', 'far', 'stretch'];

/** Every frame reads these, and V8 is much quicker at that if all have the same keys in the same order. */
const noOptions: Options = Object.fromEntries(
  [...amounts, ...Object.keys({...limits, ...characterCounts}), ...otherKeys].map((key) => [key, undefined]),
);

export function readOptions(line: Line, words: string[]): Options {
  const options = {...noOptions};
  for (const word of words) {
    const [, key = '', value = ''] = /^([^=]*)=?(.*)$/.exec(word) ?? [];
    const amount = amounts.find((known) => known === key);
    if (amount) {
      const signed = amount === 'drift' || amount === 'enter';
      options[amount] = readNumber(line, value, signed ? -60_000 : 1, 60_000);
    } else if (isIn(characterCounts, key)) {
      const count = characterCounts[key];
      options[key] =
        value.length === count ? value : refuse(line, `"${key}" needs a value of length ${count}`);
    } else if (isIn(limits, key)) options[key] = readRange(line, value, limits[key]);
    else if (key === 'waters')
      options.waters = value.split(',').map((name) => readChoice(line, name, watersNames));
    else if (key === 'half') options.half = readNumber(line, value, 1, 2);
    else if (key === 'on') options.on = readChoice(line, value, events);
    else if (key === 'leg') options.leg = readChoice(line, value, legKinds);
    else if (key === 'align') options.align = readChoice(line, value, alignments);
    else if (word === 'flip' || word === 'far' || word === 'stretch') options[word] = true;
    else refuse(line, `unknown option "${word}"`);
  }
  return options;
}
