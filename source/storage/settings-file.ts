import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {decodeSettings, encodeSettings, type Settings} from '../progress/settings.ts';
import {isMissing} from './failure.ts';
import {replaceFile} from './line-file.ts';

const settingsPath = (folder: string): string => join(folder, 'settings.json');

export function readSettings(folder: string): ReturnType<typeof decodeSettings> {
  try {
    return decodeSettings(readFileSync(settingsPath(folder), 'utf8'));
  } catch (error) {
    return isMissing(error) ? {} : 'damaged';
  }
}

/** Changes only these settings. A file that cannot be read is left alone, unless the player asked to replace it. */
export function saveSettings(folder: string, settings: Partial<Settings>, replaces = false): void {
  const saved = readSettings(folder);
  if (typeof saved === 'string' && !replaces) return;
  replaceFile(
    settingsPath(folder),
    encodeSettings({...(typeof saved === 'string' ? {} : saved), ...settings}),
  );
}
