import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const report: Messages['report'] = {
  empty: "Rien à afficher : aucune partie n'a encore été terminée.",
  emptyFor: (player) => `Rien à afficher : ${player} n'a terminé aucune partie.`,
  unnamed: '(sans nom)',
  list: (name, players, day) =>
    `${name} : ${count(players, {one: '# élève', other: '# élèves'})}, dernière partie le ${day}`,
  playerColumns: {player: 'Nom', won: 'Trouvés', misses: 'Erreurs', wonLater: 'Rattrapés', lost: 'À revoir'},
  wordColumns: {word: 'Les plus manqués', lostBy: 'Manqué par', who: 'Qui'},
  outOf: (part, whole) => `${part} sur ${whole}`,
  more: (others) => count(others, {one: 'et # autre', other: 'et # autres'}),
  noneLost: "Aucun mot n'a été manqué.",
  key: '« Trouvés », « Erreurs » et « Manqué par » comptent le premier essai par mot.',
};
