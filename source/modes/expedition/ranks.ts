import {rankOf} from '../../progress/ranks.ts';

/** Each rank after the first adds the next of these. */
export const hardships = ['rougherSeas', 'fewerPrizes', 'noLastClue', 'slowRepairs', 'fewerLives'] as const;

export type Hardship = (typeof hardships)[number];

type Ranked = Parameters<typeof rankOf>[0];

export const hardshipsOf = (run: Ranked): Hardship[] => hardships.slice(0, rankOf(run) - 1);

export const suffers = (run: Ranked, hardship: Hardship): boolean => hardshipsOf(run).includes(hardship);
