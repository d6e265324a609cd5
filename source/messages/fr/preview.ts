import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const preview: Messages['preview'] = {
  title: (name, words) => `${name} : ${count(words, {one: '# mot', other: '# mots'})}`,
  sample: (blanks, clue) => `Une manche montrera :  ${blanks}   ${clue}`,
  moreDoubts: (amount) => `(et ${amount} de plus)`,
  noWords: 'Rien à jouer pour le moment. Choisis une colonne de réponses, ou remets des lignes.',
  sameAs: (line) => `comme la ligne ${line}`,
  joins: (line) => `indice de la ligne ${line}`,
  add: 'Ajouter', play: 'Jouer', columns: 'Colonnes', rows: 'Lignes',
  letters: (language) => `Lettres : ${language}`,
  more: 'Plus...',
  pickColumn: "Choisis une colonne pour dire ce qu'elle contient.",
  pickRow: "Choisis une ligne pour l'écarter ou la remettre.",
  holds: (column, text) => `Que contient la colonne ${column} (« ${text} ») ?`,
  roles: {answer: 'Réponses', clue: 'Indices', pos: 'Natures', subject: 'Thèmes', unused: 'Rien à jouer'},
  moreAnswers: "D'autres réponses", turn: 'Inverser la liste', turnNote: 'on devine les indices', separator: 'Séparateur', encoding: 'Encodage', header: 'En-tête', clueBelow: 'Indice en dessous', onePerLine: 'Lignes ou cases entières', nextTable: 'Autre tableau', laterRows: 'Autres lignes',
  place: (place, total) => `${place} sur ${total}`,
  yes: 'oui', no: 'non', other: 'Autre...',
  askSeparator: 'Tape les signes qui séparent un mot de son indice.',
  askEncoding: "Tape le nom d'un encodage, comme koi8-r.",
  askRow: 'Tape à partir de quelle ligne afficher la liste.',
  label: 'Tape :',
};
