import {hintRules} from '../engine/rules.ts';
import {isLanguage, type Language} from '../messages/languages.ts';
import {tidy} from '../words/text.ts';

export type Settings = {
  readonly hints: keyof typeof hintRules;
  readonly animation: boolean;
  readonly mouse: boolean;
  readonly language: Language;
  /** Empty for the unnamed player. */
  readonly player: string;
};

export const defaultSettings: Settings = {
  hints: 'late',
  animation: true,
  mouse: true,
  language: 'en',
  player: '',
};

/** A longer name is refused. If it were cut, two players could become one. */
export const maxNameLength = 80;

/** Undefined for a name that is too long. */
export function playerNamed(text: string): string | undefined {
  const name = tidy(text);
  return name.length > maxNameLength ? undefined : name;
}

/** "Ana" and "ana" are one player. So are "IŞIK" and "Işık", and "İpek" and "ipek", which Turkish cases differently. */
export function playerKey(name: string | undefined): string {
  return name?.toLowerCase().replace(/ı|i\u0307/g, 'i') ?? '';
}

const version = 1;

const checks: Record<keyof Settings, (value: unknown) => boolean> = {
  hints: (value) => Object.keys(hintRules).includes(value as string),
  animation: (value) => typeof value === 'boolean',
  mouse: (value) => typeof value === 'boolean',
  language: isLanguage,
  player: (value) => typeof value === 'string' && value === playerNamed(value),
};

export function encodeSettings(settings: Partial<Settings>): string {
  return `${JSON.stringify({version, ...settings}, null, 2)}\n`;
}

/** The settings that a file holds, with any fields that we do not know, so that saving keeps them. */
export function decodeSettings(text: string): Partial<Settings> | 'damaged' | 'newer' {
  try {
    const {version: written, ...fields} = JSON.parse(text.trim());
    if (written !== version) return written > version ? 'newer' : 'damaged';
    return Object.entries(checks).every(([name, isValid]) => !(name in fields) || isValid(fields[name]))
      ? fields
      : 'damaged';
  } catch {
    return 'damaged';
  }
}
