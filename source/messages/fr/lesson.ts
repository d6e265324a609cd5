import type {Messages} from '../messages.ts';
import {all, count} from './grammar.ts';

export const lesson: Messages['lesson'] = {
  name: 'Leçon',
  place: (word, words) => `Mot ${word} sur ${words}`,
  noSly: "Une leçon fait jouer chaque mot de sa liste : le niveau Rusé (sly) n'y est pas possible.",

  howMany: 'Combien de mots ?',
  someWords: (words) => count(words, {one: '# mot', other: '# mots'}),
  allWords: (words) => `Tous (${words})`,

  teamsRow: 'Équipes...',
  teamsTitle: 'Quelles équipes ?',
  teamNames: ['Hiboux', 'Loups', 'Ours', 'Lynx'],
  otherNames: 'Autres noms...',
  askTeams: "Tape deux à quatre noms d'équipe, séparés par des virgules.",
  teamsLabel: 'Équipes :',
  badTeams: 'Il faut 2 à 4 noms différents.',
  teamRules: (bonus) =>
    `Un point par lettre trouvée, ${bonus} de plus pour finir le mot. Qui se trompe passe la main.`,
  bonus: (team, points) =>
    `L'équipe ${team} finit le mot : ${count(points, {one: '# point', other: '# points'})} de bonus.`,

  unfinished: "Cette leçon n'est pas terminée.",
  startAgain: 'Recommencer',
  wordsGone: 'Cette leçon ne peut pas continuer : ses mots ne sont plus enregistrés.',

  summary: 'Récapitulatif',
  score: (won, words, hinted) =>
    `${count(won, {one: '# mot trouvé', other: '# mots trouvés'})} sur ${words}${hinted > 0 ? `, et ${hinted} avec de l'aide` : ''}.`,
  atFirstTry: (won) => `Seul le premier essai par mot compte. Du premier coup : ${won}.`,
  winner: (team) => `L'équipe ${team} gagne !`,
  tie: (teams) => `Égalité entre ${all(teams)} !`,
  columns: {word: 'Mot', result: 'Résultat', misses: 'Erreurs', hints: 'Aides'},
  grades: {won: 'trouvé', hinted: 'aidé', lost: 'manqué'},
  retry: 'Rejouer les mots manqués',
  retryMissed: 'Rejouer les mots manqués ou aidés',
  handIn: (name, list) => `Code à rendre pour ${name}, ${list} :`,
  askPupil: 'Tape ton nom, comme en classe.',
  played: (name, played, words) =>
    `${name} a joué ${count(played, {one: '# mot', other: '# mots'})} sur ${words}.`,
  namesake: (name) => `Toi aussi, tu t'appelles ${name} ? Choisis Autre élève et ajoute ton nom.`,
  nextPlayer: 'Autre élève',
  playAgain: 'Rejouer',
};
