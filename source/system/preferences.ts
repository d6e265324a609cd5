import {isLanguage, type Language} from '../messages/languages.ts';
import {defaultSettings, type Settings} from '../progress/settings.ts';
import {dataFolder} from './data-folder.ts';
import {readSettings} from './settings-file.ts';

/** The first of the system's languages that the game speaks, by the variables that gettext reads, in its order. */
export function languageOfLocale(
  env: NodeJS.ProcessEnv,
  platform: string = process.platform,
): Language | undefined {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  // Windows sets none of them.
  const wanted =
    locale === undefined && platform === 'win32'
      ? [new Intl.DateTimeFormat().resolvedOptions().locale]
      : [locale ?? ''];
  const others = /^(C|POSIX)$/.test(locale ?? '') ? [] : (env.LANGUAGE?.split(':') ?? []);
  return [...others, ...wanted].map((name) => name.split(/[-_.@]/)[0]?.toLowerCase()).find(isLanguage);
}

export type Preferences = {readonly settings: Settings; readonly settingsFault?: 'damaged' | 'newer'};

/** What holds where no flag says otherwise: a saved setting beats the locale. On a pipe, neither counts. */
export function readPreferences(isInteractive: boolean): Preferences {
  if (!isInteractive) return {settings: defaultSettings};
  const saved = readSettings(dataFolder());
  const usual = {...defaultSettings, language: languageOfLocale(process.env) ?? defaultSettings.language};
  return typeof saved === 'string'
    ? {settings: usual, settingsFault: saved}
    : {settings: {...usual, ...saved}};
}
