import {
  base,
  checkLength,
  cleanCode,
  digitsIn,
  digitsOf,
  isSealed,
  numberOf,
  seal,
} from '../../play/codes.ts';
import type {Mark} from '../../progress/marks.ts';
import {playerNamed} from '../../progress/settings.ts';
import {tidy} from '../../words/text.ts';

// docs/lessons.md gives the format. Codes that have been sent must be read for ever: a new format takes a new version.

export type HandIn = {
  readonly name: string;
  /** Tells two pupils of one name apart. */
  readonly tag: number;
  readonly key: number;
  readonly draw?: number;
  /** As much of the list's name as there was room for. */
  readonly list: string;
  /** Undefined for a word that was not played. */
  readonly marks: ReadonlyArray<Mark | undefined>;
};

export type Refused = {readonly code: string; readonly fault: 'mistyped' | 'newer'};

/** The length of a longer lesson's code might not fit its two digits. */
export const mostWords = 400;
export const tags: number = 2 ** 15;
export const keys: number = 2 ** 30;

const start = 'WK';
const version = 1;
const headLength = 5;

/** A code's body is one long number, in which each value takes only the room of its own range. */
type Field = readonly [value: number, range: number];
type Take = (range: number) => number;

const countFields = (count: number): Field[] =>
  count < base
    ? [[count, 2 * base]]
    : [[base + (count % base), 2 * base], ...countFields(Math.floor(count / base))];

function takeCount(take: Take): number {
  const value = take(2 * base);
  return value < base ? value : value - base + base * takeCount(take);
}

/** A text is written in whichever script and case is shortest. Other characters are spelt out by their numbers. */
const styles = [
  'abcdefghijklmnopqrstuvwxyz',
  'абвгдежзийклмнопрстуфхцчшщъыьэюя',
  'άέήίόύώαβγδεζηθικλμνξοπρςστυφχψω',
]
  .map((letters) => `${letters} -…`)
  .flatMap((small) => [
    [small.toUpperCase(), small],
    [small, small],
    [small.toUpperCase(), small.toUpperCase()],
  ]);

/** After a style's characters come the end of the text, and then a marker for each of these runs of UTF-16 units. */
const runs = [
  [0xe0, 0x20],
  [0, 0x180],
  [0x450, 0x10],
  [0, 0x10000],
] as const;

const charactersAfter = (text: string, style: number): string =>
  styles[style]?.[/(^|[ -])$/.test(text) ? 0 : 1] ?? '';

const sizeOf = (fields: readonly Field[]): number =>
  fields.reduce((sum, [, range]) => sum + Math.log(range), 0);

function textFields(text: string): Field[] {
  const inStyle = (style: number): Field[] =>
    [...text.split(''), ''].flatMap((character, at): Field[] => {
      const usual = charactersAfter(text.slice(0, at), style);
      const range = usual.length + 1 + runs.length;
      if (usual.includes(character)) return [[character ? usual.indexOf(character) : usual.length, range]];
      const unit = character.charCodeAt(0);
      const marker = runs.findIndex(([first, size]) => unit >= first && unit < first + size);
      const [first, size] = runs[marker] ?? runs[3];
      return [
        [usual.length + 1 + marker, range],
        [unit - first, size],
      ];
    });
  const ways = styles.map((_, style): Field[] => [[style, styles.length], ...inStyle(style)]);
  return ways.reduce((best, way) => (sizeOf(way) < sizeOf(best) ? way : best));
}

function takeText(take: Take): string {
  const style = take(styles.length);
  for (let text = ''; ; ) {
    const usual = charactersAfter(text, style);
    const value = take(usual.length + 1 + runs.length);
    if (value === usual.length) return text;
    const [first, size] = runs[value - usual.length - 1] ?? runs[3];
    text += usual[value] ?? String.fromCharCode(first + take(size));
  }
}

/** A miss and a hint each cost a life, and there are at most nine. */
const costs = 10;

/** Every way that a word can have gone, given the most that any cost, and the most hints that any had. */
function possibleMarks(mostCost: number, mostHints: number): Array<Mark | undefined> {
  const marks: Array<Mark | undefined> = [undefined];
  for (let hints = 0; hints <= mostHints; hints++)
    for (let misses = 0; misses + hints <= mostCost; misses++)
      marks.push({won: true, misses, hints}, {won: false, misses, hints});
  return marks;
}

