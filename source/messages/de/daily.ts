import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';
import {lives} from './round.ts';

const days = (amount: number): string => count(amount, {one: '# Tag', other: '# Tage'});

export const daily: Messages['daily'] = {
  name: 'Tageswort',
  row: (isDone, streak) => {
    const marks = [...(isDone ? ['fertig'] : []), ...(streak > 0 ? [days(streak)] : [])];
    return marks.length > 0 ? `Tageswort (${marks.join(', ')})` : 'Tageswort';
  },
  streak: (amount) => `${days(amount)} in Folge.`,
  tomorrow: 'Morgen gibt es ein neues Wort.',
};

export const share: Messages['share'] = {
  won: (left) => `Mit ${lives(left)} im Hafen angekommen`,
  lost: 'Der Krake hat mein Schiff erwischt',
  voyage: (marks) => `Reise: ${marks}`,
};
