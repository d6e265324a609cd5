import {join} from 'node:path';
import {buildSync} from 'esbuild';
import type {Browser} from 'playwright-core';
import {launchBrowser} from '../lib/browser.ts';
import {root} from '../lib/pty.ts';
import {Tab} from '../lib/tab.ts';
import type {Build} from './build.ts';
import {median, quantile} from './probe.ts';
import type {Figures, Trial} from './trial.ts';

/** xterm.js alone, with one word on its screen. */
function barePage(): string {
  const contents = `
    import {Terminal} from '@xterm/xterm';
    import style from '@xterm/xterm/css/xterm.css';
    document.head.appendChild(document.createElement('style')).append(style);
    const [box, xterm] = [document.getElementById('screen'), new Terminal()];
    box.xterm = xterm;
    xterm.open(box);
    xterm.write('Play');`;
  const options = {bundle: true, minify: true, write: false, loader: {'.css': 'text'}} as const;
  const [script] = buildSync({stdin: {contents, resolveDir: root}, ...options}).outputFiles;
  return `<!doctype html><meta charset="utf-8"><div id="screen"></div><script>${script?.text}</script>`;
}

/**
 * Runs in each page before its own script. It notes when xterm.js has first drawn the menu, and how long after
 * each key it has drawn a change in the header or below the picture, which passing time leaves alone.
 */
const stopwatch = `
  window.keyTimes = [];
  window.firstFrame = new Promise((resolve) => Object.defineProperty(HTMLDivElement.prototype, 'xterm', {
    set(xterm) {
      Object.defineProperty(this, 'xterm', {value: xterm});
      const text = () => Array.from({length: xterm.rows}, (_, row) => xterm.buffer.active.getLine(row))
        .filter((line) => line.getCell(0).isBgDefault()).map((line) => line.translateToString()).join();
      let [before, pressed] = ['', null];
      addEventListener('keydown', (event) => ([before, pressed] = [text(), event.timeStamp]), true);
      xterm.onRender(() => {
        const now = performance.now();
        if (keyTimes.length === 0 && text().includes('Play')) resolve(now);
        if (pressed === null || text() === before) return;
        keyTimes.push(now - pressed);
        pressed = null;
      });
    },
  }));`;

async function inTab<Value>(
  browser: Browser,
  path: string,
  use: (tab: Tab) => Promise<Value>,
): Promise<Value> {
  const context = await browser.newContext({viewport: {width: 1366, height: 650}, offline: true});
  await context.addInitScript(stopwatch);
  return use(await Tab.open(context, path)).finally(() => context.close());
}

function pageTrial(
  title: string,
  sample: (browser: Browser, path: string, build: Build) => Promise<Figures>,
): Trial {
  return {
    title,
    samples: 1,
    prepare: (build) => async () => {
      const home = build.folder();
      const path = join(home, 'word-kraken.html');
      build.timeOnPipe([build.command, 'page', '--out', path], home);
      const browser = await launchBrowser();
      return sample(browser, path, build).finally(() => browser.close());
    },
  };
}

async function keyTimes(tab: Tab): Promise<number[]> {
  await tab.shows('Play');
  await tab.press('Enter', 'Animals');
  await tab.press('Enter', 'Normal');
  await tab.press('Enter', 'Life:');
  for (let [count, guess] = [0, 0]; count < 100; count++) {
    const isOver = (await tab.shows('')).includes('Next word');
    await tab.page.keyboard.press(isOver ? 'Enter' : 'eaoritnslcupdhgmbfywkvxzjq'.charAt(guess));
    guess = isOver ? 0 : guess + 1;
    await tab.page.waitForTimeout(150 + ((count * 37) % 50));
  }
  return tab.page.evaluate('keyTimes.slice(3)');
}

export const pageTrials: readonly Trial[] = [
  pageTrial("The page's first frame", async (browser, path, build) => {
    const barePath = build.file('bare.html', barePage());
    const time = (file: string): Promise<number> =>
      inTab(browser, file, (tab) => tab.page.evaluate('firstFrame'));
    const [bare, ours]: [number[], number[]] = [[], []];
    while (ours.length <= 30) {
      bare.push(await time(barePath));
      ours.push(await time(path));
    }
    // The first pair warms the browser up.
    return {
      'times a bare xterm.js page': median(ours.slice(1)) / median(bare.slice(1)),
      ms: median(ours.slice(1)),
    };
  }),
  pageTrial('Key to paint in the page', async (browser, path) => {
    const times = await inTab(browser, path, keyTimes);
    return {'median ms': median(times), '95th percentile ms': quantile(times, 0.95)};
  }),
];
