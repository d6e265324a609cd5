/** Each part is the SGR parameters that set it, or '' for the terminal's default. */
export type Style = {
  readonly ink: string;
  readonly paper: string;
  readonly weight: string;
  readonly inverse: string;
};

export type Cell = {readonly character: string; readonly style: Style};

export const plainStyle: Style = {ink: '', paper: '', weight: '', inverse: ''};

const resets: Style = {ink: '39', paper: '49', weight: '22', inverse: '27'};

const parts = Object.keys(resets) as Array<keyof Style>;

function partSetBy(code: string): keyof Style | undefined {
  if (/^(3[0-8]|9[0-7])\b/.test(code)) return 'ink';
  if (/^(4[0-8]|10[0-7])\b/.test(code)) return 'paper';
  if (code === '1' || code === '2') return 'weight';
  return code === '7' ? 'inverse' : undefined;
}

// A game has a few hundred styles, so each is made once and they compare by identity.
const styles = new Map<string, Style>([[JSON.stringify(plainStyle), plainStyle]]);
const transitions = new Map<Style, Map<string, Style>>();

/** Ink and the scene write one attribute to a sequence. */
function restyle(style: Style, code: string): Style {
  const known = transitions.get(style) ?? new Map<string, Style>();
  const cached = known.get(code);
  if (cached) return cached;
  const set = partSetBy(code);
  const part = set ?? parts.find((name) => resets[name] === code);
  const changed = part ? {...style, [part]: set ? code : ''} : Number(code) === 0 ? plainStyle : style;
  const next = styles.get(JSON.stringify(changed)) ?? changed;
  styles.set(JSON.stringify(next), next);
  transitions.set(style, known.set(code, next));
  return next;
}

/** One cell for each code point of a line that holds only text and SGR sequences. */
export function cellsOf(line: string): Cell[] {
  const cells: Cell[] = [];
  let style = plainStyle;
  line.split(/\x1b\[([\d;]*)m/).forEach((piece, index) => {
    if (index % 2 === 1) style = restyle(style, piece);
    else for (const character of piece) cells.push({character, style});
  });
  return cells;
}

/** A blank shows only its paper, whatever the ink. */
export function showsAs(style: Style, {character, style: wanted}: Cell): boolean {
  if (style === wanted) return true;
  return character === ' ' && style.paper === wanted.paper && style.inverse === '' && wanted.inverse === '';
}

export function switchStyle(from: Style, to: Style): string {
  if (from === to) return '';
  if (to === plainStyle) return '\x1b[m';
  const codes = parts.filter((part) => from[part] !== to[part]).map((part) => to[part] || resets[part]);
  // Bold and dim add up unless the first is cleared.
  if (from.weight && to.weight && from.weight !== to.weight) codes.unshift(resets.weight);
  return `\x1b[${codes.join(';')}m`;
}
