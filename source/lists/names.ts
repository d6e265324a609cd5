import {fold} from '../words/text.ts';

/** What a header says of a column. A `vague` one goes by its cells; an `other` one is of no use to the game. */
type Meaning = 'answer' | 'clue' | 'pos' | 'subject' | 'language' | 'vague' | 'other';
/** Of two columns with one meaning, the lower rank has it. A weak name, such as "Front" or "Example", gives way. */
export type Name = Readonly<{meaning: Meaning; rank: number; isExact: boolean; isWeak: boolean}>;

// Lower case, with no accents or spaces. The weak names follow a slash.
const names: Record<Meaning, string> = {
  answer: `word answer headword keyword vocabulary vocab spelling phrase term expression idiom solution lemma
    mot reponse terme vocabulaire palabra respuesta termino vocabulario frase wort worter begriff antwort losung
    vokabel parola parole risposta termine palavra resposta termo woord woorden antwoord ord slowo haslo
    слово слова ответ термин λεξη λεξεισ απαντηση slovo kelime 单词 單字 単語 / front entry name nom nombre nome item title text`,
  clue: `clue hint definition def defn meaning description gloss question translation explanation prompt riddle
    indice sens signification traduction pista definicion significado descripcion traduccion pregunta hinweis
    tipp bedeutung erklarung beschreibung ubersetzung frage indizio definizione significato suggerimento
    traduzione dica definicao traducao betekenis omschrijving definitie vertaling definicja podpowiedz
    подсказка определение значение перевод описание вопрос ορισμοσ σημασια βοηθεια
    vyznam anlam 释义 意思 意味 desc trans back q / synonym example sentence usage note comment`,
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
  vague: 'type class kind tipo typ country capital state city code abbreviation symbol',
  other: `no nr num number numero nummer id index row rank level difficulty familiarity grade week date tag
    length count frequency score point page source image audio pronunciation author student teacher pupil player
    article gender plural ipa phonetic transcription url link img artikel articulo genre genero`,
};

const known: Map<string, Name> = new Map();
for (const meaning of Object.keys(names) as Meaning[]) {
  const words = names[meaning].split(/\s+/);
  for (const [rank, word] of words.entries())
    known.set(word, {meaning, rank, isExact: true, isWeak: words.lastIndexOf('/', rank) >= 0});
}

const lookUp = (word: string): Name | undefined =>
  known.get(word) ?? known.get(word.replace(/e?s$/, '')) ?? known.get(word.replace(/[sn]$/, ''));

/** Knows a column's name in any case and spelling, and by one of its words, as in "Spelling word" or "Clue 1". */
export function nameIn(cell: string): Name | undefined {
  if (cell.length > 100) return undefined;
  if (/^\s*[#№]\s*$/.test(cell)) return known.get('number');
  const words: string[] = fold(cell.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).match(/\p{L}+/gu) ?? [];
  const exact = lookUp(words.join(''));
  if (exact || words.length > 3 || /^(?:an?|the|to) |[:=] ?\S| [-–—] /i.test(cell)) return exact;
  const parts = words.map(lookUp);
  // "Word meaning" holds meanings and "Word ID" numbers, but "English word" and "Clue text" go by their other word.
  const order: Meaning[] = ['pos', 'clue', 'subject', 'other', 'answer', 'language'];
  const part = order.flatMap((meaning) => parts.filter((name) => name?.meaning === meaning))[0];
  return part && {...part, rank: part.rank + 0.5, isExact: false};
}

export const meaningOf = (cell: string): Meaning | undefined => nameIn(cell)?.meaning;

const partsOfSpeech: ReadonlySet<string> = new Set(
  `noun verb adjective adverb pronoun preposition conjunction interjection determiner article exclamation
   numeral particle participle abbreviation prefix suffix contraction phrase idiom expression
   n v a r vb vt vi adj adv pron prep conj interj int det art abbr phr nm nf
   nom verbe adjectif adverbe sustantivo verbo adjetivo adverbio nomen substantiv adjektiv sostantivo aggettivo
   avverbio substantivo существительное глагол прилагательное наречие ουσιαστικο ρημα επιθετο`.split(/\s+/),
);
const qualifier: RegExp =
  /^(?:proper|common|plural|pl|phrasal|modal|auxiliary|(?:in)?(?:transitive|definite)|prepositional|m|f)$/;

/** "noun", "Adj.", "phrasal verb", "n./v." and the like. */
export function isPartOfSpeech(text: string): boolean {
  if (text.length > 40 || /\d/.test(text)) return false;
  const words: string[] = fold(text).match(/\p{L}+/gu) ?? [];
  // WordNet's "a" stands for adjective only when it stands alone.
  const known = (word: string): boolean => partsOfSpeech.has(word) && (word !== 'a' || words.length === 1);
  return words.some(known) && words.every((word) => known(word) || qualifier.test(word));
}
