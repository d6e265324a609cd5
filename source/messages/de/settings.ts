import type {Messages} from '../messages.ts';

export const settings: Messages['settings'] = {
  title: 'Einstellungen',
  rows: {
    hints: {name: 'Hinweis zeigen', about: '»Spät« heißt: beim letzten Leben. Mit »immer« übst du Vokabeln.'},
    animation: {name: 'Animation', about: 'Bei »aus« stehen die Bilder still.'},
    mouse: {name: 'Maus', about: 'Bei »aus« kannst du Text mit der Maus markieren.'},
    language: {name: 'Sprache', about: 'Gilt für die Texte und für die Wörter zum Raten.'},
    player: {
      name: 'Wer spielt?',
      about: 'Jede Person hat ihre Statistik, ihr Tageswort und ihre Spielstände.',
    },
  },
  hints: {late: 'spät', always: 'immer', never: 'nie'},
  on: 'an',
  off: 'aus',
  faults: {
    damaged: 'settings.json ist beschädigt. Einstellungen werden nicht gespeichert.',
    newer: 'settings.json stammt aus einer neueren Version. Einstellungen werden nicht gespeichert.',
  },
  replace: 'Datei ersetzen',
};

export const players: Messages['players'] = {
  title: 'Wer spielt?',
  unnamed: 'Nur ich',
  newName: 'Neuer Name...',
  askName: 'Wie heißt du? So merkt sich das Spiel deine Statistik und deine Wörter.',
  tooLong: (most) => `Ein Name darf höchstens ${most} Zeichen haben.`,
  nameLabel: 'Name:',
};
