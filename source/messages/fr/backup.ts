import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const backup: Messages['backup'] = {
  save: {
    label: 'Exporter les données',
    note: 'Un fichier avec parties, listes et réglages, à garder ou à emporter.',
  },
  load: {
    label: 'Importer des données',
    note: "Ajoute le contenu d'un tel fichier. Rien ne compte deux fois.",
  },
  notOurs: 'Ce fichier ne vient pas de « Exporter les données », ou il est abîmé.',
  newer: "Ce fichier vient d'un Word Kraken plus récent. Mets le jeu à jour pour l'importer.",
  failed: (cause) => `Impossible de copier les données (${cause}).`,
  loaded: (rounds, lists) =>
    `Ajout de ${count(rounds, {one: '# partie', other: '# parties'})} et de ${count(lists, {one: '# liste', other: '# listes'})}.`,
};
