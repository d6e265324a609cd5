// Slashes and commas stand between alternatives ("sofa/couch"), but also inside one answer ("km/h", "yes, please").
// Where it is in doubt they join, as a refused alternative costs nothing and a piece that wins is a wrong mark.

/** The articles of the languages most taught. A capital I is the English pronoun, not the Italian article. */
const article: RegExp =
  /^(?:(?:the|an?|el|l[aeo]s?|un[aeo]?s?|des|du|der|die|das|eine?|il|i|gli|[oa]s?|uma?|de|het|een|en|ett?|az|[οη]|το|οι|τα) |(?:l|un)['’])(?=.)/iu;

export const withoutArticle = (text: string): string =>
  text.startsWith('I ') ? text : text.replace(article, '');

/** A German or Dutch verb, with a slash after the part that splits off. */
const separableVerb: RegExp =
  /^(?:ab|af|aan|an|auf|aus|bei|dar?|door|durch|ein|empor|entgegen|fern|fest|fort|frei|(?:her|hin|vor)\p{L}*|heim|hoch|in|kennen|los|mee|mit|na|nach|nieder|om|op|rad|spazieren|statt|teil|terug|toe|über|uit|um|unter|voor|weg|weh|weiter|wieder|zu(?:rück|sammen)?)\/\p{L}{2,}n$/iu;

/** What a slash may add to a word, or change at its end, as in "guapo/a" and "Lehrer/in". */
const ending: RegExp = /^(\p{L}{3,})\/(-\p{L}+|[aeo]s?|in(?:nen)?|[lnstv]e|ère|euse|t?rice)$/iu;

/** Units and abbreviations: a side that is one letter or has no vowel, or a few capitals on each side. */
const abbreviation: RegExp =
  /(?:^|\/)(?:.|[b-df-hj-np-tv-xz\d]+)(?:\/|$)|^[\p{Lu}\d]{1,3}(?:\/[\p{Lu}\d]{1,3})+$/u;

/** A slash before a unit means "per", as in "miles/hour", in the languages most taught. */
const rate: RegExp =
  /\/(?:second[eo]?|segundo|sekunde|minut[eo]?|hour|h[eo]u?r[ae]|stunde|day|día|jour|tag|week|month|year|año|jahr|(?:kilo)?(?:met(?:er|r[eo])|mètre|gramm?[eo]?)|kilo|lit(?:er|r[eo])|gallon|mile|person)$/iu;

/** What a word with slashes in it may be read as. */
function readingsOf(word: string): string[] {
  const [, stem, added] = ending.exec(word) ?? [];
  if (stem && added) {
    const suffix = added.replace('-', '');
    return [stem, (/^a/i.test(suffix) ? stem.replace(/[oe]s?$/i, '') : stem) + suffix];
  }
  return [separableVerb, abbreviation, rate].some((whole) => whole.test(word)) ? [word] : word.split('/');
}

function aroundSlashes(answer: string): string[] {
  const sides = answer.split('/').map((side) => side.trim());
  const lengths = new Set(sides.map((side) => side.split(' ').length));
  const readings = answer.split(' ').map(readingsOf);
  const isSplit =
    readings.every((each) => each.join('/').includes('/') === each.length > 1) &&
    !answer.split(' ').some((word) => ending.test(word));
  // "der Lehrer/die Lehrerin" is two answers, but in "he/she runs" only one word has alternatives.
  if (answer.includes(' /') || (lengths.size === 1 && isSplit)) return sides;
  const most = Math.max(...readings.map(({length}) => length));
  return Array.from({length: most > 1 ? most : 0}, (_, side) =>
    readings.map((each) => each[side] ?? each[0]).join(' '),
  );
}

/** Words that a comma sets off in a phrase, as in "yes, please" and "Hund, der", in the languages most taught. */
const aside: RegExp =
  /^(?:yes|no|non|sí|sì|sim|não|oui|ja|nein|nee|да|нет|tak|nie|oh|ok|well|sorry|please|bitte|thanks|gracias|merci|danke|grazie|obrigad[oa]|hello|hi|hey|hola|hallo|salut|bonjour|ciao|olá|goodbye|bye|adiós|tschüss)$/iu;

/** English lists give a word with its irregular past or plural, as in "go, went". Both are to be learnt. */
const irregularForm: RegExp = new RegExp(
  `^(?:be|for|mis|over|under|up|with)?(?:${`ate bent bit bled blew bore bought broke brought built burnt came
  caught chose crept dealt did drank dreamt drew drove dug fed fell felt fled flew fought found froze gan gave got grew
  had heard held hid hung kept knelt knew laid lay learnt led left lent lit lost made meant met paid ran rang rode rose
  said sang sank sat saw sent shone shook shot slept slid smelt sold sought spelt spent spoke sprang stole stood struck
  stuck stung swam swept swore swung taught thought threw told took tore was went wept woke won wore wrote children feet
  geese men mice people teeth women`.replace(/\s+/g, '|')})$`,
  'i',
);

/** What marks a verb in a list. */
const verbSign: RegExp = /^(?:to|se|sich|att?) /i;

/**
 * A comma parts two single words, each perhaps with its article: "sofa, couch", "el rey, la reina". A capital after it
 * starts a name ("Paris, France"), unless the word is a form of the first ("Lehrer, Lehrerin").
 */
function aroundComma(answer: string): string[] {
  const sides = answer.split(/[,;] ?/);
  const words = sides.map((side) => withoutArticle(side).replace(verbSign, ''));
  const isWord = (word: string): boolean =>
    /^\p{L}[\p{L}\p{M}-]+$/u.test(word) && !aside.test(word) && !article.test(`${word} x`);
  const [one = '', other = ''] = sides;
  const isName = /^\p{Lu}/u.test(other) && other.slice(0, 3) !== one.slice(0, 3) && other === words[1];
  // English lists seldom give an article, and "the more, the merrier" is one answer.
  const isSaying = /^the /i.test(other);
  return sides.length === 2 &&
    one.toLowerCase() !== other.toLowerCase() &&
    words.every(isWord) &&
    !isName &&
    !isSaying &&
    !irregularForm.test(other)
    ? sides
    : [];
}

/** The shorter answers that an answer offers, each of which is right by itself. */
export function alternativesOf(answer: string): string[] {
  return (answer.includes('/') ? aroundSlashes(answer) : aroundComma(answer)).filter(
    ({length}) => length > 1,
  );
}
