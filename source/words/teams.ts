import {shorten, tidy} from './text.ts';

const maxTeamName = 20;

/** Two to four different names between commas; undefined for anything else. */
export function teamsNamed(text: string): string[] | undefined {
  const names = text.split(',').map((name) => shorten(tidy(name), maxTeamName));
  const areDistinct = new Set(names.map((name) => name.toLowerCase())).size === names.length;
  return areDistinct && !names.includes('') && names.length >= 2 && names.length <= 4 ? names : undefined;
}
