import iconv from 'iconv-lite';

export type CodePage = {readonly name: string; readonly sure: boolean};

/** The letters beyond a to z of the languages that each code page was used for. Earlier pages win a tie. */
const western: readonly string[] = [
  'àâæçéèêëîïôœùûü',
  'áéíñóúü',
  'äöüßé',
  'àèéìòù',
  'áàâãçéêíóôõú',
  'àçèéíïòóúü',
  'åæøé',
  'åäöéšž',
  'áæðéíóöúýþ',
  'éèëïóöü',
];
const alphabets: Readonly<Record<string, readonly string[]>> = {
  'Windows-1252': western,
  'Windows-1250': ['áčďéěíňóřšťúůýž', 'ąćęłńóśźż', 'áéíóöőúüű', 'áäčďéíĺľňóôŕšťúýž', 'čćđšž', 'ăâîşţ'],
  'Windows-1251': ['абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґў', 'абвгдђежзијклљмнњопрстћуфхцчџш'],
  'Windows-1254': ['âçğıîöşûü'],
  'Windows-1253': ['αάβγδεέζηήθιίϊΐκλμνξοόπρσςτυύϋφχψωώ'],
  MacRoman: western,
};

/** What the wrong code page does to a word. */
const faults: RegExp = new RegExp(
  [
    // A sign inside a word, or a byte that stands for nothing.
    /(?<=\p{L})[^\p{L}\0-\x7f’‘´·–—…\xa0\xad](?=\p{L})|[\ufffdƒˆ˜‡†‰³¹¼¾¤¸¨˘˙˚˛ˇ]|(?<=\p{L})[‚¿¡]/u,
    // A capital after a small letter, and two alphabets in one word.
    /(?<=\p{Ll})(?![A-Z])\p{Lu}|[a-z][\u0370-\u04ff]|[\u0370-\u04ff][a-z]/u,
    // Runs of accents, and letters where no western language has them.
    /[À-ž]{4}|è(?![a-z]{1,3}e|s?(?![a-z]))|[ìù](?=[a-z])|(?<=[a-z])þ|ς(?=\p{L})|(?<!\p{L})[ъыь]/u,
  ]
    .map(({source}) => source)
    .join('|'),
  'gu',
);

function faultsOf(text: string, languages: readonly string[]): number {
  const letters = [
    ...new Set(
      text
        .replaceAll('İ', 'i')
        .toLowerCase()
        .match(/(?![ºªµ])[^\P{L}a-z]/gu),
    ),
  ];
  const strangers = languages.map(
    (alphabet) => letters.filter((letter) => !alphabet.includes(letter)).length,
  );
  return Math.min(...strangers) + 2 * new Set(text.match(faults)).size;
}

/** Any bytes decode without error in these code pages, so the one whose text looks most like one language wins. */
export function codePageOf(bytes: Uint8Array): CodePage {
  const sample = bytes.subarray(Math.max(0, bytes.findIndex((byte) => byte > 127) - 20)).subarray(0, 100_000);
  const readings = Object.entries(alphabets).map(([name, languages]) => {
    const text = iconv.decode(sample, name);
    return {name, text, faults: faultsOf(text, languages)};
  });
  const [usual] = readings as [(typeof readings)[number]];
  // English borrows from many languages at once, so another page has to fit without a fault, or far better.
  const isBetter = ({faults}: typeof usual): boolean => faults * 2 < usual.faults;
  const best = readings.filter(isBetter).sort((a, b) => a.faults - b.faults)[0] ?? usual;
  const rivals = readings.filter(
    ({text, faults}) => text !== best.text && faults <= best.faults + (best === usual ? 0 : 1),
  );
  // KOI8-R passes for Windows-1251 in capitals.
  const mayBeKoi = /[А-Я]{3}/.test(best.text) && !/[а-я]{3}/.test(best.text);
  return {name: best.name, sure: best.faults === 0 && rivals.length === 0 && !mayBeKoi};
}
