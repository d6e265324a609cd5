import {isLanguage, type Language, loadMessages} from '../messages/languages.ts';
import type {Messages} from '../messages/messages.ts';
import {defaultSettings, type Settings} from '../progress/settings.ts';
import type {Host} from '../storage/host.ts';
import {readSettings} from '../storage/settings.ts';
import type {CommandLine} from './flags.ts';

/** A command line that is split but not yet judged, since the language of any complaint is among its flags. */
export type Request = {readonly language?: Language; readonly judge: (say: Messages) => CommandLine};

/** One run of the game: where it runs, what it was asked, and the settings and language that follow. */
export type Invocation = {
  readonly host: Host;
  readonly asked: CommandLine;
  readonly settings: Settings;
  readonly settingsFault?: 'damaged' | 'newer';
  readonly say: Messages;
};

function usualSettings({venue, data, locales}: Host): Pick<Invocation, 'settings' | 'settingsFault'> {
  if (!venue.remembersChoices) return {settings: defaultSettings};
  const saved = readSettings(data);
  const tags = locales().map((name) => name.split(/[-_.@]/)[0]?.toLowerCase());
  const settings = {...defaultSettings, language: tags.find(isLanguage) ?? defaultSettings.language};
  return typeof saved === 'string' ? {settings, settingsFault: saved} : {settings: {...settings, ...saved}};
}

/** A flag beats a saved setting, which beats the locale. */
export async function invocationOf(host: Host, request?: Request): Promise<Invocation> {
  const {settings: usual, settingsFault} = usualSettings(host);
  const language = request?.language ?? usual.language;
  const say = await loadMessages(language);
  const asked = request?.judge(say) ?? {command: 'play'};
  const {
    hints = usual.hints,
    animation = usual.animation,
    mouse = usual.mouse,
    player = usual.player,
  } = asked;
  return {
    host,
    asked,
    settings: {hints, animation, mouse: mouse || host.venue.needsMouse, language, player},
    settingsFault,
    say,
  };
}
