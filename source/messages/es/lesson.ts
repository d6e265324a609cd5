import type {Messages} from '../messages.ts';
import {all, count} from './grammar.ts';

const words = (amount: number): string => count(amount, {one: '# palabra', other: '# palabras'});

export const lesson: Messages['lesson'] = {
  name: 'Lección',
  place: (word, total) => `Palabra ${word}/${total}`,
  noSly: 'Una lección usa cada palabra de su lista, así que no admite el nivel Astuto (sly).',

  howMany: '¿Cuántas palabras?',
  someWords: words,
  allWords: (total) => `Todas (${total})`,

  teamsRow: 'Equipos...',
  teamsTitle: '¿Qué equipos?',
  teamNames: ['Búhos', 'Linces', 'Osos', 'Pumas'],
  otherNames: 'Otros nombres...',
  askTeams: 'Escribe de dos a cuatro nombres de equipo, separados por comas.',
  teamsLabel: 'Equipos:',
  badTeams: 'Escribe de 2 a 4 nombres distintos.',
  teamRules: (bonus) =>
    `Un punto por letra y ${bonus} más por completar la palabra. Quien falla cede el turno.`,
  bonus: (team, points) =>
    `${count(points, {one: '# punto extra', other: '# puntos extra'})} para ${team} por completar la palabra.`,

  unfinished: 'Esta lección está a medias.',
  startAgain: 'Empezar de nuevo',
  wordsGone: 'Esta lección no puede seguir: sus palabras ya no están guardadas.',

  summary: 'Resumen',
  score: (won, total, hinted) =>
    `Acertaste ${won} de ${words(total)}${hinted > 0 ? `, y ${hinted} más con ayudas` : ''}.`,
  atFirstTry: (won) => `Solo cuenta el primer intento con cada palabra. A la primera: ${won}.`,
  winner: (team) => `¡Victoria para ${team}!`,
  tie: (teams) => `¡Empate entre ${all(teams)}!`,
  columns: {word: 'Palabra', result: 'Resultado', misses: 'Fallos', hints: 'Ayudas'},
  grades: {won: 'acertada', hinted: 'con ayudas', lost: 'fallada'},
  retry: 'Repetir las palabras falladas',
  retryMissed: 'Repetir falladas y con ayudas',
  handIn: (name, list) => `Código de entrega de ${name}, ${list}:`,
  askPupil: 'Escribe tu nombre, tal como figura en clase.',
  played: (name, played, total) => `${name} ha jugado ${played} de ${words(total)}.`,
  namesake: (name) => `¿También te llamas ${name}? Elige Otra persona y añade tu apellido.`,
  nextPlayer: 'Otra persona',
  playAgain: 'Jugar otra vez',
};
