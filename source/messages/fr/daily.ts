import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';
import {lives} from './round.ts';

const days = (amount: number): string => count(amount, {one: '# jour', other: '# jours'});

export const daily: Messages['daily'] = {
  name: 'Mot du jour',
  row: (isDone, streak) => {
    const marks = [...(isDone ? ['fait'] : []), ...(streak > 0 ? [days(streak)] : [])];
    return marks.length > 0 ? `Mot du jour (${marks.join(', ')})` : 'Mot du jour';
  },
  streak: (amount) => `Série : ${days(amount)}.`,
  tomorrow: "Un nouveau mot t'attend demain.",
};

export const share: Messages['share'] = {
  won: (left) => `À bon port avec encore ${lives(left)}`,
  lost: 'Le kraken a pris mon bateau',
  voyage: (marks) => `Traversée : ${marks}`,
};
