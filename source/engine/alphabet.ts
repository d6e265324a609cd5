import {
  baseAlphabets,
  charactersOf,
  collatorOf,
  keyOf,
  type Letters,
  latinAlphabet,
  ligatures,
} from './letters.ts';
import {secretOf} from './notes.ts';

/** Each character that the answers hold, once. One `a` stands for all the ASCII letters. */
function charactersIn(answers: readonly string[]): string[] {
  const characters = new Set(answers.join('').match(/[^\0-\x7f]/gu));
  if (answers.some((answer) => /[a-z]/i.test(answer))) characters.add('a');
  return [...characters];
}

/** The full alphabet of each script in a list, so that the pad gives no answer away, and any other letters in it. */
export function alphabetOf(answers: readonly string[]): string {
  const keys = charactersIn(answers)
    .flatMap((character) => keyOf(character) ?? [])
    .sort();
  const pad = baseAlphabets.flatMap(([script, base]) => {
    const used = keys.filter((key) => script.test(key));
    return used.length > 0 ? [...base, ...used] : [];
  });
  return [...new Set(pad)].join('');
}

function smallLetters(first: number, last: number): string[] {
  const range = Array.from({length: last - first + 1}, (_, index) => String.fromCharCode(first + index));
  return range.filter((letter) => /\p{Ll}/u.test(letter));
}

/** Latin-1 and Latin Extended-A, and the letters that Romanian and Vietnamese add. */
const accentedLatin = (): string[] => [...smallLetters(0xdf, 0x17e), ...'șțơư'];

/** Intl lists no alphabets, but its names of days, months, places and languages, written in a language, use its letters. */
function* samplesOf(locales: string[]): Generator<string> {
  const relative = new Intl.RelativeTimeFormat(locales, {numeric: 'auto'});
  for (const unit of ['day', 'week', 'year'] as const)
    yield relative.format(1, unit) + relative.format(-1, unit);
  const dates = new Intl.DateTimeFormat(locales, {weekday: 'long', month: 'long', era: 'long'});
  for (let month = 0; month < 12; month++) yield dates.format(new Date(2000, month));
  const pairs = [...latinAlphabet].flatMap((first) => [...latinAlphabet].map((second) => first + second));
  for (const type of ['region', 'language'] as const) {
    const names = new Intl.DisplayNames(locales, {type, fallback: 'none'});
    yield pairs.map((code) => names.of(code.toUpperCase())).join('');
  }
}

/** Those of the letters that the language is seen to use. The samples are slow, so it stops once it has seen all. */
function usedIn(language: string, letters: readonly string[]): string[] {
  const samples = samplesOf([language, 'en']);
  let text = '';
  while (letters.some((letter) => !text.includes(letter))) {
    const {done, value} = samples.next();
    if (done) break;
    text += value.toLocaleLowerCase(language);
  }
  return letters.filter((letter) => text.includes(letter));
}

/** A to z, and each letter that the language sorts in a place of its own, where other languages see an accent. */
function latinLettersOf(language: string): string[] {
  const [common, own] = [collatorOf('en'), collatorOf(language)];
  const spellings = [...latinAlphabet, ...Object.values(ligatures), 'th'];
  // Icelandic þ sorts after z, as in every language. Only by comparing it with æ can we see that it has moved.
  const landmarks = [...spellings, 'æ'];
  const isOwn = (letter: string): boolean =>
    landmarks.some((landmark) => common.compare(letter, landmark) !== own.compare(letter, landmark)) &&
    spellings.every((spelling) => own.compare(letter, spelling) !== 0);
  const sorted = accentedLatin()
    .filter(isOwn)
    .sort(new Intl.Collator([language, 'en']).compare);
  const twinsOf = (letter: string): string[] => sorted.filter((other) => own.compare(letter, other) === 0);
  // Two kinds must be seen in use: letters that share a place, as Finnish ö does with ø, and those such as ŧ,
  // which have a place of their own in every language, and seem to move when a neighbour does.
  const isDoubtful = (letter: string): boolean =>
    twinsOf(letter).length > 1 || spellings.every((spelling) => common.compare(letter, spelling) !== 0);
  const used = usedIn(language, sorted.filter(isDoubtful));
  const isKept = (letter: string): boolean =>
    !isDoubtful(letter) || twinsOf(letter).find((twin) => used.includes(twin)) === letter;
  return [...latinAlphabet, ...sorted.filter(isKept)];
}

/** Cyrillic languages share no one alphabet, so each has the letters that it is seen to use. */
function cyrillicLettersOf(language: string): string[] {
  const used = usedIn(language, smallLetters(0x430, 0x52f));
  // The language is written in another script, as for a Greek list with some Russian in it.
  if (used.length === 0) return [...alphabetOf(['а'])];
  const isAccented = (letter: string): boolean => {
    const [base = letter] = letter.normalize('NFD');
    return base !== letter && collatorOf(language).compare(base, letter) === 0;
  };
  return used.filter((letter) => !isAccented(letter));
}

function scriptLettersOf(base: string, language: string): string[] {
  if (base === latinAlphabet) return latinLettersOf(language);
  return /\p{sc=Cyrillic}/u.test(base) ? cyrillicLettersOf(language) : [...base];
}

/** The pad for a list. With a language, it is that language's alphabet, in that language's order. */
export function lettersOf(answers: readonly string[], language?: string): Letters {
  // A note needs no keys, though it may be in other letters, as in "think [θɪŋk]".
  const secrets = answers.map((answer) => secretOf(answer));
  if (language === undefined) return {alphabet: alphabetOf(secrets).replace(/[œæ]/g, '')};
  const characters = charactersIn(secrets);
  const pad = baseAlphabets.flatMap(([script, base]) => {
    const used = characters.filter((character) => script.test(character));
    if (used.length === 0) return [];
    const own = scriptLettersOf(base, language);
    // A foreign letter in the list, such as ø, still needs a key.
    const needed = charactersOf(used.join('')).flatMap(
      (character) => keyOf(character, {alphabet: own.join(''), language}) ?? [],
    );
    return [...new Set([...own, ...needed])].sort(new Intl.Collator([language, 'en']).compare);
  });
  return {alphabet: pad.join(''), language};
}

/** The tag in its standard spelling, if it names a language that is written in Latin, Greek or Cyrillic letters. */
export function playableLanguage(tag: string): string | undefined {
  try {
    const locale = new Intl.Locale(tag.replaceAll('_', '-'));
    const isKnown = new Intl.DisplayNames('en', {type: 'language', fallback: 'none'}).of(locale.language);
    return isKnown && /Latn|Grek|Cyrl/.test(locale.maximize().script ?? 'Latn') ? locale.baseName : undefined;
  } catch {
    return undefined;
  }
}
