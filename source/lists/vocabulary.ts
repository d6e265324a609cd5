import {fold} from '../words/text.ts';
import {wordCount} from './rows.ts';

/** What a header calls a column. A `vague` one goes by its contents; an `other` one is of no use to the game. */
export type Role = 'answer' | 'clue' | 'pos' | 'subject' | 'language' | 'vague' | 'other';
/** Where two columns claim a role, the lower rank has it. "Clue" is exact, and "Clue text" is not. */
export type Heading = {readonly role: Role; readonly rank: number; readonly isExact: boolean};

// Lower case, with no accents or spaces.
const headings: Record<Role, string> = {
  answer: `word answer headword keyword vocabulary vocab spelling phrase term expression idiom solution lemma
    mot reponse terme vocabulaire palabra respuesta termino vocabulario frase wort worter begriff antwort losung
    vokabel parola parole risposta termine palavra resposta termo woord woorden antwoord ord slowo haslo
    слово слова ответ термин λεξη λεξεισ απαντηση slovo kelime 单词 單字 単語 front entry name nom nombre nome item title text`,
  clue: `clue hint definition def defn meaning description gloss question translation explanation prompt riddle
    indice sens signification traduction pista definicion significado descripcion traduccion pregunta hinweis
    tipp bedeutung erklarung beschreibung ubersetzung frage indizio definizione significato suggerimento
    traduzione dica definicao traducao betekenis omschrijving definitie vertaling definicja podpowiedz
    подсказка определение значение перевод описание вопрос ορισμοσ σημασια βοηθεια
    vyznam anlam 释义 意思 意味 desc trans back q synonym example sentence`,
  pos: `pos partofspeech partsofspeech wordclass wordtype lexicalcategory grammaticalcategory grammar nature
    classegrammaticale categoriegrammaticale categoriagramatical wortart partedeldiscorso classegramatical
    woordsoort 词性 частьречи μεροστουλογου`,
  subject: `subject category categories topic theme sujet categorie matiere tema categoria materia asignatura
    thema kategorie fach argomento assunto onderwerp kategoria temat тема категория θεμα κατηγορια
    group deck set unit lesson chapter`,
  language: `english french spanish german italian portuguese dutch latin greek russian polish welsh irish
    anglais francais espagnol allemand ingles espanol frances aleman englisch deutsch franzosisch spanisch
    inglese italiano portugues nederlands engels русскии англиискии ελληνικα αγγλικα chinese japanese arabic
    turkish czech swedish danish norwegian finnish hungarian romanian ukrainian korean hindi thai vietnamese`,
  vague: 'type class kind tipo typ note comment country capital state city code abbreviation symbol',
  other: `no nr num number numero nummer id index row rank level difficulty familiarity grade week date tag
    length count frequency score point page source image audio pronunciation author student teacher
    article gender plural ipa phonetic transcription url link img`,
};

const byName: ReadonlyMap<string, Heading> = new Map(
  (Object.keys(headings) as Role[]).flatMap((role) =>
    headings[role].split(/\s+/).map((name, rank): [string, Heading] => [name, {role, rank, isExact: true}]),
  ),
);

function lookUp(name: string): Heading | undefined {
  return byName.get(name) ?? byName.get(name.replace(/e?s$/, '')) ?? byName.get(name.replace(/[sn]$/, ''));
}

/** "Front", "Name" and the names after them may stand over something other than the answers. */
export function isWeakName({role, rank}: Heading): boolean {
  return role === 'answer' && rank >= (byName.get('front')?.rank ?? 0);
}

/** Reads as a description: "a small pet", "to walk", "What purrs?" */
export function isClueLike(text: string): boolean {
  return /^(?:an?|the|to|something|someone|it|used|where|when) \P{Lu}|\S \S+ \S+[.?]$/u.test(
    text.trim().replace(/^./, (first) => first.toLowerCase()),
  );
}

/** Short, and no description. */
export function isWordLike(text: string): boolean {
  return wordCount(text) <= 3 && /\p{L}/u.test(text) && !isClueLike(text);
}

/** "glacier" and "a slow river of ice", as against "Easy come" and "easy go". */
export function explains(word: string, clue: string): boolean {
  const length = wordCount(word);
  return wordCount(clue) >= length * 2 + 2 || (length === 1 && isClueLike(clue));
}

export function isCapitalised(text: string): boolean {
  return /^\P{L}*\p{Lu}/u.test(text);
}

/** An English plural, as the name of a group tends to be. */
export function isPlural(text: string): boolean {
  return /\p{L}{2}[^\P{L}sui]s$/iu.test(text.trimEnd());
}

const glue: RegExp =
  /^(?:an?|the|of|to|in|on|at|by|for|from|with|as|and|or|but|if|than|that|is|are|was|be|has|have|do|can|will|not?|never|all|it|i|you|your|he|she|we|they|my|\w+n't|l[aeo]s?|el|de[lrs]?|du|et|y|une?|die|das|und|ist|il|di)$/i;

/** One of the small words that hold a sentence together. */
export function isGlue(word: string): boolean {
  return glue.test(word);
}

/** Knows a header in any case and spelling, and by one of its words, as in "Spelling word" or "Clue 1". */
export function headingOf(cell: string): Heading | undefined {
  if (cell.length > 100) return undefined;
  if (/^\s*[#№]\s*$/.test(cell)) return {role: 'other', rank: 0, isExact: true};
  const words: string[] = fold(cell.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).match(/\p{L}+/gu) ?? [];
  const exact = lookUp(words.join(''));
  if (exact !== undefined || words.length > 3 || isClueLike(cell) || /[:=] ?\S| [-–—] /.test(cell))
    return exact;
  const parts = words.flatMap((word) => lookUp(word) ?? []);
  // "Word meaning" holds meanings and "Word ID" numbers, but "English word" and "Clue text" go by their other word.
  const order: Role[] = ['pos', 'clue', 'subject', 'other', 'answer', 'language'];
  const part = order.flatMap((role) => parts.filter((heading) => heading.role === role))[0];
  return part && {role: part.role, rank: part.rank + 0.5, isExact: false};
}

export function roleOf(name: string): Role | undefined {
  return headingOf(name)?.role;
}

const partsOfSpeech: ReadonlySet<string> = new Set(
  `noun verb adjective adverb pronoun preposition conjunction interjection determiner article exclamation
   numeral particle participle abbreviation prefix suffix contraction phrase idiom expression
   n v a r vb vt vi adj adv pron prep conj interj int det art abbr phr nm nf
   nom verbe adjectif adverbe sustantivo verbo adjetivo adverbio nomen substantiv adjektiv sostantivo
   aggettivo avverbio substantivo существительное глагол прилагательное наречие ουσιαστικο ρημα επιθετο`.split(
    /\s+/,
  ),
);
const qualifiers: ReadonlySet<string> = new Set(
  `proper common plural pl phrasal modal auxiliary transitive intransitive definite indefinite
   prepositional m f`.split(/\s+/),
);

/** "noun", "Adj.", "phrasal verb", "n./v." and the like. */
export function isPartOfSpeech(text: string): boolean {
  if (text.length > 40 || /\d/.test(text)) return false;
  const words: string[] = fold(text).match(/\p{L}+/gu) ?? [];
  // WordNet's "a" stands for adjective only when it stands alone.
  const known = (word: string): boolean => partsOfSpeech.has(word) && (word !== 'a' || words.length === 1);
  return words.some(known) && words.every((word) => known(word) || qualifiers.has(word));
}
