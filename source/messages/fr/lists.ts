import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

const columnOf = (column: string | number): string =>
  typeof column === 'number' ? `la colonne ${column}` : `« ${column} »`;

const others = (amount: number): string => count(amount, {one: '# autre', other: '# autres'});

export const lists: Messages['lists'] = {
  file: {
    folder: "est un dossier. Indique l'un de ses fichiers.",
    missing: 'fichier introuvable. Vérifie son nom et son dossier.',
    denied: 'lecture impossible (accès refusé).',
    unreadable: (cause) => `lecture impossible (${cause}).`,
  },

  refuse: {
    tooLarge: (megabytes) => `dépasse ${megabytes} Mo. Découpe-le en listes plus petites.`,
    noWords: 'ne contient aucun mot. Écris un mot par ligne.',
    nothingPlayable: (line, reason) =>
      `ne contient aucun mot jouable : à la ligne ${line}, ${reason}.\nÉcris un mot par ligne, ou utilise --answer-column N.`,
    unknownEncoding: (name) =>
      `ne peut pas être lu en « ${name} », qui n'est pas un encodage. Essaie utf-8, windows-1250, windows-1251, windows-1252, windows-1254 ou macroman.`,
    columnOutOfRange: (width, column) =>
      `a ${count(width, {one: '# colonne', other: '# colonnes'})} : la colonne ${column} n'existe pas. Donne un nombre plus petit à --answer-column ou à --clue-column.`,
    tooCostly:
      'demande trop de temps ou de mémoire. Découpe-le en listes plus petites, ou enregistre-le en CSV.',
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
  },

  answerFaults: {
    empty: 'est vide',
    tooLong: 'dépasse 80 caractères',
    garbled: 'contient un caractère illisible',
    foreignScript: 'contient des lettres qui ne sont ni latines, ni grecques, ni cyrilliques',
    noLetters: "n'a aucune lettre à deviner",
  },

  skip: {
    likeComment: "commence par #, c'est donc un commentaire",
    formula: 'est une formule sans résultat ; ouvre le fichier dans un tableur et enregistre-le',
    truth: 'est une valeur logique du tableur ; tape le mot avec une apostrophe devant',
    prose: 'ressemble à un paragraphe, pas à un mot de la liste',
    detail: 'ressemble à une note sur le mot précédent',
    aside: 'se trouve dans une partie qui décrit la liste, comme son sommaire ou sa licence',
    openQuote: 'a un guillemet jamais refermé ; ferme-le ou retire-le',
    openEntry: 'se trouve dans une entrée jamais refermée',
    deactivated: 'est une entrée désactivée',
    picture: "cache une partie d'une image, pas un mot",
    noAnswer: "n'a rien dans la colonne des réponses",
  },
  marks: {
    header: 'en-tête',
    title: 'titre',
    heading: 'intertitre',
    comment: 'commentaire',
    blank: 'sans lettres',
    below: 'indice de la ligne précédente',
    leftOut: 'écartée',
  },
  reason: (text, fault, sheet) => `« ${text} » ${fault}${sheet ? ` (feuille « ${sheet} »)` : ''}`,
  repeat: (line) => `figure déjà à la ligne ${line}`,
  joined: (line) => `complète l'indice de la ligne ${line}`,
  progress: (name, rows, seconds) => `Lecture de ${name} : ${rows > 0 ? `${rows} lignes, ` : ''}${seconds} s`,
  summary: ({words, answers, clues, skipped, language}) =>
    `${[
      `${words} ${words < 2 ? 'mot' : 'mots'}${answers ? ` dans ${columnOf(answers)}` : ''}`,
      clues && `indices dans ${columnOf(clues)}`,
      language && `alphabet ${new Intl.DisplayNames('fr', {type: 'language'}).of(language)}`,
      skipped > 0 && `${skipped} ${skipped === 1 ? 'ligne ignorée' : 'lignes ignorées'}`,
    ]
      .filter(Boolean)
      .join(', ')}.`,

  doubt: {
    encoding: (name, sample) =>
      `Le texte n'est pas en Unicode. Il est lu en ${name}, ce qui donne « ${sample} ».`,
    answerColumn: (column, name) => `Les réponses sont prises dans la colonne ${column} (« ${name} »).`,
    unusedColumn: (column, name) => `La colonne ${column} (« ${name} ») n'est pas utilisée.`,
    allAnswers: "Chaque mot d'une ligne est lu comme une réponse, et aucun comme un indice.",
    header: (line, text) => `La ligne ${line}, « ${text} », est lue comme un en-tête.`,
    mayBeHeader: (line, text) => `La ligne ${line}, « ${text} », est jouée, mais c'est peut-être un en-tête.`,
    heading: (line, text) => `La ligne ${line}, « ${text} », est lue comme un intertitre.`,
    oddRow: (line, text) => `La ligne ${line}, « ${text} », est jouée, mais diffère des autres.`,
    keptWhole: (line, text) => `La ligne ${line}, « ${text} », est jouée en entier, sans indice.`,
    someCut: (line, text) => `La ligne ${line}, « ${text} », est lue comme un mot et son indice.`,
    clueBelow: (line, text) => `La ligne ${line}, « ${text} », est lue comme l'indice de la précédente.`,
    report: "C'est un relevé de résultats. Seuls ses mots sont repris, sans aucun nom.",
    leftOut: (line, reason, more) =>
      `La ligne ${line} est ignorée${more > 0 ? `, et ${others(more)}` : ''} : ${reason}.`,
  },

  layout: {
    formats: {
      text: "C'est du texte.",
      workbook: "C'est un classeur. Les numéros de ligne sont ceux de chaque feuille.",
      word: "C'est un document Word. Les numéros de ligne comptent ses paragraphes et les lignes de ses tableaux.",
      markdown: "C'est du Markdown.",
      json: "C'est du JSON. Les numéros de ligne comptent ses éléments.",
      anki: "C'est un paquet Anki. Les numéros de ligne comptent ses notes.",
      kvtml: "C'est un fichier KHangMan (kvtml). Son titre est le thème, et chaque langue est une colonne.",
    },
    encoding: (name) => `Le texte est en ${name}.`,
    hidden: 'Les feuilles, lignes et colonnes masquées sont ignorées.',
    table: (first, last, sheet) => `Lignes ${first} à ${last}${sheet && ` de la feuille « ${sheet} »`} :`,
    separator: (name) => `Séparateur : ${name}.`,
    separators: {
      '\t': 'tabulation',
      ',': 'virgule',
      ';': 'point-virgule',
      '|': 'barre verticale',
      ' ': 'espace',
      none: 'aucun',
      dash: 'tiret',
      colon: 'deux-points',
      equals: 'signe égal ou flèche',
      tabs: 'tabulations',
      script: "changement d'écriture",
      brackets: 'parenthèses',
      bold: 'fin du gras',
      pos: 'nature du mot',
      dictionary: '« mot Nature : définition »',
      gaps: 'grand blanc ou barre oblique',
      numbers: 'numéros',
      list: '« Étiquette: mot, mot »',
    },
    pairings: {
      clueBelow: 'Chaque mot a son indice à la ligne suivante.',
      labels: 'Chaque entrée occupe plusieurs lignes, dont les étiquettes nomment les colonnes.',
    },
    marked: (lines, mark) => `${lines.length > 1 ? 'Lignes' : 'Ligne'} ${lines.join(', ')} : ${mark}.`,
    column: (column, name, role) => `Colonne ${column}${name && ` (« ${name} »)`} : ${role}.`,
    roles: {
      answer: 'réponse',
      clue: 'indice',
      pos: 'nature',
      subject: 'thème',
      language: 'langue',
      unused: 'inutilisée',
    },
  },

  report: {
    layout: 'Comment la liste a été lue :',
    doubts: 'Doutes :',
    remedy:
      "Joue avec le fichier pour les corriger dans l'aperçu, ou utilise --answer-column, --clue-column, --separator, --skip-rows, --clue-below, --one-per-line ou --encoding.",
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
