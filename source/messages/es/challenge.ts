import type {Messages} from '../messages.ts';

export const challenge: Messages['challenge'] = {
  name: 'Un reto para ti',
  send: 'Enviar un reto',
  askSecret: 'Escribe una palabra o frase secreta para que alguien la adivine.',
  askClue: 'Ahora una pista, si quieres. Se verá desde el principio.',
  noSecret: 'Sin secreto no hay código.',

  sendThis: 'Envía esta línea a quien quieras retar:',
  enterCode: 'Jugar un código',
  askCode: 'Pega o escribe el código que te han enviado.',
  codeLabel: 'Código:',
  back: 'Volver',

  shareHeading: (mark) => `reto ${mark}`,
  sendBack: 'Devolver el reto',

  refusals: {
    mistyped: 'Ese código está mal escrito o incompleto.\nCópialo entero otra vez o pide que te lo reenvíen.',
    newer: 'Ese código es de un Word Kraken más reciente.\nActualiza el juego para usarlo.',
    unplayable: 'Ese código no trae ninguna palabra con la que jugar.\nPide que te envíen otro.',
  },
};
