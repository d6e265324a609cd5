import {gameOptionsOf} from '../../command/game-options.ts';
import {invocationOf} from '../../command/invocation.ts';
import type {Messages} from '../../messages/messages.ts';
import type {GameOptions} from '../../play/context.ts';
import {venues} from '../../play/venue.ts';
import type {Host} from '../../storage/host.ts';
import {desk, receive} from './desk.ts';
import {element} from './dom.ts';
import {browserFiles, namesIn} from './files.ts';
import type {Page} from './loader.ts';
import {pageOf} from './parts.ts';

function webHost({parts, text}: Page): Host {
  return {
    data: browserFiles(),
    shipped: {
      text,
      list: (folder) => namesIn(folder, Object.keys(parts)),
    },
    desk,
    venue: venues.page,
    readList: async (...asked) => (await import('./reading.ts')).listReader(parts)(...asked),
    page: async (lesson) => pageOf({...parts, code: element('code').textContent}, lesson),
    locales: () => navigator.languages,
    now: () => new Date(),
  };
}

/** Puts the page's own few words in the game's language, which the player may change. */
function label({page}: Messages, language: string, isPlain: boolean): void {
  document.documentElement.lang = language;
  Object.assign(element('switch'), isPlain ? {text: page.pictures, hash: 'full'} : {text: page.plain});
  element('credits').textContent = page.licences;
  element('send').textContent = page.send;
  element('reply').ariaLabel = page.reply;
}

/** A dropped file arrives as its path, as it does in a terminal. */
function takeDrops(paste: (path: string) => void): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer?.files ?? [];
    // A folder is dropped as a file that cannot be read. The game then says that it found no such file.
    if (file)
      void receive(file)
        .catch(() => file.name)
        .then((name) => paste(`./${name}`));
  });
}

/** The home menu needs only the early parts. Anything else waits for `isWhole`. */
export async function main(page: Page): Promise<void> {
  const isPlain = location.hash === '#plain';
  addEventListener('hashchange', () => location.hash === (isPlain ? '#full' : '#plain') && location.reload());
  const host = webHost(page);
  const {parts, text, isWhole} = page;
  if (isPlain || 'lesson' in parts) await isWhole;
  void isWhole.then(() => element('credits').after(element('notices')));

  async function optionsOf(): Promise<GameOptions> {
    const options = await gameOptionsOf(await invocationOf(host));
    const {services, settings} = options;
    label(services.say(), settings.language, isPlain);
    async function loadContent(language: typeof settings.language): ReturnType<typeof services.loadContent> {
      const content = await services.loadContent(language);
      label(content.say, language, isPlain);
      return content;
    }
    const sent = text('lesson');
    const lesson = sent && (await import('../../modes/lesson/page.ts')).lessonPage(JSON.parse(sent));
    return {...options, ...(lesson || {}), services: {...services, loadContent}};
  }

  let options = await optionsOf();
  if (isPlain) {
    const [{playPlain}, {openLines}] = [await import('../../line/plain.ts'), await import('./lines.ts')];
    const lines = openLines(() => options.services.say());
    takeDrops((path) => (element<HTMLInputElement>('reply').value = path));
    // A page cannot end, so after /quit the game starts again.
    for (; ; options = await optionsOf()) await playPlain(options, lines);
  }
  const [{openScreen}, {runGame}] = [await import('./screen.ts'), await import('../../ui/run.tsx')];
  const {openTerminal, paste} = openScreen(options.content.say.page.screen, isWhole, (error) => {
    // The loader shows what `main` throws.
    if (error) throw error;
    location.reload();
  });
  takeDrops(paste);
  await runGame(options, openTerminal);
}
