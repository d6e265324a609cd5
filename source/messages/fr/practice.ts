import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

const words = (amount: number): string => count(amount, {one: '# mot', other: '# mots'});

const newOnes = (amount: number): string => count(amount, {one: '# nouveau', other: '# nouveaux'});

const when = (days: number): string => ["aujourd'hui", 'demain'][days] ?? `dans ${days} jours`;

export const practice: Messages['practice'] = {
  row: (due) => (due > 0 ? `Révision (${due} à revoir)` : 'Révision'),
  rowNote: "Apprends des mots : chacun revient juste avant que tu l'oublies",
  about: 'Apprends quelques mots par jour. Chacun revient au bon moment.',
  due: (amount) => `Tu as ${words(amount)} à revoir.`,
  comeBack: (days, amount) => `Reviens ${when(days)} pour ${words(amount)}.`,
  standing: (list, met, size, known) =>
    `${list} : tu as vu ${words(met)} sur ${size}, et tu en sais ${known}.`,
  start: 'Commencer',
  reverse: "Dans l'autre sens",
  chooseWords: 'Choisir quoi apprendre...',
  holds: (due, fresh) =>
    [due > 0 && `${due} à revoir`, fresh > 0 && newOnes(fresh)].filter(Boolean).join(', '),
  early: (amount) => `${amount} en avance`,
  noReverse:
    "Ces mots n'ont pas d'indice qui puisse servir de réponse : impossible de les demander dans l'autre sens.",
  reversed: (list) => `${list}, à l'envers`,

  place: (word, total) => `Révision ${word} sur ${total}`,
  invitation: {
    due: "Tu t'en souviens ? Tape le mot entier. Sinon, essaie une lettre.",
    fresh: 'Nouveau mot ! Tape-le si tu le connais, ou essaie une lettre.',
  },
  verdicts: {
    easy: 'De mémoire !',
    good: "Tu l'as retrouvé.",
    hard: 'Pas encore acquis.',
    lost: 'Regarde-le bien.',
  },
  backIn: (days) => `Il revient ${when(days)}.`,

  score: (good, total) => `${count(good, {one: '# mot réussi', other: '# mots réussis'})} sur ${total}.`,
  columns: {word: 'Mot', clue: 'Indice', grade: 'Comment', due: 'Revient'},
  grades: {easy: 'de mémoire', good: 'retrouvé', hard: 'de justesse', lost: 'manqué'},
  when,
  retry: 'Revoir les plus durs',
  more: 'Encore',
};
