/**
 * The inside of a regular expression's [class] for characters that take one column each. Terminals
 * disagree about combining marks, emoji and East Asian scripts, so none of those is here.
 */
export const narrowCharacters: string = [
  // Latin, without the soft hyphen.
  ' -~\xa0-\xac\xae-\u02ff',
  // Greek and Cyrillic, then more accented Latin and Greek.
  '\u0370-\u0482\u048a-\u052f\u1e00-\u1fff',
  // Dashes, quotation marks, the narrow space of French, currencies, arrows, minus and ticks.
  '\u2010-\u2027\u202f-\u205e\u20a0-\u20bf\u2190-\u2193\u2212\u2713\u2717',
  // Box drawing, blocks and geometric shapes.
  '\u2500-\u25fc',
].join('');
