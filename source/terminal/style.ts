/** For each part of a style, the SGR code that puts it back to the terminal's default. */
const resets = {
  ink: '39',
  paper: '49',
  weight: '22',
  inverse: '27',
  underline: '24',
  italic: '23',
  strike: '29',
} as const;

type Part = keyof typeof resets;

/** Each part is the SGR code that sets it, or '' for the terminal's default. */
export type Look = Readonly<Record<Part, string>>;

/** A game has only a few hundred looks, so each is made into a style once, and styles compare by identity. */
export type Style = Look & {
  readonly number: number;
  /** All its codes but the colours. */
  readonly effects: string;
  /** The style that a space in this one looks the same as. Unless inverted or lined, a space shows only paper. */
  readonly ofSpace: Style;
  /** What each code seen so far turns this style into. */
  readonly after: Map<number | string, Style>;
  /** The bytes that switch from this style to each other one seen so far. */
  readonly switches: Map<Style, string>;
};

const parts = Object.keys(resets) as Part[];
const styles = new Map<string, Style>();
const numbered: Style[] = [];

export function styleOf(look: Look): Style {
  const {ink, paper, weight, inverse, underline, italic, strike} = look;
  const effects = weight + inverse + underline + italic + strike;
  const key = `${ink} ${paper} ${effects}`;
  const known = styles.get(key);
  if (known) return known;
  const style = {
    ink,
    paper,
    weight,
    inverse,
    underline,
    italic,
    strike,
    effects,
    number: numbered.length,
    ofSpace: undefined as unknown as Style,
    after: new Map(),
    switches: new Map(),
  };
  styles.set(key, style);
  numbered.push(style);
  style.ofSpace =
    inverse || underline || strike
      ? style
      : styleOf({ink: '', paper, weight: '', inverse, underline, italic: '', strike});
  return style;
}

export const plainStyle: Style = styleOf(Object.fromEntries(parts.map((part) => [part, ''])) as Look);

export const styleNumbered = (number: number): Style => numbered[number] ?? plainStyle;

const switchedOnBy: Readonly<Record<string, Part>> = {
  1: 'weight',
  2: 'weight',
  3: 'italic',
  4: 'underline',
  7: 'inverse',
  9: 'strike',
};

function partSetBy(code: string): Part | undefined {
  if (/^(3[0-8]|9[0-7])\b/.test(code)) return 'ink';
  return /^(4[0-8]|10[0-7])\b/.test(code) ? 'paper' : switchedOnBy[code];
}

function changedBy(style: Style, code: string): Style {
  const set = partSetBy(code);
  const part = set ?? parts.find((name) => resets[name] === code);
  if (!part) return Number(code) === 0 ? plainStyle : style;
  const {ink, paper, weight, inverse, underline, italic, strike} = style;
  const look = {ink, paper, weight, inverse, underline, italic, strike};
  look[part] = set ? code : '';
  return styleOf(look);
}

/** A short code's digits and semicolons as one number, which is much quicker to look up than a new string. */
function keyOf(text: string, start: number, end: number): number | string {
  if (end - start > 8) return text.slice(start, end);
  let key = 0;
  for (let at = start; at < end; at++) key = key * 13 + text.charCodeAt(at) - 47;
  return key;
}

/** The style after the SGR code in part of a text. Ink and the scenes set only one thing in each code. */
export function restyle(style: Style, text: string, start: number, end: number): Style {
  const key = keyOf(text, start, end);
  let next = style.after.get(key);
  if (next === undefined) {
    next = changedBy(style, text.slice(start, end));
    style.after.set(key, next);
  }
  return next;
}

function shortestSwitch(from: Style, to: Style): string {
  if (from === to) return '';
  // Most switches are between two colours of a picture.
  if (from.effects === to.effects && to.ink && to.paper) {
    if (from.ink === to.ink) return `\x1b[${to.paper}m`;
    return from.paper === to.paper ? `\x1b[${to.ink}m` : `\x1b[${to.ink};${to.paper}m`;
  }
  const changes = parts.filter((part) => from[part] !== to[part]).map((part) => to[part] || resets[part]);
  // Bold and dim add up unless the first is cleared.
  if (from.weight && to.weight && from.weight !== to.weight) changes.unshift(resets.weight);
  const byChanges = changes.join(';');
  const byReset = to === plainStyle ? '' : ['0', ...parts.flatMap((part) => to[part] || [])].join(';');
  return `\x1b[${byReset.length < byChanges.length ? byReset : byChanges}m`;
}

export function switchStyle(from: Style, to: Style): string {
  let bytes = from.switches.get(to);
  if (bytes === undefined) {
    bytes = shortestSwitch(from, to);
    from.switches.set(to, bytes);
  }
  return bytes;
}
