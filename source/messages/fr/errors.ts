import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const errors: Messages['errors'] = {
  causes: {
    denied: 'accès refusé',
    readOnly: 'le disque est en lecture seule',
    full: 'le disque est plein',
    folderInTheWay: 'un dossier occupe la place',
    fileInTheWay: 'un fichier occupe la place',
  },
  cannotWrite: (cause) => `Impossible d'écrire le résultat : ${cause}.`,
  historyUnreadable: (path, cause) =>
    `${path}: lecture impossible (${cause}). Corrige cela, ou indique un autre dossier dans WORD_KRAKEN_HOME.`,
  historyUnsaved: (cause) => `Impossible d'enregistrer ton historique : ${cause}.`,
  notAFile: (name) => `${name}: n'est pas un fichier ordinaire.`,
  listNotice: (skipped, path) =>
    `${skipped > 0 ? count(skipped, {one: '# ligne ignorée', other: '# lignes ignorées'}) : 'Le format a été deviné'}. Voir : word-kraken check "${path}"`,
  unnamedList: 'Ma liste',
};
