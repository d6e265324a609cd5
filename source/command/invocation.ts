import {isLanguage, type Language, loadMessages} from '../messages/languages.ts';
import type {Messages} from '../messages/messages.ts';
import {defaultSettings, type Settings} from '../progress/settings.ts';
import {readSettings} from '../storage/settings-file.ts';
import type {CommandLine} from './command-line.ts';

/** The first of the system's languages that the game speaks, by the variables that gettext reads, in its order. */
function languageOfLocale(env: NodeJS.ProcessEnv): Language | undefined {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  // Windows sets none of them.
  const wanted =
    locale === undefined && process.platform === 'win32'
      ? [new Intl.DateTimeFormat().resolvedOptions().locale]
      : [locale ?? ''];
  const others = /^(C|POSIX)$/.test(locale ?? '') ? [] : (env.LANGUAGE?.split(':') ?? []);
  return [...others, ...wanted].map((name) => name.split(/[-_.@]/)[0]?.toLowerCase()).find(isLanguage);
}

type Machine = {
  /** The folder that holds art/ and words/. */
  readonly root: string;
  /** The data folder. */
  readonly folder: string;
  /** False on a pipe. */
  readonly isInteractive: boolean;
  readonly env: NodeJS.ProcessEnv;
};

/** One run of the command: where it runs, what it was asked, and the settings and language that follow. */
export type Invocation = Machine & {
  readonly asked: CommandLine;
  readonly settings: Settings;
  readonly settingsFault?: 'damaged' | 'newer';
  readonly say: Messages;
};

/** A flag beats a saved setting, which beats the locale. On a pipe, only flags count. */
export async function invocationOf(argv: readonly string[], machine: Machine): Promise<Invocation> {
  const saved = machine.isInteractive ? readSettings(machine.folder) : {};
  const locale = machine.isInteractive ? languageOfLocale(machine.env) : undefined;
  const usual = {
    ...defaultSettings,
    language: locale ?? defaultSettings.language,
    ...(typeof saved === 'string' ? {} : saved),
  };

  const reader = argv.length === 0 ? undefined : await import('./flags.ts');
  const parsed = await reader?.parseFlags(argv);
  const named = `${parsed?.flags.language}`.toLowerCase();
  const language = isLanguage(named) ? named : usual.language;
  const say = await loadMessages(language);
  const asked: CommandLine = reader && parsed ? reader.commandLineOf(parsed, say) : {command: 'play'};

  const {
    hints = usual.hints,
    animation = usual.animation,
    mouse = usual.mouse,
    player = usual.player,
  } = asked;
  const settingsFault = typeof saved === 'string' ? saved : undefined;
  return {...machine, asked, settings: {hints, animation, mouse, language, player}, settingsFault, say};
}
