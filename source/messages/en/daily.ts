import {count} from './grammar.ts';
import {lives} from './round.ts';

const days = (amount: number): string => count(amount, {one: '# day', other: '# days'});

export const daily = {
  name: 'Daily word',
  /** On the home menu, with the run of days if there is one. */
  row: (isDone: boolean, streak: number): string => {
    const marks = [...(isDone ? ['done'] : []), ...(streak > 0 ? [days(streak)] : [])];
    return marks.length > 0 ? `Daily word (${marks.join(', ')})` : 'Daily word';
  },
  streak: (amount: number): string => `${days(amount)} in a row.`,
  tomorrow: 'A new daily word comes tomorrow.',
};

/** The lines left in the terminal, to send to a friend. */
export const share = {
  won: (left: number): string => `Made harbor with ${lives(left)} left`,
  lost: 'The kraken got my ship',
  voyage: (marks: string): string => `Voyage: ${marks}`,
};
