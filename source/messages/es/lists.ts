import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

const columnOf = (column: string | number): string =>
  typeof column === 'number' ? `la columna ${column}` : `«${column}»`;

export const lists: Messages['lists'] = {
  file: {
    folder: 'es una carpeta. Indica uno de sus archivos.',
    missing: 'no existe. Revisa el nombre y la carpeta.',
    denied: 'no se puede leer (permiso denegado).',
    unreadable: (cause) => `no se puede leer (${cause}).`,
  },

  refuse: {
    tooLarge: (megabytes) => `ocupa más de ${megabytes} MB. Divídelo en listas más pequeñas.`,
    noWords: 'no contiene palabras. Escribe una en cada línea.',
    nothingPlayable: (line, reason) =>
      `no contiene palabras con las que jugar: en la línea ${line}, ${reason}.\nEscribe una palabra en cada línea o usa --answer-column N.`,
    unknownEncoding: (name) =>
      `no se puede leer como «${name}», que no es una codificación. Prueba con utf-8, windows-1250, windows-1251, windows-1252, windows-1254 o macroman.`,
    columnOutOfRange: (width, column) =>
      `tiene ${count(width, {one: '# columna', other: '# columnas'})}, así que la ${column} queda fuera. Da un número menor a --answer-column o --clue-column.`,
    tooCostly: 'necesita demasiado tiempo o memoria. Divídelo en listas más pequeñas o guárdalo como CSV.',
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
  },

  answerFaults: {
    empty: 'está en blanco',
    tooLong: 'tiene más de 80 caracteres',
    garbled: 'tiene un carácter que no se pudo leer',
    foreignScript: 'usa letras que no son latinas, griegas ni cirílicas',
    noLetters: 'no tiene letras que adivinar',
  },

  skip: {
    likeComment: 'empieza por #, así que es un comentario',
    formula: 'es una fórmula sin resultado; abre el archivo en una hoja de cálculo y guárdalo',
    truth: 'es un valor lógico de la hoja de cálculo; escribe la palabra con un apóstrofo delante',
    prose: 'parece un párrafo, no una palabra de la lista',
    detail: 'parece una nota sobre la palabra anterior',
    aside: 'está en una parte que habla de la lista, como el índice o la licencia',
    openQuote: 'tiene unas comillas sin cerrar; ciérralas o quítalas',
    openEntry: 'está en una entrada sin cerrar',
    deactivated: 'es una entrada desactivada',
    picture: 'oculta parte de una imagen, no una palabra',
    noAnswer: 'no tiene nada en la columna de respuestas',
  },
  marks: {
    header: 'encabezado',
    title: 'título',
    heading: 'apartado',
    comment: 'comentario',
    blank: 'sin letras',
    below: 'pista de la línea anterior',
    leftOut: 'excluida',
  },
  reason: (text, fault, sheet) => `«${text}» ${fault}${sheet ? ` (hoja «${sheet}»)` : ''}`,
  repeat: (line) => `ya está en la línea ${line}`,
  joined: (line) => `se suma a la pista de la línea ${line}`,
  progress: (name, rows, seconds) => `Leyendo ${name}: ${rows > 0 ? `${rows} filas, ` : ''}${seconds} s`,
  summary: ({words, answers, clues, skipped, language}) =>
    `${[
      `${words} ${words === 1 ? 'palabra' : 'palabras'}${answers ? ` de ${columnOf(answers)}` : ''}`,
      clues && `pistas de ${columnOf(clues)}`,
      language && `letras del ${new Intl.DisplayNames('es', {type: 'language'}).of(language)}`,
      skipped > 0 && `${skipped} ${skipped === 1 ? 'omitida' : 'omitidas'}`,
    ]
      .filter(Boolean)
      .join(', ')}.`,

  doubt: {
    encoding: (name, sample) => `El texto no es Unicode. Se lee como ${name}, que da «${sample}».`,
    answerColumn: (column, name) => `Las respuestas se toman de la columna ${column} («${name}»).`,
    unusedColumn: (column, name) => `La columna ${column} («${name}») no se usa.`,
    allAnswers: 'Cada palabra de una línea se toma como respuesta, y ninguna como pista.',
    header: (line, text) => `La línea ${line}, «${text}», se toma como encabezado.`,
    mayBeHeader: (line, text) => `La línea ${line}, «${text}», se juega, pero quizá sea un encabezado.`,
    heading: (line, text) => `La línea ${line}, «${text}», se toma como nombre de un apartado.`,
    oddRow: (line, text) => `La línea ${line}, «${text}», se juega, pero es distinta de las demás.`,
    keptWhole: (line, text) => `La línea ${line}, «${text}», se juega entera, sin pista.`,
    someCut: (line, text) => `La línea ${line}, «${text}», se toma como una palabra y su pista.`,
    clueBelow: (line, text) => `La línea ${line}, «${text}», se toma como pista de la anterior.`,
    report: 'Es un informe de resultados. Solo se toman sus palabras, sin ningún nombre.',
    leftOut: (line, reason, more) =>
      `Se omite la línea ${line}${more > 0 ? `, y ${more} más` : ''}: ${reason}.`,
  },

  layout: {
    formats: {
      text: 'Es texto.',
      workbook: 'Es un libro de hojas de cálculo. Los números de línea cuentan las filas de cada hoja.',
      word: 'Es un documento de Word. Los números de línea cuentan sus párrafos y las filas de sus tablas.',
      markdown: 'Es Markdown.',
      json: 'Es JSON. Los números de línea cuentan sus elementos.',
      anki: 'Es un mazo de Anki. Los números de línea cuentan sus notas.',
      kvtml: 'Es un archivo de KHangMan (kvtml). Su título es el tema, y cada idioma es una columna.',
    },
    encoding: (name) => `El texto está en ${name}.`,
    hidden: 'Se omiten las hojas, filas y columnas ocultas.',
    table: (first, last, sheet) => `Líneas ${first} a ${last}${sheet && ` de la hoja «${sheet}»`}:`,
    separator: (name) => `Separador: ${name}.`,
    separators: {
      '\t': 'tabulación',
      ',': 'coma',
      ';': 'punto y coma',
      '|': 'barra vertical',
      ' ': 'espacio',
      none: 'ninguno',
      dash: 'guion',
      colon: 'dos puntos',
      equals: 'signo igual o flecha',
      tabs: 'tabulaciones',
      script: 'cambio de escritura',
      brackets: 'paréntesis',
      bold: 'fin de la negrita',
      pos: 'categoría gramatical',
      dictionary: '«palabra Categoría : definición»',
      gaps: 'hueco ancho o barra',
      numbers: 'números',
      list: '«Etiqueta: palabra, palabra»',
    },
    pairings: {
      clueBelow: 'Cada palabra tiene su pista en la línea siguiente.',
      labels: 'Cada entrada ocupa varias líneas, cuyas etiquetas dan nombre a las columnas.',
    },
    marked: (lines, mark) => `${lines.length > 1 ? 'Líneas' : 'Línea'} ${lines.join(', ')}: ${mark}.`,
    column: (column, name, role) => `Columna ${column}${name && ` («${name}»)`}: ${role}.`,
    roles: {
      answer: 'respuesta',
      clue: 'pista',
      pos: 'categoría',
      subject: 'tema',
      language: 'idioma',
      unused: 'no se usa',
    },
  },

  report: {
    layout: 'Cómo se leyó:',
    doubts: 'Dudas:',
    remedy:
      'Juega con el archivo para corregirlas en la vista previa, o usa --answer-column, --clue-column, --separator, --skip-rows, --clue-below, --one-per-line o --encoding.',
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
