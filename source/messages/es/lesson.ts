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
  score: (won, total) => `Acertaste ${won} de ${words(total)}.`,
  winner: (team) => `¡Victoria para ${team}!`,
  tie: (teams) => `¡Empate entre ${all(teams)}!`,
  columns: {word: 'Palabra', result: 'Resultado', misses: 'Fallos'},
  won: 'ganada',
  lost: 'perdida',
  retry: 'Repetir las palabras perdidas',
  nextPlayer: 'Otra persona',
  playAgain: 'Jugar otra vez',
};
