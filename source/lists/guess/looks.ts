// What a piece of text looks like.

export const wordCount = (text: string): number => text.slice(0, 500).match(/\S+/g)?.length ?? 0;
export const isCapitalised = (text: string): boolean => /^\P{L}*\p{Lu}/u.test(text);
export const isWordLike = (text: string): boolean => wordCount(text) <= 3 && !description.test(text);

/** Short, and with nothing in it that may be a separator. */
export const isName = (text: string): boolean =>
  wordCount(text) <= 5 && !/[\t,;|:=] ?[^\s,;|]| [-–—] |[.!?]$/.test(text);

/** "a small pet", "to walk", "What purrs?" */
export const description: RegExp =
  /^\s*(?:[Aa]n?|[Tt]he|[Tt]o|[Ss]ome(?:thing|one)|[Ii]t|[Uu]sed|[Ww]he(?:re|n)) \P{Lu}|\S \S+ \S+[.?]\s*$/u;

/** "Animals:", "[Animals]" and "Week 1" head what follows, wherever they stand. */
export const saysHeading = (text: string): boolean =>
  /^(?!\d|.* [-–—=] )[^:,\t;|]+:[,;|]*$|^\[[^[\]]{2,40}\]$|^[=*-]{2,} .* [=*-]{2,}$/.test(text) ||
  (numbered.test(text) && !/[\t,;|] ?[^\s,;|]/.test(text));
const numbered: RegExp =
  /^(?:week|unit|lesson|chapter|list|grade|session|semaine|le[cç]on|semana|unidad|lecci[oó]n|woche|lektion|kapitel) ?#?\d/i;

/** A blank to fill in, a note, a credit, or a word to the pupils. */
const remarks: readonly RegExp[] = [
  /^(?:\S+ )?(?:name|date|class|score|signature|nom|nombre|datum)\s?(?::$|:?\s*_{3})/i,
  /^(?:Note|Example|Source|Direction|Instruction|Homework)s?: |^\([^()]* [^()]*\)$|^[^\t,;|]*(?:https?:|©)/,
  /^(?:please|practi[sc]e|study|learn|write|test)\b.* (?:words?|homework|\w{3,6}day)\b.*[.!]$/i,
];
export const isRemark = (text: string): boolean => remarks.some((remark) => remark.test(text));

/** The name of a part that is about the list, and holds none of its words. */
export const aside: RegExp =
  /^\W*(?:(?:table of )?contents|toc|licen[cs]e|contribut\w+|how to \w+.*|credits|references|sources?|see also|install\w*|usage|acknowledge?ments|instructions|read ?me|to ?do|changelog|(?:useful )?links|further reading|related|thanks|features|answer key|author|about(?: this.*)?|getting started)\W*$/i;

/** Over a list of one column or a dictionary, these could hardly be its first word. */
export const columnName: RegExp =
  /^(?:words?|answers?|phrases?|terms|vocab(?:ulary)?|spellings|mots?|palabras?|wort|wörter|parole|слов[оа]|word\s+pos\b.*)$/i;
