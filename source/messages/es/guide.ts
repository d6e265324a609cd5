import type {Messages} from '../messages.ts';

export const guide: Messages['guide'] = {
  title: 'Guía',
  rules: [
    ['El juego', 'Descubre la palabra oculta, letra a letra. Cada acierto acerca tu barco al faro.'],
    [
      'Vidas',
      'Una letra o una respuesta equivocada cuesta una vida, y el kraken asoma. Si te quedas sin vidas, gana el kraken.',
    ],
    [
      'Ayudas',
      'Una ayuda cuesta una vida, pero nunca la última. La primera muestra la pista; las demás, una letra. No todas las partidas tienen.',
    ],
    [
      'Par',
      'Un robot también prueba tu palabra, sin ver la pista. El par son sus fallos. ¿Puedes fallar menos? Cada ayuda cuenta como un fallo.',
    ],
  ],
  keys: [
    ['a-z', 'Prueba una letra, o tócala en el panel.'],
    ['flechas', 'Muévete por el panel o por un menú. Enter elige.'],
    ['Tab', 'Escribe la respuesta entera.'],
    ['?', 'Pide una ayuda. Fuera de una partida abre esta guía, como F1.'],
    ['1-5', 'Usa una herramienta en una expedición.'],
    ['Esc', 'Haz una pausa o vuelve atrás. Tu partida se guarda.'],
  ],
};
