import {lives} from './round.ts';

export const daily = {
  name: 'Daily word',
  tomorrow: 'A new daily word comes tomorrow.',
  // The lines to share.
  won: (left: number): string => `Made harbor with ${lives(left)} left`,
  lost: 'The kraken got my ship',
  voyage: (marks: string): string => `Voyage: ${marks}`,
};
