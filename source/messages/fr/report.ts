import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const report: Messages['report'] = {
  empty: "Rien à afficher : aucune partie n'a encore été terminée.",
  emptyFor: (player) => `Rien à afficher : ${player} n'a terminé aucune partie.`,
  unnamed: '(sans nom)',
  list: (name, players, day) =>
    `${name} : ${count(players, {one: '# élève', other: '# élèves'})}, dernière partie le ${day}`,
  columns: {
    player: 'Nom',
    won: 'Trouvés',
    hinted: 'Aidés',
    misses: 'Erreurs',
    hints: 'Aides',
    wonLater: 'Rattrapés',
    lost: 'À revoir',
    word: 'Les plus durs',
    lostBy: 'Manqué par',
    who: 'Qui',
  },
  unfinished: (name, words) =>
    `Inachevée : ${name} a encore ${count(words, {one: '# mot', other: '# mots'})} à jouer.`,
  noList: (name) => `Le bilan n'a pas de liste « ${name} ».`,
  noneMatch: 'Rien à afficher pour ce choix.',
  outOf: (part, whole) => `${part} sur ${whole}`,
  more: (others) => count(others, {one: 'et # autre', other: 'et # autres'}),
  noneLost: "Aucun mot n'a été manqué, ni trouvé avec de l'aide.",
  key: "Seul le premier essai par mot compte. Un mot trouvé avec de l'aide est « aidé », pas « trouvé ».",
};
