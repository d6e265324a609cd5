import type {Messages} from '../messages.ts';
import {any} from './grammar.ts';

export const usage: Messages['usage'] = {
  seeHelp: 'Consulta word-kraken --help.',
  chooseFrom: (choices) => `Elige entre: ${choices.join(', ')}.`,
  chooseFromFirst: (choices) => `Elige entre: ${choices.join(', ')}, etc.`,
  noCommand: (word) => `No existe el comando «${word}».`,
  chooseCommand: (commands) => `Elige entre: ${commands.join(', ')}; o ninguno, para jugar.`,
  noFlag: (flag, command) => `No existe la opción ${flag}${command ? ` para ${command}` : ''}.`,
  needsCommand: (flag, commands) => `${flag} solo funciona con el comando ${any(commands)}.`,
  noSubject: (name) => `No existe el tema «${name}».`,
  takesOneFile: (command) => `${command} necesita un archivo, y solo uno.`,
  tryCheck: 'Prueba: word-kraken check ARCHIVO',
  noSly: (subject) => `«${subject}» siempre muestra la pista, así que no admite el nivel Astuto (sly).`,
  extraWord: (command, word) => `${command} no admite «${word}».`,
  itsFlags: (flags) => `Sus opciones son: ${flags.join(', ')}.`,
  badValue: (flag, value) => `${flag} no puede ser «${value}».`,
  noValue: (flag) => `${flag} necesita un valor.`,
  noList: (flag) => `${flag} necesita una lista.`,
  addList: 'Añade --words ARCHIVO.',
  giveFile: 'Indica el nombre de un archivo.',
  giveSubject: 'Indica el nombre de un tema, o «dictionary».',
  giveOneOf: (choices) => `Indica uno de estos valores: ${choices.join(', ')}.`,
  giveCount: 'Indica un número entero a partir de 1.',
  giveLives: (most) => `Indica un número entero del 1 al ${most}.`,
  giveSeed: 'Indica un número entero de hasta 15 cifras.',
  giveEncoding: 'Indica el nombre de una codificación, como windows-1250.',
  giveLetters: 'Indica el código de un idioma de alfabeto latino, griego o cirílico, como es, fi o uk.',
  giveTeams: 'Indica de dos a cuatro nombres distintos, como Búhos,Linces.',
  giveName: (most) => `Indica un nombre de hasta ${most} caracteres.`,
  givePage: 'Indica un nombre que termine en .html.',
  giveNumber: 'Indica un número entero a partir de 0.',
  giveSeparator: 'Indica el texto que separa las columnas, como ";" o " - ".',
  needsFlag: (flag, other) => `${flag} necesita ${other}.`,
  notBoth: (first, second) => `${first} y ${second} no se pueden combinar.`,
  giveDate: 'Indica una fecha real, con el formato AAAA-MM-DD.',
};

export const help: Messages['help'] = `El ahorcado sin horca: navega hasta el faro antes de que salga el kraken.

Uso
  word-kraken [ARCHIVO]           a pantalla completa; ARCHIVO es tu lista
    --subject NOMBRE              un tema, o «dictionary» para todos
    --words ARCHIVO               lo mismo que ARCHIVO
    --difficulty easy|normal|hard|classic|sly
    --lives 1-9                   cambia las vidas del nivel
    --hints late|always|never     la pista: al final (lo normal), siempre, nunca
    --seed N                      las mismas palabras, en el mismo orden
  word-kraken daily [--date AAAA-MM-DD]              la palabra del día
  word-kraken expedition [--seed N] [--rank N]       ocho etapas, un solo barco
  word-kraken practice [ARCHIVO | --subject NOMBRE]  las palabras que tocan
    [--reverse]
  word-kraken lesson ARCHIVO | --subject NOMBRE      cada palabra, una vez
    [--teams A,B] [--rounds N] [--in-order] [--seed N]
  word-kraken challenge [CÓDIGO]                     crear un reto o jugarlo
  word-kraken stats [--json]                         tus totales y tus rachas
  word-kraken report [--csv | --json]                quién falló qué
    [--list NOMBRE] [--since AAAA-MM-DD]
  word-kraken collect [ARCHIVO...]                   recoger códigos de entrega
  word-kraken players                                ver, renombrar o borrar
    [--rename VIEJO --to NUEVO] [--erase NOMBRE --yes]
  word-kraken page [ARCHIVO | --subject NOMBRE] --out NOMBRE.html
                                  el juego o una lección, como página web
  word-kraken check ARCHIVO [--json]                 cómo se lee una lista
  word-kraken seeded [--words ARCHIVO] [--demo]      texto en inglés: 8 vidas
  word-kraken dictionary [--words ARCHIVO] [--seed N]  en inglés, con ayudas
  word-kraken --help | --version

Con una lista
    --answer-column N             la columna de las respuestas, desde 1
    --clue-column N               la de las pistas; 0 si no hay
    --separator TEXTO             lo que separa las columnas
    --skip-rows N                 cuántas filas saltar al principio
    --clue-below                  cada pista va debajo de su respuesta
    --one-per-line                cada línea es una respuesta; no se deduce nada
    --encoding NOMBRE             por ejemplo, windows-1250
    --letters CÓDIGO              el idioma y el alfabeto: es, fi, uk

En lugar de una lista
    --learn CÓDIGO [--from CÓDIGO] palabras cotidianas de otro idioma: pl, uk

Con cualquier comando
    --language en|es|fr|de        el idioma de los textos y las palabras
    --player NOMBRE               de quién es el historial
    --plain                       líneas de texto, sin dibujos ni animación
    --no-animation  --no-mouse  --no-color

Código de salida: 0 correcto; 1 no se pudo usar un archivo; 2 uso incorrecto.
`;
