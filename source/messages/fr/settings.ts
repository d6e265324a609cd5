import type {Messages} from '../messages.ts';

export const settings: Messages['settings'] = {
  title: 'Réglages',
  rows: {
    hints: {
      name: "Voir l'indice",
      about: 'À la fin : à ta dernière vie. Toujours : pour apprendre du vocabulaire.',
    },
    animation: {name: 'Animation', about: 'Sans elle, les images restent fixes.'},
    mouse: {name: 'Souris', about: 'Désactive-la pour pouvoir sélectionner du texte.'},
    language: {name: 'Langue', about: 'Celle des textes et des mots à deviner.'},
    player: {name: 'Profil', about: 'Chaque profil a ses statistiques, son mot du jour et ses parties.'},
  },
  hints: {late: 'à la fin', always: 'toujours', never: 'jamais'},
  on: 'oui',
  off: 'non',
  faults: {
    damaged: 'settings.json est abîmé : les réglages ne sont pas enregistrés.',
    newer: "settings.json vient d'une version plus récente : les réglages ne sont pas enregistrés.",
  },
  replace: 'Remplacer ce fichier',
};

export const players: Messages['players'] = {
  title: 'Qui joue ?',
  unnamed: 'Juste moi',
  newName: 'Un autre nom...',
  askName: 'Tape ton nom pour garder tes statistiques et tes mots manqués.',
  tooLong: (most) => `Un nom peut avoir ${most} caractères au plus.`,
  nameLabel: 'Nom :',
};
