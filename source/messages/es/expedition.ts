import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';
import {lives} from './round.ts';

const points = (amount: number): string => count(amount, {one: '# punto', other: '# puntos'});

export const expedition: Messages['expedition'] = {
  title: 'Expedición',
  about: 'Ocho palabras y un solo barco, hasta la guarida del kraken',
  kept: (leg, legs) => `Expedición, etapa ${leg}/${legs}`,
  portTitle: (leg, legs) => `Puerto - etapa ${leg} de ${legs}`,
  legTitle: (leg, legs, subject) => `Etapa ${leg}/${legs} - ${subject}`,
  spokenLegTitle: (leg, legs, subject) => `Etapa ${leg} de ${legs}, ${subject}`,
  figures: {score: 'Puntos', misses: 'Fallos', par: 'Par'},

  seas: {tropics: 'trópico', fog: 'niebla', ice: 'hielo', volcano: 'volcán'},
  seaRules: {
    tropics: 'Trópico: 3 aciertos seguidos dan 1 vida.',
    fog: 'Niebla: no ves cuántas letras hay.',
    ice: 'Hielo: fallar una vocal cuesta 2 vidas.',
    volcano: 'Volcán: 2 fallos seguidos, 3 vidas menos.',
  },
  nearlyMended: 'Trópico: otro acierto te da una vida.',
  nearlyBurned: 'Volcán: ¡fallar ahora cuesta 2 vidas!',
  lairCaptions: [
    'El kraken llena la cueva.',
    'El kraken retrocede.',
    'El kraken se tambalea.',
    'Está acorralado. ¡Di su palabra!',
  ],

  welcome: 'Ocho palabras, un barco. Elige ruta.',
  rules: (usual, onPar) =>
    `Cada puerto repone solo ${lives(usual)}, o ${onPar} si tus fallos no pasan del par.`,
  madePar: (repaired) => `¡Lograste el par! Recuperas ${lives(repaired)}.`,
  overPar: (repaired, onPar) => `Sobre el par: recuperas ${lives(repaired)}, no ${onPar}.`,
  madeParWhole: '¡Lograste el par! Casco intacto.',
  whole: 'El casco está intacto.',
  hold: (tools, room) => `Bodega (${tools.length} de ${room}): ${tools.join(', ')}`,
  emptyHold: 'La bodega está vacía.',
  danger: (marks) => `peligro ${marks}`,
  worth: (most) => `hasta ${points(most)}`,
  prize: (tool) => `premio: ${tool}`,
  several: (tool, amount) => `${tool} x${amount}`,
  abandon: 'Abandonar',
  giveUp: 'Hundir el barco',
  giveUpWarning: 'Aquí /giveup hunde el barco y pone fin a toda la expedición.',
  abandonNote: 'Terminar aquí la expedición.',
  abandonQuestion: '¿Terminar la expedición? Conservas tus puntos.',
  sailOn: 'Seguir navegando',

  fullHold: (price) => `No cabe todo en la bodega. Cada venta te da ${points(price)}.`,
  sell: (tool) => `Vender: ${tool}`,
  use: (tool) => `Usar: ${tool}`,

  lair: 'La guarida',
  lairAhead: 'En su guarida, el kraken no da pistas y cambia de palabra para esquivarte.',
  lairAdvice: 'Cada intento le deja menos palabras donde esconderse. ¡Acorrálalo!',
  swapped: 'Allí está muy oscuro para el catalejo: a cambio, te llevas un farol.',
  caves: {wide: 'Cueva ancha', narrow: 'Cueva estrecha'},
  letters: (amount) => count(amount, {one: '# letra', other: '# letras'}),

  earned: (amount) => `Ganas ${points(amount)}.`,
  earnedPrize: (amount, prize) => `Ganas ${points(amount)} y un premio: ${prize}.`,
  toPort: 'Al puerto',
  toEnding: 'Tu viaje',
  playedElsewhere: 'El viaje siguió en otra ventana.',
  endedElsewhere: 'Esa expedición terminó en otra ventana.',

  won: '¡Venciste al kraken en su guarida!',
  sunk: (leg, legs) => `Naufragio en la etapa ${leg} de ${legs}.`,
  abandoned: (leg, legs) => `Regreso antes de la etapa ${leg} de ${legs}.`,
  hullBonus: (left, amount) => `${points(amount)} por llegar con ${lives(left)}.`,
  newBest: '¡Tu nuevo récord!',
  bestScores: (scores) => `Mejores marcas: ${scores.join(', ')}`,
  words: (answers) => `Tus palabras: ${answers.join(', ')}`,
  again: 'Otra expedición',
  log: 'Diario',
  back: 'Volver',
  logColumns: {word: 'Palabra', misses: 'Fallos', par: 'Par', points: 'Puntos'},
  share: {
    title: (score) => `Expedición de Word Kraken: ${points(score)}`,
    misses: (legs) => `Fallos: ${legs}`,
    invitation: (command) => `El mismo mapa: ${command}`,
  },
};