function written({name, tag, key, draw, list, marks}: HandIn): string {
  const most = (figure: (mark: Mark) => number): number =>
    Math.min(costs - 1, Math.max(...marks.map((mark) => (mark ? figure(mark) : 0))));
  const [mostCost, mostHints] = [most(({misses, hints}) => misses + hints), most(({hints}) => hints)];
  const possible = possibleMarks(mostCost, mostHints);
  const placeOf = (mark?: Mark): number =>
    possible.findLastIndex(
      (each) =>
        each?.won === mark?.won && each?.hints === mark?.hints && (each?.misses ?? 0) <= (mark?.misses ?? 0),
    );
  const fields: Field[] = [
    [tag, tags],
    [key, keys],
    [draw === undefined ? 0 : 1, 2],
    ...(draw === undefined ? [] : countFields(draw)),
    ...countFields(marks.length),
    [mostCost, costs],
    [mostHints, costs],
    ...marks.map((mark): Field => [placeOf(mark), possible.length]),
    ...textFields(name),
    ...textFields(list),
  ];
  const number = fields.reduceRight((rest, [value, range]) => rest * BigInt(range) + BigInt(value), 0n);
  const body = [...number.toString(base)].map((digit) => Number.parseInt(digit, base));
  return seal([...digitsIn(start), version, ...digitsOf(body.length, 2), ...body]);
}

/** The list's name is cut, in its middle, to keep a code of 20 words within 80 characters. The pupil's never is. */
export function encodeHandIn(handIn: HandIn, mayCut = true): string {
  const whole = handIn.list.slice(0, 40);
  const room = 80 + 2 * Math.max(0, handIn.marks.length - 20);
  for (let kept = whole.length; mayCut && kept >= 0; kept--) {
    const cut = kept < 3 ? '' : `${whole.slice(0, kept - 2)}…${handIn.list.slice(-2)}`;
    const code = written({...handIn, list: kept === handIn.list.length ? whole : cut});
    if (code.length <= room) return code;
  }
  return written({...handIn, list: whole});
}

/** Undefined for a number that no game wrote. */
function read(body: readonly number[]): HandIn | undefined {
  let number = body.reduce((sum, digit) => sum * BigInt(base) + BigInt(digit), 0n);
  const take: Take = (range) => {
    if (number === 0n) throw new RangeError();
    const value = number % BigInt(range);
    number /= BigInt(range);
    return Number(value);
  };
  try {
    const [tag, key, draw] = [take(tags), take(keys), take(2) ? takeCount(take) : undefined];
    const length = Math.min(takeCount(take), mostWords);
    const possible = possibleMarks(take(costs), take(costs));
    const marks = Array.from({length}, () => possible[take(possible.length)]);
    const [name, list] = [playerNamed(takeText(take)), tidy(takeText(take))];
    return name && number === 0n ? {name, tag, key, draw, list, marks} : undefined;
  } catch {
    return undefined;
  }
}

/** What follows `WK` in a code that is typed in five or more groups of one size. */
const inGroups = [3, 4, 5, 6, 7, 8]
  .map((size) => String.raw`\d\w{${size - 3}}(?: \w{${size}}\b){4,}`)
  .join('|');

const likeCode: RegExp = new RegExp(String.raw`(?<![a-z\d])WK(?:[a-z\d-]{16,}|${inGroups})`, 'gi');

/** A code says how long it is, so it is found whatever breaks it up, and whatever stands beside it. */
export function findHandIns(text: string): {found: HandIn[]; refused: Refused[]} {
  const clean = cleanCode(text);
  const sealed = new Map<string, HandIn | undefined>();
  for (let at = clean.indexOf(start); at >= 0; at = clean.indexOf(start, at + 1)) {
    const length = numberOf(digitsIn(clean.slice(at + 3, at + headLength)));
    const code = clean.slice(at, at + headLength + Math.max(0, length) + checkLength);
    const digits = digitsIn(code);
    if (!isSealed(digits)) continue;
    sealed.set(code, digits[2] === version ? read(digits.slice(headLength, -checkLength)) : undefined);
    at += code.length - 1;
  }
  // What looks like a code, and is no part of one that was read, must not be passed over in silence.
  const whole = [...sealed.keys()].filter((code) => sealed.get(code));
  const refused = [...new Set(text.match(likeCode))].flatMap((code): Refused | [] => {
    const seen = cleanCode(code);
    if (sealed.get(seen)) return [];
    const overlaps = (other: string): boolean => other.includes(seen) || seen.startsWith(other);
    const isNewer = seen[2] !== `${version}` && [...sealed.keys()].some(overlaps);
    return whole.some(overlaps) ? [] : {code, fault: isNewer ? 'newer' : 'mistyped'};
  });
  return {found: [...sealed.values()].filter((handIn) => handIn !== undefined), refused};
}
