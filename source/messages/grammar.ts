/** The forms of a counted phrase, by the plural categories that its language has. `#` stands for the number. */
export type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & {readonly other: string};

export type Grammar = {
  readonly count: (amount: number, forms: PluralForms) => string;
  /** "a, b, and c" */
  readonly all: (items: readonly string[]) => string;
  /** "a, b, or c" */
  readonly any: (items: readonly string[]) => string;
};

/** Intl loads a language's rules slowly, so that waits until a message needs them. */
export function grammarOf(tag: string): Grammar {
  let plurals: Intl.PluralRules | undefined;
  return {
    count(amount, forms) {
      plurals ??= new Intl.PluralRules(tag);
      return (forms[plurals.select(amount)] ?? forms.other).replace('#', `${amount}`);
    },
    all: (items) => new Intl.ListFormat(tag, {type: 'conjunction'}).format(items),
    any: (items) => new Intl.ListFormat(tag, {type: 'disjunction'}).format(items),
  };
}
