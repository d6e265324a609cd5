import {existsSync} from 'node:fs';
import {delimiter, join} from 'node:path';
import {type Browser, chromium, type LaunchOptions} from 'playwright-core';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The Chromium or Chrome that `CHROME` names, or else the first that is installed. */
export const browserPath: string | undefined = [
  process.env.CHROME ?? '',
  ...(process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name))),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
].find(existsSync);

export const launchOptions = (...flags: string[]): LaunchOptions => ({
  executablePath: browserPath,
  args: [
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    ...flags,
  ],
});

export const launchBrowser = (...flags: string[]): Promise<Browser> =>
  chromium.launch(launchOptions(...flags));
