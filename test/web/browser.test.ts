import {readFileSync} from 'node:fs';
import {createServer} from 'node:http';
import {join} from 'node:path';
import {afterAll, beforeAll, describe, expect, onTestFinished, test} from 'vitest';
import {browserPath, launchBrowser} from '../../scripts/lib/browser.ts';
import {root} from '../../scripts/lib/pty.ts';
import {Tab} from '../../scripts/lib/tab.ts';
import {scratchFolder} from '../support/scratch.ts';
import {pageFor, weekThree} from './support.ts';

const isSkipped = browserPath === undefined && !process.env.NEEDS_BROWSER;
if (isSkipped)
  process.stderr.write(
    "Skipped the page's browser tests: no Chromium or Chrome was found. CHROME can name one.\n",
  );

const touch = (width, height) => ({viewport: {width, height}, hasTouch: true, isMobile: true});

const rounds = ({page}) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.includes('history.jsonl'))
      .map(([, value]) => JSON.parse(value.replace(/^\d+ /, ''))),
  );

async function reply({page}, line, wanted) {
  await page.getByRole('textbox').fill(line);
  await page.keyboard.press('Enter');
  await page.getByRole('log').getByText(wanted).last().waitFor();
}

async function click(tab, text) {
  const {x, y} = await tab.boxOf(text);
  await tab.page.mouse.click(x + 2, y + 2);
}

async function named(tab, name) {
  await tab.shows('Name:');
  return tab.press(`${[...name].join(' ')} Enter`, 'Life:');
}

