import type {Messages} from '../messages.ts';

export const home: Messages['home'] = {
  notes: {
    play: 'Elige un tema o trae tu propia lista.',
    daily: 'Una palabra al día, la misma para todo el mundo.',
    duel: 'Esconde una palabra para alguien, aquí o con un código.',
    stats: 'Tus victorias, rachas y palabras aprendidas.',
    settings: 'Idioma, perfil, pistas y una copia de tus datos.',
    quit: 'Sal del juego. Todo queda guardado.',
  },
  ownList: 'mi lista',
};
