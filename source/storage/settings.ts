import {decodeSettings, encodeSettings, type Settings} from '../progress/settings.ts';
import {type Files, textIn} from './files.ts';

export const settingsFile = 'settings.json';

export function readSettings(files: Files): ReturnType<typeof decodeSettings> {
  try {
    const text = textIn(files, settingsFile);
    return text === undefined ? {} : decodeSettings(text);
  } catch {
    return 'damaged';
  }
}

/** Changes only these settings. A file that cannot be read is left alone, unless the player asked to replace it. */
export function saveSettings(files: Files, settings: Partial<Settings>, replaces = false): void {
  const saved = readSettings(files);
  if (typeof saved === 'string' && !replaces) return;
  files.write(settingsFile, encodeSettings({...(typeof saved === 'string' ? {} : saved), ...settings}));
}
