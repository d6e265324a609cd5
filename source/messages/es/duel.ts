import type {Messages} from '../messages.ts';

export const duel: Messages['duel'] = {
  name: 'Duelo',
  // "Grumete" suits a girl and a boy alike, as "jugador" does not.
  player: (number) => `Grumete ${number}`,

  rules: 'Por turnos, alguien esconde una palabra. Si la adivinas, ganas un punto; si no, lo gana tu rival.',
  start: 'Jugar',
  newMatch: 'Otro duelo',
  names: 'Nombres',
  wordsEach: (amount) => `Rondas: ${amount}`,
  askName: (number) => `Grumete ${number}, ¿cómo te llamas? Enter para omitirlo.`,
  nameLabel: 'Nombre:',
  sameName: 'Los nombres deben ser distintos.',

  word: (number, total) => `Palabra ${number} de ${total}`,
  guesses: (guesser) => `Adivina ${guesser}`,
  score: (first, firstPoints, second, secondPoints) =>
    `${first}: ${firstPoints}   ${second}: ${secondPoints}`,
  kept: (first, firstPoints, second, secondPoints) => `${first}: ${firstPoints}, ${second}: ${secondPoints}`,

  askSecret: (setter, guesser) => `${setter}, escribe una palabra o frase secreta. ${guesser}, ¡no mires!`,
  askClue: (guesser) => `Ahora una pista, si quieres. Luego le toca a ${guesser}.`,
  secretLabel: 'Secreto:',
  clueLabel: 'Pista:',
  badSecret: (fault) => `Ese secreto ${fault}.`,

  checkSpelling: '¿Se escribe así?',
  unknownWord: 'El juego no conoce esa palabra. Si está bien, déjala así.',
  keepSecret: 'Dejarla así',
  changeSecret: 'Cambiarla',

  swap: 'Cambiar de turno',
  finalScore: 'Marcador final',
  winner: (name) => `¡${name} gana el duelo!`,
  tie: '¡El duelo acaba en empate!',
  rematch: 'Revancha',
};
