/** With no locale at all, as in most containers, the terminal at the other end nearly always reads UTF-8. */
export function isUnicode(env: Readonly<Record<string, string | undefined>>): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return !locale || /utf-?8/i.test(locale);
}

/** The first that matches stands in. A quotation mark and an m fill the top and the foot of a cell, as half blocks do. */
const standIns: ReadonlyArray<readonly [RegExp, string]> = [
  [/[▀«»“”„]/, '"'],
  [/▄/, 'm'],
  [/[░▒·…]/, '.'],
  [/[\u2580-\u259f]/, '#'],
  [/[─━═\p{Pd}−]/u, '-'],
  [/[│┃║]/, '|'],
  [/[\u2500-\u257f✓]/, '+'],
  [/[‘’]/, "'"],
  [/[←◀‹]/, '<'],
  [/[→▶›]/, '>'],
  [/[↑▲]/, '^'],
  [/[↓▼]/, 'v'],
  [/[×✗]/, 'x'],
  [/\s/, ' '],
  [/[\u25a0-\u25ff•]/, '*'],
];

/** Redraws a line's ornaments in ASCII, cell for cell. Letters stay, as the words need them. */
export function inAscii(line: string): string {
  return line.replace(/[^\0-~\p{L}]/gu, (sign) => standIns.find(([signs]) => signs.test(sign))?.[1] ?? sign);
}
