import type {Messages} from '../messages.ts';

export const errors: Messages['errors'] = {
  causes: {
    denied: 'accès refusé',
    readOnly: 'le disque est en lecture seule',
    full: "il n'y a plus de place",
    folderInTheWay: 'un dossier occupe la place',
    fileInTheWay: 'un fichier occupe la place',
    notAFile: "ce n'est pas un fichier ordinaire",
    noHome: "il n'y a pas de dossier personnel, définis donc WORD_KRAKEN_HOME",
  },
  cannotWrite: (cause) => `Impossible d'écrire le résultat : ${cause}.`,
  historyUnreadable: (path, cause) =>
    `${path}: lecture impossible (${cause}). Corrige cela, ou indique un autre dossier dans WORD_KRAKEN_HOME.`,
  historyUnsaved: (cause) => `Impossible d'enregistrer ton historique : ${cause}.`,
  missing: "ce fichier n'existe pas.",
  unreadable: (cause) => `lecture impossible (${cause}).`,
  tooLarge: (megabytes) => `il dépasse ${megabytes} Mo`,
  unsaved: (path, cause) => `Impossible d'enregistrer ${path} (${cause}).`,
  savedAs: (path) => `Enregistré sous ${path}`,
  seeCheck: (path) => `Voir : word-kraken check "${path}"`,
  unnamedList: 'Ma liste',
};
