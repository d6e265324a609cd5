import type {Messages} from './messages.ts';

/** Each language under its own name. Only the catalogue in use is ever loaded. */
export const languages = {
  en: {name: 'English', load: () => import('./en/index.ts')},
  es: {name: 'Español', load: () => import('./es/index.ts')},
  fr: {name: 'Français', load: () => import('./fr/index.ts')},
  de: {name: 'Deutsch', load: () => import('./de/index.ts')},
} satisfies Record<string, {readonly name: string; readonly load: () => Promise<{messages: Messages}>}>;

export type Language = keyof typeof languages;

export const languageTags = Object.keys(languages) as Language[];

export function isLanguage(tag: unknown): tag is Language {
  return languageTags.some((known) => known === tag);
}

export async function loadMessages(language: Language): Promise<Messages> {
  return (await languages[language].load()).messages;
}
