import type {Messages} from '../messages.ts';
import {all, count} from './grammar.ts';

const columnOf = (column: number, name: string | null): string =>
  name === null ? `La columna ${column}` : `La columna ${column} («${name}»)`;

export const lists: Messages['lists'] = {
  file: {
    tooLarge: (megabytes) => `ocupa más de ${megabytes} MB. Divídelo en listas más pequeñas.`,
    folder: 'es una carpeta. Indica uno de sus archivos.',
    missing: 'no existe. Revisa el nombre y la carpeta.',
    denied: 'no se puede leer (permiso denegado).',
    unreadable: (cause) => `no se puede leer (${cause}).`,
    noSeededWords: 'no contiene palabras. Pon una en cada línea.',
  },
  unknownEncoding: (name) =>
    `No existe la codificación «${name}». Prueba con utf-8, windows-1250, windows-1251, windows-1252, windows-1254 o macroman.`,

  refuse: {
    noWords: 'no contiene palabras. Escribe una en cada línea.',
    nothingPlayable: (line, reason) =>
      `no contiene palabras con las que jugar: en la línea ${line}, ${reason}.\nEscribe una palabra en cada línea o usa --answer-column N.`,
    columnOutOfRange: (width, column) =>
      `tiene ${count(width, {one: '# columna', other: '# columnas'})}, así que --answer-column ${column} queda fuera. Elige un número menor.`,
    phrasesOrClues:
      'puede tener en cada línea una frase entera, o una palabra, una coma y una pista.\n' +
      'Añade una primera línea que diga «Phrases» (frases) o «Palabra,Pista», o usa --one-per-line o --answer-column 1.',
    listOrClues: (name) =>
      `puede tener una lista o pistas debajo de «${name}».\n` +
      'Si son listas, termina cada título con dos puntos. Si son pistas, titula las columnas «Palabra» y «Pista», o usa --answer-column N.',
    columnsOrAnswers: (width) =>
      `tiene ${width} palabras por línea, que pueden ser columnas o ser todas respuestas.\n` +
      'Añade una primera fila con «Palabra» sobre las respuestas, pon una en cada línea o usa --answer-column N.',
    headingOrAnswer: (name) =>
      `contiene «${name}», que puede ser un título o una respuesta.\n` +
      'Pon cada título en su propia línea. Si son respuestas, añade una primera línea «Palabra: Pista» o usa --answer-column 1.',
    unknownSeparator: (name) =>
      `indica un separador desconocido, «${name}». Expórtalo con tabulaciones o comas.`,
    oldEncoding: (sample) =>
      `usa una codificación antigua que altera sus letras («${sample}»). Guárdalo como UTF-8 (en Excel: «CSV UTF-8») o usa --encoding.`,
    binary: 'es un archivo binario, no de texto. Guarda la lista como texto sin formato o CSV.',
    pdf: 'es un PDF, no un archivo de texto. Copia sus palabras en uno.',
    rtf: 'es texto enriquecido (RTF). Guárdalo como .docx o texto sin formato (en TextEdit, desde el menú Formato).',
    oldSpreadsheet: 'es una hoja de cálculo en un formato no admitido. Ábrela y guárdala como CSV o .xlsx.',
    oldDocument:
      'es un documento en un formato no admitido. Ábrelo y guárdalo como texto sin formato o .docx.',
    archive:
      'no es texto, sino una hoja de cálculo, un documento o un archivo comprimido. Ábrelo y guárdalo como CSV o texto sin formato.',
    password: 'está protegido con contraseña. Ábrelo y guarda una copia sin ella, o guárdalo como CSV.',
    webPage:
      'es una página web o XML, pero no kvtml. Copia sus palabras en un archivo de texto o guárdalo como CSV.',
    yaml: 'es YAML, que no se admite. Guárdalo como JSON o CSV, o escribe una palabra por línea en un archivo .txt.',
    code: 'es código de un programa, no una lista. Copia sus palabras en un archivo de texto o guárdalas como JSON.',
    badJson: 'no es JSON válido. Corrígelo o escribe una palabra en cada línea.',
    damaged: 'está dañado o incompleto. Expórtalo de nuevo, o ábrelo y guárdalo como CSV.',
    unpacksTooLarge: (megabytes) =>
      `ocupa más de ${megabytes} MB al descomprimirlo. Divídelo en listas más pequeñas.`,
    tooManyCells: (millions) =>
      `tiene más de ${count(millions, {one: '# millón', other: '# millones'})} de líneas o celdas. Divídelo en listas más pequeñas.`,
  },

  answerFaults: {
    empty: 'está en blanco',
    tooLong: 'tiene más de 80 caracteres',
    garbled: 'tiene un carácter que no se pudo leer',
    foreignScript: 'usa letras que no son latinas, griegas ni cirílicas',
    noLetters: 'no tiene letras que adivinar',
  },

  skip: {
    reason: (text, fault) => `«${text}» ${fault}`,
    inSheet: (reason, sheet) => `${reason} (hoja «${sheet}»)`,
    repeat: (line) => `ya está en la línea ${line}`,
    title: 'parece un título; para que se juegue, ponlo más abajo',
    header: 'parece un encabezado; para que se juegue, ponlo más abajo',
    instruction: 'parece una instrucción; para que se juegue, quita el signo final',
    formField: 'es un espacio para rellenar',
    prose: 'parece un párrafo, no una palabra de la lista',
    detail: 'parece una nota sobre la palabra anterior',
    aside: 'está en una parte que habla de la lista, como el índice o la licencia',
    comment: 'empieza por #, así que es un comentario; para que se juegue, ponlo entre comillas',
    noSeparator: 'no lleva el separador de las demás líneas; ¿es parte de una pista?',
    noAnswer: (column) => `no tiene respuesta en la columna ${column}`,
    tooManyColumns: 'tiene demasiadas columnas; pon entre comillas el texto que lleve comas',
    openQuote: 'tiene unas comillas sin cerrar; ciérralas o quítalas',
    openEntry: 'está en una entrada sin cerrar',
    deactivated: 'es una entrada desactivada',
    picture: 'oculta parte de una imagen, no una palabra',
    hiddenSheet: 'es una hoja oculta',
  },

  onLines: (sentence, lines, total) => {
    const more = total > lines.length ? [`${total - lines.length} más`] : [];
    return `${sentence}: ${count(total, {one: 'línea', other: 'líneas'})} ${all([...lines.map(String), ...more])}.`;
  },
  headings: 'Los títulos no se juegan y, si hay dos o más, pasan a ser temas',
  listsInColumns: 'Cada columna es una lista aparte, y su título es el tema.',
  headerPlayed:
    'Se juega la primera fila; si es un encabezado, escribe «Palabra» sobre las respuestas y «Pista» sobre las pistas',

  note: {
    encoding: (name) => `El texto está en ${name}.`,
    mixedEncoding: (name) => `UTF-8 mezclado con ${name}`,
    formats: {
      workbook: 'Es un libro de hojas de cálculo. Los números de línea cuentan las filas de cada hoja.',
      word: 'Es un documento de Word. Los números de línea cuentan sus párrafos y las filas de sus tablas.',
      markdown: 'Es Markdown.',
      json: 'Es JSON. Los números de línea cuentan sus elementos.',
      anki: 'Es un mazo de Anki. Los números de línea cuentan sus notas.',
      kvtml: 'Es un archivo de KHangMan (kvtml). Su título es el tema, y cada idioma es una columna.',
    },
    plain: 'Es una lista sencilla, con una respuesta por línea.',
    table: (separator) => `Es una tabla con ${separator} entre las columnas.`,
    separators: {
      tab: 'una tabulación',
      pipe: 'una barra vertical',
      semicolon: 'un punto y coma',
      comma: 'una coma',
    },
    pairs: 'Es una lista con una palabra y su pista en cada línea.',
    dictionary: 'Es una lista de líneas del tipo «palabra Categoría : definición».',
    labelled: 'Cada entrada ocupa varias líneas, cuyas etiquetas dan nombre a las columnas.',
    html: 'Se quitan las etiquetas HTML.',
    title: (line, text) => `La línea ${line}, «${text}», es un título.`,
    header: (line, text) => `La línea ${line}, «${text}», es el encabezado.`,
    roles: {
      answer: 'las respuestas',
      pos: 'las categorías gramaticales',
      clue: 'las pistas',
      subject: 'los temas',
    },
    column: (column, name, role) => `${columnOf(column, name)} contiene ${role}.`,
    ignored: (column, name) => `${columnOf(column, name)} no se usa.`,
    ignoredKey: (name) => `La clave «${name}» no se usa.`,
    headerAgain: 'El encabezado se repite',
    comments: 'Se omiten los comentarios',
    rules: 'Se omiten las rayas de separación',
    runsOn: 'Una celda entre comillas continúa en las líneas siguientes',
    punctuation: 'La puntuación forma parte de la respuesta y no da paso a una pista',
    cutShort: {
      pos: (length) => `Se recortan las categorías gramaticales de más de ${length} caracteres`,
      clue: (length) => `Se recortan las pistas de más de ${length} caracteres`,
      subject: (length) => `Se recortan los temas de más de ${length} caracteres`,
    },
  },

  guess: {
    encoding: (name, sample) =>
      `Se supone que la codificación es ${name}, que da «${sample}». Si no es así, usa --encoding o guárdalo como UTF-8.`,
    answerColumn: (column) =>
      `Las respuestas se toman de la columna ${column}. Si no están ahí, usa --answer-column.`,
    severalOnALine: 'Cada palabra de una línea se toma como respuesta, y ninguna como pista.',
    cardsOnOneLine:
      'Su única línea se lee como tarjetas separadas por punto y coma; aquí cada una cuenta como una línea.',
    allDeactivated: 'Todas las entradas están desactivadas; parece un error, así que se juegan todas.',
    header: 'La primera fila se toma como encabezado',
    title: 'Se omite un título',
    oddLine:
      'Se juega una línea distinta de las demás; si es un título o una nota, bórrala o termínala con dos puntos',
    pairsPlayed:
      'Las líneas van de dos en dos y se juegan todas. Si la segunda es una pista, ponla tras la primera con un guion.',
    languages: 'Cada idioma se toma como un tema aparte, y ninguno como las pistas de otro.',
    secondColumn: 'La segunda columna de una tabla se toma como pistas, no como más palabras',
    label: 'Una etiqueta seguida de dos puntos se toma como título',
    clueBelow: 'Una línea se toma como pista de la palabra anterior',
    clueRunsOn: 'Una línea sin tabulación se toma como continuación de la pista anterior',
    noSeparator: 'Se juega una línea sin separador, aunque quizá sea parte de una pista',
    oddClue: 'La línea se lee como una palabra y su pista',
    oddPos:
      'La última palabra antes de los dos puntos se toma como categoría gramatical, aunque no es de las habituales',
  },

  report: {
    summary: (name, words, clues, skipped) =>
      `${name}: ${count(words, {one: '# palabra', other: '# palabras'})} para jugar, ${clues} con pista, ${count(skipped, {one: '# omitida', other: '# omitidas'})}.`,
    notes: 'Cómo se leyó:',
    guesses: 'Suposiciones (--one-per-line o --answer-column N las anulan):',
    subjects: (amount) => count(amount, {one: '# tema:', other: '# temas:'}),
    more: (amount) => `y ${amount} más`,
    allWords: 'Las palabras:',
    someWords: 'Las cuatro primeras palabras y la última:',
    details: {
      pos: (text) => `categoría: ${text}`,
      clue: (text) => `pista: ${text}`,
      subject: (text) => `tema: ${text}`,
    },
    skipped: 'Líneas omitidas:',
    nothingSkipped: 'No se omitió nada.',
    skippedLine: (line, reason) => `línea ${line}: ${reason}`,
    moreSkipped: (amount, listed) => `y ${amount} más; --json muestra ${listed} en total`,
  },
};
