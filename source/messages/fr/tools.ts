import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const tools: Messages['tools'] = {
  names: {
    spyglass: 'Longue-vue',
    sounding: 'Sonde',
    net: 'Filet',
    lantern: 'Lanterne',
    carpenter: 'Planches',
  },
  about: {
    spyglass: "montre l'indice",
    sounding: 'une fois par étape, dit combien de lettres sur 3 sont dans le mot',
    net: 'tes 4 prochains essais ne coûtent aucune vie',
    lantern: 'éclaire la première et la dernière lettre cachées',
    carpenter: 'te rend 3 vies',
  },
  brief: {
    spyglass: "voir l'indice",
    sounding: 'sonder 3 lettres',
    net: '4 essais gratuits',
    lantern: 'voir les 2 bouts',
    carpenter: '+3 vies',
  },
  described: (name, about) => `${name} : ${about}`,
  used: {
    spyglass: "La longue-vue repère l'indice.",
    sounding: 'La sonde descend.',
    net: "Le filet est à l'eau.",
    lantern: 'La lanterne éclaire les deux bouts.',
    carpenter: 'Les planches réparent la coque.',
  },
  dimLantern: {
    about: 'éclaire la dernière lettre cachée',
    brief: 'voir la fin',
    used: 'La lanterne éclaire un bout.',
  },
  idle: "Cet outil est inutile pour l'instant. Tu le gardes.",
  netOut: (guesses) =>
    `Filet à l'eau : ${count(guesses, {one: '# essai gratuit', other: '# essais gratuits'})}.`,
  sounding: (toGo, chosen) =>
    `Sonde ${count(toGo, {one: '# lettre', other: '# lettres'})}, sans risque. ${chosen}`.trim(),
  soundedLetter: (letter) => `Le ${letter} part avec la sonde.`,
  sounded: (letters, present) => `Parmi ${letters}, le mot en a ${present}.`,
};
