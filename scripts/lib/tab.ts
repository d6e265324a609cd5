import {pathToFileURL} from 'node:url';
import type {Terminal} from '@xterm/xterm';
import type {BrowserContext, Page} from 'playwright-core';

export type Box = {readonly x: number; readonly y: number; readonly width: number; readonly height: number};

/** Runs in the page. */
function linesOfScreen(): string[] {
  const {xterm} = document.getElementById('screen') as unknown as {xterm?: Terminal};
  if (!xterm || xterm.modes.synchronizedOutputMode) return [];
  return Array.from(
    {length: xterm.rows},
    (_, row) => xterm.buffer.active.getLine(row)?.translateToString() ?? '',
  );
}

/** The game's page in a browser's tab, opened from a file. */
export class Tab {
  /** Every error, and every request for anything but the page itself. */
  readonly faults: string[] = [];

  constructor(readonly page: Page) {}

  static async open(context: BrowserContext, path: string, hash = ''): Promise<Tab> {
    const tab = new Tab(await context.newPage());
    const url = pathToFileURL(path).href;
    tab.page
      .on('pageerror', (error) => tab.faults.push(error.message))
      .on('console', (message) => message.type() === 'error' && tab.faults.push(message.text()))
      .on(
        'request',
        (request) =>
          /^(?!blob:)/.test(request.url()) && request.url() !== url && tab.faults.push(request.url()),
      );
    await tab.page.goto(url + hash);
    return tab;
  }

  lines(): Promise<string[]> {
    return this.page.evaluate(linesOfScreen);
  }

  /** Resolves with the screen once it shows what is wanted. */
  async shows(wanted: string | RegExp | ((screen: string) => boolean), limit = 30_000): Promise<string> {
    for (const end = Date.now() + limit; ; await this.page.waitForTimeout(20)) {
      const screen = (await this.lines()).join('\n');
      const holds =
        typeof wanted === 'function'
          ? wanted(screen)
          : typeof wanted === 'string'
            ? screen.includes(wanted)
            : wanted.test(screen);
      if (screen !== '' && holds) return screen;
      if (Date.now() > end) throw new Error(`Never showed ${wanted}:\n${screen}\n${this.faults.join('\n')}`);
    }
  }

  /** `keys` are Playwright's names for them, with spaces between. */
  async press(keys: string, wanted: Parameters<Tab['shows']>[0]): Promise<string> {
    for (const key of keys.split(' ')) await this.page.keyboard.press(key);
    return this.shows(wanted);
  }

  /** Where the last match on the screen is, in CSS pixels. */
  async boxOf(text: RegExp): Promise<Box> {
    const lines = (await this.shows(new RegExp(text, 'm'))).split('\n');
    const row = lines.findLastIndex((line) => text.test(line));
    const {index = 0, 0: found = ''} = text.exec(lines[row] ?? '') ?? {};
    const screen = (await this.page.locator('.xterm-screen').boundingBox()) as Box;
    const [width, height] = [screen.width / (lines[0]?.length ?? 1), screen.height / lines.length];
    return {x: screen.x + index * width, y: screen.y + row * height, width: found.length * width, height};
  }

  /** Taps the middle of some text, or so many pixels from there. */
  async tap(text: RegExp, right = 0, down = 0): Promise<void> {
    const {x, y, width, height} = await this.boxOf(text);
    await this.page.touchscreen.tap(x + width / 2 + right, y + height / 2 + down);
  }
}
