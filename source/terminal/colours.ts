import {type Style, styleOf} from './style.ts';

/** How many colours to paint with. The game always draws in 256, and the painter reduces them. */
export type Depth = 0 | 16 | 256;

export function depthFor(env: Readonly<Record<string, string | undefined>>): Depth {
  const {NO_COLOR, NODE_DISABLE_COLORS, FORCE_COLOR = '', TERM = ''} = env;
  if (NO_COLOR || NODE_DISABLE_COLORS || ['0', 'false'].includes(FORCE_COLOR)) return 0;
  if (FORCE_COLOR === '1') return 16;
  if (FORCE_COLOR === '2' || FORCE_COLOR === '3') return 256;
  if (/^vt\d|-mono$/.test(TERM)) return 0;
  return /^(linux|ansi|cons25|cygwin)\b|[-.](linux|(8|16)?color)$/.test(TERM) ? 16 : 256;
}

// The sixteen colours are eight dark ones, numbered from 0, and then their bright versions.
const [black, red, green, yellow, blue, magenta, cyan, white, bright] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** Roughly how light each of the sixteen looks in common terminals, from 0 to 10. */
const lightness = [0, 3, 5, 6, 2, 4, 6, 8, 4, 5, 8, 9, 5, 6, 9, 10];

/** A character needs this much difference in lightness from its paper to be read. */
const leastContrast = 2;

/** `angle` is the place on the colour wheel. The borders keep sky apart from sea, and the kraken from a sunset. */
function hueOf(angle: number, isLight: boolean, isVivid: boolean): number {
  if (angle < 20 || angle >= 290) return red;
  if (angle < 75) return yellow;
  if (angle < 165) return green;
  if (angle < (isLight ? 215 : 190)) return cyan;
  return angle >= 250 && isVivid ? magenta : blue;
}

function greyOf(level: number): number {
  if (level < 70) return black;
  if (level < 140) return black + bright;
  return level < 225 ? white : white + bright;
}

/** Goes by hue, since the nearest colour by distance would turn most pale colours grey. */
function oneOfSixteen(colour: number): number {
  if (colour < 16) return colour;
  if (colour >= 232) return greyOf(8 + (colour - 232) * 10);
  const [r = 0, g = 0, b = 0] = [36, 6, 1]
    .map((unit) => Math.floor((colour - 16) / unit) % 6)
    .map((step) => step && 55 + step * 40);
  const [most, least] = [Math.max(r, g, b), Math.min(r, g, b)];
  if (most === least || least >= 215) return greyOf((most + least) / 2);
  const angle = ((Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI + 360) % 360;
  const isLight = most + least >= 350;
  return hueOf(angle, isLight, most - least >= 120) + (isLight ? bright : 0);
}

/** The colour that an SGR code sets, as one of the sixteen. */
function colourOf(code: string): number | undefined {
  if (code === '') return undefined;
  const [first = 0, , index = 0] = code.split(';').map(Number);
  return first % 10 === 8 ? oneOfSixteen(index) : (first % 10) + (first >= 90 ? bright : 0);
}

/** The pen, its other shade, or else black or white: the first that stands out from the paper. */
function readablePen(pen: number, paper: number | undefined): number {
  // The terminal's own paper may be black, on which dark blue cannot be read.
  if (paper === undefined) return pen === blue ? blue + bright : pen;
  // The Linux console shows a bright paper as its dark version, so the pen must differ from that too.
  const standsOut = (choice: number): boolean =>
    choice !== paper % bright &&
    Math.abs((lightness[choice] ?? 0) - (lightness[paper] ?? 0)) >= leastContrast;
  return [pen, pen ^ bright, black].find(standsOut) ?? white + bright;
}

const codeOf = (colour: number | undefined, base: number): string =>
  colour === undefined ? '' : `${colour < bright ? base + colour : base + 60 + colour - bright}`;

function inSixteen(style: Style): Style {
  const [pen, paper] = [colourOf(style.ink), colourOf(style.paper)];
  const ink = codeOf(pen === undefined ? undefined : readablePen(pen, paper), 30);
  return styleOf({...style, ink, paper: codeOf(paper, 40)});
}

/** Gives each style as it can be shown at a depth. Bold and inverse stay when colour goes. */
export function colourReducer(depth: Depth): (style: Style) => Style {
  if (depth === 256) return (style) => style;
  const known = new Map<Style, Style>();
  return (style) => {
    const reduced =
      known.get(style) ?? (depth === 16 ? inSixteen(style) : styleOf({...style, ink: '', paper: ''}));
    known.set(style, reduced);
    return reduced;
  };
}
