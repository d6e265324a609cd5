import type {Messages} from '../messages.ts';

export const settings: Messages['settings'] = {
  title: 'Ajustes',
  rows: {
    hints: {name: 'Ver la pista', about: 'Al final: con tu última vida. Siempre: para aprender vocabulario.'},
    animation: {name: 'Animación', about: 'Sin ella, los dibujos no se mueven.'},
    mouse: {name: 'Ratón', about: 'Desactívalo para poder seleccionar texto.'},
    language: {name: 'Idioma', about: 'El de los textos y el de las palabras que adivinas.'},
    player: {name: 'Perfil', about: 'Cada perfil tiene sus estadísticas, su palabra del día y sus partidas.'},
  },
  hints: {late: 'al final', always: 'siempre', never: 'nunca'},
  on: 'sí',
  off: 'no',
  faults: {
    damaged: 'settings.json está dañado: los ajustes no se guardan.',
    newer: 'settings.json es de una versión más reciente: los ajustes no se guardan.',
  },
  replace: 'Reemplazar el archivo',
};

export const players: Messages['players'] = {
  title: '¿Quién juega?',
  unnamed: 'Solo yo',
  newName: 'Otro nombre...',
  askName: 'Escribe tu nombre para guardar tus estadísticas y palabras falladas.',
  tooLong: (most) => `Un nombre puede tener hasta ${most} caracteres.`,
  nameLabel: 'Nombre:',
};
