import type {Entry} from '../engine/entry.ts';
import {getRandomWord} from '../engine/random.ts';

const dayLength = 86_400_000;

/** Whether the text is a real calendar date, written YYYY-MM-DD. */
export function isDate(text: string): boolean {
  const time = Date.parse(text);
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && new Date(time).toISOString().startsWith(text)
  );
}

/** Dates are counted in UTC, where no day is 23 or 25 hours long. */
export function dailyWord(calendar: readonly Entry[], date: string): Entry {
  const day = (Date.parse(date) - Date.parse('0000-01-01')) / dayLength;
  return getRandomWord(calendar, () => day);
}
