import type {Messages} from '../messages.ts';

export const home: Messages['home'] = {
  notes: {
    play: 'Choisis un thème, ou apporte ta propre liste.',
    daily: 'Un mot par jour, le même pour tout le monde.',
    duel: "Cache un mot pour quelqu'un, ici ou avec un code.",
    stats: 'Tes victoires, tes séries et tes mots appris.',
    settings: 'Langue, profil, indices et copie de tes données.',
    quit: 'Quitte le jeu. Tout est enregistré.',
  },
  ownList: 'ma liste',
};
