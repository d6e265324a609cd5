import type {Messages} from '../messages.ts';

export const addList: Messages['addList'] = {
  row: 'Importer...',
  rowNote: 'Ajoute ta liste : tableur, fichier Word, paquet de cartes ou texte.',
  title: 'Ajouter une liste',
  browse: 'Choisis un fichier, ou dépose-le ici.',
  folderUp: '.. (dossier parent)',
  typePath: 'Taper un chemin...',
  askPath: "Tape le chemin d'un fichier ou d'un dossier, ou dépose-le ici.",
  pathLabel: 'Chemin :',
  anyLetters: 'toutes langues',
  chooseLetters: 'La langue de la liste',
  otherLetters: 'Une autre...',
  askLetters: 'Tape le code de la langue, comme lv pour le letton.',
  lettersLabel: 'Code :',
  exists: (name) => `Une liste s'appelle déjà ${name}.`,
  keepBoth: 'Garder les deux',
  replace: 'La remplacer',
  unsaved: (cause) => `Impossible d'enregistrer la liste : ${cause}.`,
};