describe.skipIf(isSkipped)('in Chromium, from a file and offline', () => {
  let [browser, game, lesson] = [];
  beforeAll(async () => {
    [game, lesson] = [pageFor(), pageFor([weekThree(), '--in-order'])];
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  /** A browser with nothing stored. At the end of the test, none of its tabs may have met a fault. */
  async function visitor(options = {}, before = () => {}) {
    const context = await browser.newContext({
      offline: true,
      viewport: {width: 800, height: 480},
      ...options,
    });
    await context.addInitScript(before);
    const tabs = [];
    onTestFinished(async () => {
      await context.close();
      expect(tabs.flatMap(({faults}) => faults)).toEqual([]);
    });
    return async (path, hash) => tabs[tabs.push(await Tab.open(context, path, hash)) - 1];
  }

  test('a round is played by keys, and goes on after a reload', async () => {
    const tab = await (await visitor())(game);
    expect(await tab.shows('> Play')).not.toContain('Quit');
    await tab.press('Enter', '> Animals');
    await tab.press('Enter Enter q', /No Q|Yes, Q/);
    await tab.page.reload();
    await tab.shows('> Continue');
    await tab.press('Enter', 'Life:');
    await tab.press([...'zxjvkwfbygmhpdculsntiroae'].join(' '), 'Next word');
    expect(await rounds(tab)).toMatchObject([{version: 1, moves: expect.arrayContaining(['q', 'z'])}]);
  });

  test("the browser keeps its own keys, and Shift-Tab leads out to the plain game's link", async () => {
    const tab = await (await visitor())(game);
    await tab.shows('> Play');
    const isTaken = (init) =>
      tab.page.evaluate(
        (init) =>
          !document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {cancelable: true, ...init})),
        init,
      );
    for (const key of 'RVFC')
      expect(await isTaken({key, keyCode: key.charCodeAt(0), ctrlKey: true})).toBe(false);
    expect([await isTaken({key: 'F5', keyCode: 116}), await isTaken({key: 'ArrowUp', keyCode: 38})]).toEqual([
      false,
      true,
    ]);
    for (const key of ['Shift+Tab', 'Shift+Tab', 'Enter']) await tab.page.keyboard.press(key);
    await tab.page.getByRole('log').getByText('Animals').first().waitFor();
  });

  test('from a slow host the menu comes first, and a key waits for the words', async () => {
    const [start, rest] = readFileSync(game, 'utf8').split(/(?=<div id="late")/);
    let finish = () => {};
    const server = createServer((_, response) => {
      response.setHeader('content-type', 'text/html').write(start);
      finish = () => response.end(rest);
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const context = await browser.newContext();
    onTestFinished(() => context.close().then(() => server.close()));
    const tab = new Tab(await context.newPage());
    await tab.page.goto(`http://127.0.0.1:${server.address().port}`, {waitUntil: 'commit'});
    await tab.shows('> Play');
    await tab.page.locator('textarea:focus').waitFor({state: 'attached'});
    await tab.press('Enter', '> Play');
    finish();
    expect(await tab.shows('> Animals')).toMatch(/Animals: \d{3} words/);
  });

  test('the game fills a large window, and reaches past no edge of it', async () => {
    const tab = await (await visitor({viewport: {width: 1920, height: 950}, deviceScaleFactor: 1.25}))(
      lesson,
    );
    await tab.shows('Name:');
    const {x, y, width, height} = await tab.page.locator('.xterm-screen').boundingBox();
    for (const gap of [1920 - x - width, 950 - y - height])
      expect(gap).toSatisfy((pixels) => pixels >= 0 && pixels < 25);
  });

  test.for([
    ['phone', 390, 844],
    ['tablet', 1024, 768],
  ])('on a %s a round is played by taps, on keys of 40 pixels each way', async ([, width, height]) => {
    const tab = await (await visitor(touch(width, height)))(lesson);
    const keyboard = () => tab.page.locator('#screen textarea').getAttribute('inputmode');
    await tab.shows('Name:');
    await expect.poll(keyboard).toBe('text');
    await tab.page.keyboard.insertText('Ana');
    await tab.shows('Name: Ana');
    await tab.tap(/Enter/);
    await tab.shows('Life:');
    await expect.poll(keyboard).toBe('none');
    await tab.tap(/(?<=│ )B(?= │)/, -20, -20);
    await tab.tap(/(?<=│ )A(?= │)/, 20, 20);
    await tab.tap(/(?<=│ )N(?= │)/, 20, -20);
    await tab.tap(/Next word/);
    await tab.shows('2 of 2');
    expect(await rounds(tab)).toMatchObject([{player: 'Ana', moves: ['b', 'a', 'n']}]);

    await tab.page.setViewportSize({width: height, height: width});
    const gap = async () => {
      const box = await tab.page.locator('.xterm-screen').boundingBox();
      return Math.max(Math.abs(height - box.width), Math.abs(width - box.height));
    };
    await expect.poll(gap, {timeout: 20_000}).toBeLessThan(45);
    await tab.shows('2 of 2');
  });

  test('a workbook is picked, kept, and sent on as a lesson that plays', async () => {
    const open = await visitor();
    const tab = await open(game);
    await click(tab, /> Play/);
    const [picker] = await Promise.all([tab.page.waitForEvent('filechooser'), click(tab, /Add a list/)]);
    await picker.setFiles(join(root, 'test/fixtures/data-1.1-school/subjects/Kitchen.xlsx'));
    await tab.shows('it boils water');
    await tab.press('Enter', '> Kitchen');
    await tab.page.reload();
    for (const row of [/Classroom/, /Send a lesson/]) await click(tab, row);
    const [download] = await Promise.all([tab.page.waitForEvent('download'), click(tab, /Kitchen/)]);
    const sent = join(scratchFolder(), download.suggestedFilename());
    await download.saveAs(sent);
    expect(sent).toMatch(/Kitchen\.html$/);
    expect(await named(await open(sent), 'Ben')).toContain('1 of 3');
  });

  test.for([
    [
      'Trees.apkg',
      readFileSync(join(root, 'test/fixtures/data-1.1-school/subjects/Trees.apkg')),
      'it bears acorns',
    ],
    ['old.csv', Buffer.from('año,year\nniño,child\ncorazón,heart\n', 'latin1'), 'corazón'],
  ])('%s is dropped, and opens the preview', async ([name, bytes, wanted]) => {
    const tab = await (await visitor())(game);
    await tab.shows('> Play');
    await tab.page.evaluate(
      ([name, base64]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
        dispatchEvent(new DragEvent('drop', {dataTransfer}));
      },
      [name, Buffer.from(bytes).toString('base64')],
    );
    expect(await tab.shows(wanted)).toContain('Add it');
  });

  test('a lesson in #plain keeps its clue as text, and its code can be copied', async () => {
    const tab = await (await visitor())(lesson, '#plain');
    await reply(tab, 'Ana', 'Clue: a </script><b>fruit');
    await reply(tab, 'banana', 'Next word');
    await reply(tab, '', 'it pulls');
    await reply(tab, 'ox', 'Summary');
    await reply(tab, '', 'Won 2 of 2');
    await tab.page.getByRole('button', {name: 'Copy'}).click();
    await tab.page.getByRole('textbox').press('Control+V');
    expect(await tab.page.getByRole('textbox').inputValue()).toMatch(/Ana.*WK[A-Z\d-]+$/);
  });

  test('all data is saved to a file, and another browser loads it twice and counts it once', async () => {
    const [here, there] = [await visitor(), await visitor()];
    const pupil = await here(lesson, '#plain');
    await reply(pupil, 'Ana', 'fruit');
    await reply(pupil, 'banana', 'You win!');
    const [from, to] = [await here(game), await there(game)];
    await click(from, /Settings/);
    const [download] = await Promise.all([from.page.waitForEvent('download'), click(from, /Save all/)]);
    await click(to, /Settings/);
    for (const added of [/1 round/, /0 rounds/]) {
      const [picker] = await Promise.all([to.page.waitForEvent('filechooser'), click(to, /Load saved/)]);
      await picker.setFiles(await download.path());
      await to.shows(added);
    }
    expect(await rounds(to)).toMatchObject([{player: 'Ana', answer: 'banana'}]);
  });

  test('two tabs lose nothing', async () => {
    const open = await visitor();
    const tabs = [await open(lesson, '#plain'), await open(lesson, '#plain')];
    await Promise.all(tabs.map((tab, index) => reply(tab, ['Ana', 'Ben'][index], 'fruit')));
    await Promise.all(tabs.map((tab) => reply(tab, 'banana', 'You win!')));
    for (const tab of tabs) {
      await expect
        .poll(async () => (await rounds(tab)).map(({player}) => player).sort(), {timeout: 20_000})
        .toEqual(['Ana', 'Ben']);
    }
    // Without a reload, Ana's tab knows of Ben.
    await reply(tabs[0], '/quit', '2. Ben');
  });

  test.for([
    [
      'full',
      () => {
        for (let size = 2 ** 23; size >= 1; size /= 2)
          try {
            localStorage.setItem(`${size}`, 'x'.repeat(size));
          } catch {}
      },
    ],
    [
      'forbidden',
      () =>
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('', 'SecurityError');
          },
        }),
    ],
  ])('storage that is %s costs one warning, and not the game', async ([, spoil]) => {
    const tab = await (await visitor({}, spoil))(lesson, '#plain');
    await reply(tab, 'Ana', 'fruit');
    await reply(tab, 'banana', 'You win!');
    await reply(tab, '', 'it pulls');
    await reply(tab, 'ox', 'Summary');
    await reply(tab, '', /WK[A-Z\d]/);
    expect((await tab.page.getByRole('log').innerText()).match(/saved/g)).toHaveLength(1);
  });

  test("it takes the browser's language, and draws with WebGL on a graphics card", async () => {
    const withCard = () => {
      const {getParameter} = WebGL2RenderingContext.prototype;
      const rendererName = 0x9246;
      WebGL2RenderingContext.prototype.getParameter = function (name) {
        return name === rendererName ? 'a card' : getParameter.call(this, name);
      };
    };
    const tab = await (await visitor({locale: 'es-MX'}, withCard))(game);
    await tab.shows('> Jugar');
    expect(await tab.page.locator('html').getAttribute('lang')).toBe('es');
    const grid = await tab.page.locator('.xterm-screen').boundingBox();
    await tab.page.locator('.xterm-rows').waitFor({state: 'detached'});
    expect(await tab.page.locator('.xterm-screen').boundingBox()).toEqual(grid);
  });

  test.for([
    ['JavaScript', {javaScriptEnabled: false}],
    ['WebAssembly', {}, () => delete window.WebAssembly],
  ])('without %s it says that it cannot run', async ([, options, before]) => {
    const {page} = await (await visitor(options, before))(lesson);
    await page.getByRole('alert').waitFor();
    expect(await page.getByRole('alert').innerText()).toContain('cannot run here');
  });
});
