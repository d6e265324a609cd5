import type {Messages} from '../messages.ts';
import {all, count} from './grammar.ts';

const columnOf = (column: number, name: string | null): string =>
  name === null ? `La colonne ${column}` : `La colonne ${column} (« ${name} »)`;

const others = (amount: number): string => count(amount, {one: '# autre', other: '# autres'});

export const lists: Messages['lists'] = {
  file: {
    tooLarge: (megabytes) => `dépasse ${megabytes} Mo. Découpe-le en listes plus petites.`,
    folder: "est un dossier. Indique l'un de ses fichiers.",
    missing: 'fichier introuvable. Vérifie son nom et son dossier.',
    denied: 'lecture impossible (accès refusé).',
    unreadable: (cause) => `lecture impossible (${cause}).`,
    noSeededWords: 'ne contient aucun mot. Mets un mot par ligne.',
  },
  unknownEncoding: (name) =>
    `L'encodage « ${name} » n'existe pas. Essaie utf-8, windows-1250, windows-1251, windows-1252, windows-1254 ou macroman.`,

  refuse: {
    noWords: 'ne contient aucun mot. Écris un mot par ligne.',
    nothingPlayable: (line, reason) =>
      `ne contient aucun mot jouable : à la ligne ${line}, ${reason}.\nÉcris un mot par ligne, ou utilise --answer-column N.`,
    columnOutOfRange: (width, column) =>
      `a ${count(width, {one: '# colonne', other: '# colonnes'})} : --answer-column ${column} va trop loin. Choisis un nombre plus petit.`,
    phrasesOrClues:
      'contient sur chaque ligne soit une phrase entière, soit un mot, une virgule et un indice.\n' +
      'Ajoute une première ligne « Phrases » ou « Mot,Indice », ou utilise --one-per-line ou --answer-column 1.',
    listOrClues: (name) =>
      `contient soit une liste, soit des indices sous « ${name} ».\n` +
      'Pour des listes, termine chaque titre par un deux-points. Pour des indices, nomme les colonnes « Mot » et « Indice », ou utilise --answer-column N.',
    columnsOrAnswers: (width) =>
      `a ${width} mots par ligne : ce sont soit des colonnes, soit autant de réponses.\n` +
      'Ajoute une première ligne avec « Mot » au-dessus des réponses, mets-en une par ligne, ou utilise --answer-column N.',
    headingOrAnswer: (name) =>
      `contient « ${name} », qui peut être un titre ou une réponse.\n` +
      'Mets chaque titre seul sur sa ligne. Pour des réponses, ajoute une première ligne « Mot: Indice », ou utilise --answer-column 1.',
    unknownSeparator: (name) =>
      `indique un séparateur inconnu, « ${name} ». Exporte-le avec des tabulations ou des virgules.`,
    oldEncoding: (sample) =>
      `utilise un ancien encodage qui déforme ses lettres (« ${sample} »). Enregistre-le en UTF-8 (dans Excel : « CSV UTF-8 »), ou utilise --encoding.`,
    binary: 'est un fichier binaire, pas du texte. Enregistre la liste en texte brut ou en CSV.',
    pdf: 'est un PDF, pas du texte. Copie ses mots dans un fichier texte.',
    rtf: 'est du texte enrichi (RTF). Enregistre-le en .docx ou en texte brut (dans TextEdit, par le menu Format).',
    oldSpreadsheet:
      'est un classeur dans un format non pris en charge. Ouvre-le et enregistre-le en CSV ou en .xlsx.',
    oldDocument:
      'est un document dans un format non pris en charge. Ouvre-le et enregistre-le en texte brut ou en .docx.',
    archive:
      'est un classeur, un document ou une archive, pas du texte. Ouvre-le et enregistre-le en CSV ou en texte brut.',
    password:
      'est protégé par un mot de passe. Ouvre-le et enregistre une copie sans mot de passe, ou en CSV.',
    webPage:
      'est une page web ou du XML, mais pas du kvtml. Copie ses mots dans un fichier texte, ou enregistre-le en CSV.',
    yaml: "est du YAML, qui n'est pas pris en charge. Enregistre-le en JSON ou en CSV, ou écris un mot par ligne dans un fichier .txt.",
    code: 'est un programme, pas une liste de mots. Copie ses mots dans un fichier texte, ou enregistre-les en JSON.',
    badJson: "n'est pas du JSON valide. Corrige-le, ou écris un mot par ligne.",
    damaged: 'est abîmé ou incomplet. Exporte-le à nouveau, ou ouvre-le et enregistre-le en CSV.',
    unpacksTooLarge: (megabytes) =>
      `dépasse ${megabytes} Mo une fois décompressé. Découpe-le en listes plus petites.`,
    tooManyCells: (millions) =>
      `a plus de ${count(millions, {one: '# million', other: '# millions'})} de lignes ou de cellules. Découpe-le en listes plus petites.`,
  },

  answerFaults: {
    empty: 'est vide',
    tooLong: 'dépasse 80 caractères',
    garbled: 'contient un caractère illisible',
    foreignScript: 'contient des lettres qui ne sont ni latines, ni grecques, ni cyrilliques',
    noLetters: "n'a aucune lettre à deviner",
  },

  skip: {
    reason: (text, fault) => `« ${text} » ${fault}`,
    inSheet: (reason, sheet) => `${reason} (feuille « ${sheet} »)`,
    repeat: (line) => `figure déjà à la ligne ${line}`,
    title: 'ressemble à un titre ; pour le jouer, place-le plus bas',
    header: 'ressemble à un en-tête ; pour le jouer, place-le plus bas',
    instruction: 'ressemble à une consigne ; pour la jouer, retire sa ponctuation finale',
    formField: 'est un champ à remplir',
    prose: 'ressemble à un paragraphe, pas à un mot de la liste',
    detail: 'ressemble à une note sur le mot précédent',
    aside: 'se trouve dans une partie qui décrit la liste, comme son sommaire ou sa licence',
    comment: "commence par #, c'est donc un commentaire ; pour le jouer, mets-le entre guillemets droits",
    noSeparator: "n'a pas le séparateur des autres lignes ; est-ce la suite d'un indice ?",
    noAnswer: (column) => `n'a pas de réponse dans la colonne ${column}`,
    tooManyColumns: 'a trop de colonnes ; mets entre guillemets droits le texte qui contient une virgule',
    openQuote: 'a un guillemet jamais refermé ; ferme-le ou retire-le',
    openEntry: 'se trouve dans une entrée jamais refermée',
    deactivated: 'est une entrée désactivée',
    picture: "cache une partie d'une image, pas un mot",
    hiddenSheet: 'est une feuille masquée',
  },

  onLines: (sentence, lines, total) => {
    const more = total > lines.length ? [others(total - lines.length)] : [];
    return `${sentence} : ${count(total, {one: 'ligne', other: 'lignes'})} ${all([...lines.map(String), ...more])}.`;
  },
  headings: 'Les titres ne sont pas joués ; à partir de deux, ils deviennent des thèmes',
  listsInColumns: 'Chaque colonne est une liste à part, et son titre en est le thème.',
  headerPlayed:
    "La première ligne est jouée ; si c'est un en-tête, écris « Mot » au-dessus des réponses et « Indice » au-dessus des indices",

  note: {
    encoding: (name) => `Le texte est en ${name}.`,
    mixedEncoding: (name) => `UTF-8 mêlé de ${name}`,
    formats: {
      workbook: "C'est un classeur. Les numéros de ligne sont ceux de chaque feuille.",
      word: "C'est un document Word. Les numéros de ligne comptent ses paragraphes et les lignes de ses tableaux.",
      markdown: "C'est du Markdown.",
      json: "C'est du JSON. Les numéros de ligne comptent ses éléments.",
      anki: "C'est un paquet Anki. Les numéros de ligne comptent ses notes.",
      kvtml: "C'est un fichier KHangMan (kvtml). Son titre est le thème, et chaque langue est une colonne.",
    },
    plain: "C'est une liste simple, avec une réponse par ligne.",
    table: (separator) => `C'est un tableau avec ${separator} entre les colonnes.`,
    separators: {
      tab: 'une tabulation',
      pipe: 'une barre verticale',
      semicolon: 'un point-virgule',
      comma: 'une virgule',
    },
    pairs: "C'est une liste avec un mot et son indice sur chaque ligne.",
    dictionary: "C'est une liste de lignes « mot Nature : définition ».",
    labelled: 'Chaque entrée occupe plusieurs lignes, dont les étiquettes nomment les colonnes.',
    html: 'Les balises HTML sont retirées.',
    title: (line, text) => `La ligne ${line}, « ${text} », est un titre.`,
    header: (line, text) => `La ligne ${line}, « ${text} », est l'en-tête.`,
    roles: {answer: 'les réponses', pos: 'la nature des mots', clue: 'les indices', subject: 'les thèmes'},
    column: (column, name, role) => `${columnOf(column, name)} contient ${role}.`,
    ignored: (column, name) => `${columnOf(column, name)} est ignorée.`,
    ignoredKey: (name) => `La clé « ${name} » est ignorée.`,
    headerAgain: "L'en-tête est répété",
    comments: 'Les commentaires sont ignorés',
    rules: 'Les traits de séparation sont ignorés',
    runsOn: 'Une cellule entre guillemets continue sur les lignes suivantes',
    punctuation: "La ponctuation fait partie de la réponse et n'annonce pas un indice",
    cutShort: {
      pos: (length) => `La nature d'un mot est coupée après ${length} caractères`,
      clue: (length) => `Les indices sont coupés après ${length} caractères`,
      subject: (length) => `Les thèmes sont coupés après ${length} caractères`,
    },
  },

  guess: {
    encoding: (name, sample) =>
      `L'encodage supposé est ${name}, ce qui donne « ${sample} ». Si c'est faux, utilise --encoding ou enregistre en UTF-8.`,
    answerColumn: (column) =>
      `Les réponses sont prises dans la colonne ${column}. Si c'est faux, utilise --answer-column.`,
    severalOnALine: "Chaque mot d'une ligne est lu comme une réponse, et aucun comme un indice.",
    cardsOnOneLine:
      'Son unique ligne est lue comme des cartes séparées par des points-virgules ; chacune compte ici pour une ligne.',
    allDeactivated:
      'Toutes les entrées sont désactivées, sans doute par erreur : elles sont donc toutes jouées.',
    header: 'La première ligne est lue comme un en-tête',
    title: 'Un titre est ignoré',
    oddLine:
      "Une ligne différente des autres est jouée ; si c'est un titre ou une note, supprime-la ou termine-la par un deux-points",
    pairsPlayed:
      'Les lignes vont par deux et sont toutes jouées. Si la seconde est un indice, mets-la après la première avec un tiret.',
    languages: "Chaque langue est lue comme un thème à part, et aucune comme les indices d'une autre.",
    secondColumn: "La deuxième colonne d'un tableau est lue comme des indices, pas comme d'autres mots",
    label: "Une étiquette suivie d'un deux-points est lue comme un titre",
    clueBelow: "Une ligne est lue comme l'indice du mot précédent",
    clueRunsOn: "Une ligne sans tabulation est lue comme la suite de l'indice précédent",
    noSeparator: "Une ligne sans séparateur est jouée, mais c'est peut-être la suite d'un indice",
    oddClue: 'La ligne est lue comme un mot et son indice',
    oddPos:
      "Le dernier mot avant le deux-points est lu comme une nature de mot, bien qu'elle soit inhabituelle",
  },

  report: {
    summary: (name, words, clues, skipped) =>
      `${name} : ${count(words, {one: '# mot', other: '# mots'})} à jouer, ${clues} avec indice, ${count(skipped, {one: '# ligne ignorée', other: '# lignes ignorées'})}.`,
    notes: 'Comment la liste a été lue :',
    guesses: 'Suppositions (--one-per-line ou --answer-column N les annulent) :',
    subjects: (amount) => count(amount, {one: '# thème :', other: '# thèmes :'}),
    more: (amount) => `et ${others(amount)}`,
    allWords: 'Les mots :',
    someWords: 'Les quatre premiers mots et le dernier :',
    details: {
      pos: (text) => `nature : ${text}`,
      clue: (text) => `indice : ${text}`,
      subject: (text) => `thème : ${text}`,
    },
    skipped: 'Lignes ignorées :',
    nothingSkipped: "Rien n'a été ignoré.",
    skippedLine: (line, reason) => `ligne ${line} : ${reason}`,
    moreSkipped: (amount, listed) => `et ${others(amount)} ; --json en donne ${listed} en tout`,
  },
};
