import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';
import {lives} from './round.ts';

const days = (amount: number): string => count(amount, {one: '# día', other: '# días'});

export const daily: Messages['daily'] = {
  name: 'Palabra del día',
  row: (isDone, streak) => {
    const marks = [...(isDone ? ['hecha'] : []), ...(streak > 0 ? [days(streak)] : [])];
    return marks.length > 0 ? `Palabra del día (${marks.join(', ')})` : 'Palabra del día';
  },
  streak: (amount) => `Racha de ${days(amount)}.`,
  tomorrow: 'Mañana habrá una palabra nueva.',
};

export const share: Messages['share'] = {
  won: (left) => `Llegué a puerto con ${lives(left)}`,
  lost: 'El kraken se quedó con mi barco',
  voyage: (marks) => `Viaje: ${marks}`,
};
