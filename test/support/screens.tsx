import {stripVTControlCharacters} from 'node:util';
import {render as renderInk} from 'ink';
import {render} from 'ink-testing-library';
import {unstable_IdlePriority, unstable_scheduleCallback} from 'scheduler';
import stringWidth from 'string-width';
import {expect, onTestFinished, vi} from 'vitest';
import {root} from '../../scripts/lib/pty.ts';
import {helpOf} from '../../source/app/bindings.ts';
import {shippedIn} from '../../source/hosts/node/files.ts';
import {openGallery} from '../../source/scene/index.ts';
import {FrameStream, KeyStream} from '../../source/terminal/ink-streams.ts';
import {App} from '../../source/ui/app.tsx';
import {FooterContext, ToolkitContext} from '../../source/ui/contexts.ts';
import {CurrentScreen} from '../../source/ui/current-screen.tsx';
import {densityOf} from '../../source/ui/density.ts';
import {optionsFor} from './player.ts';

const gallery = openGallery((path) => shippedIn(root).text(`art/${path}`));

export const idle = () =>
  new Promise((resolve) =>
    setImmediate(() => unstable_scheduleCallback(unstable_IdlePriority, () => resolve())),
  );

/** One state at one size, once it has settled. ink-testing-library has a single size, and does not pass errors on. */
export async function frameOf(state, columns, rows) {
  let frame = '';
  const size = {columns, rows};
  const stdout = new FrameStream(
    () => size,
    (next) => {
      frame = next;
    },
  );
  const {say} = state.context.content;
  const toolkit = {
    say,
    size: densityOf(columns, rows),
    gallery,
    ticker: null,
    dispatch() {},
    targets: new Map(),
    isCramped: {},
    run: {},
  };
  const app = renderInk(
    <ToolkitContext value={toolkit}>
      <FooterContext value={{help: helpOf(state), warning: state.warning}}>
        <CurrentScreen state={state} />
      </FooterContext>
    </ToolkitContext>,
    {stdout, stdin: new KeyStream(), debug: true, patchConsole: false},
  );
  const exited = app.waitUntilExit();
  // First the effects run, and then whatever they set is drawn.
  await idle();
  await idle();
  const drawn = stripVTControlCharacters(frame);
  app.unmount();
  await exited;
  return drawn;
}

/** The frame, once it is known to stay inside the window and not to ask for more room. */
export async function fittingFrame(state, columns, rows) {
  const frame = await frameOf(state, columns, rows);
  expect(frame.split('\n').length, frame).toBeLessThanOrEqual(rows);
  expect(Math.max(...frame.split('\n').map((line) => stringWidth(line))), frame).toBeLessThanOrEqual(columns);
  expect(frame.replace(/\s+/g, ' ')).not.toContain(state.context.content.say.menus.needsRoom);
  return frame;
}

export const mockTerminal = () =>
  Object.fromEntries(
    ['leaveBehind', 'setMouse', 'setTyping', 'setLetters', 'dropBurst', 'copy'].map((name) => [
      name,
      vi.fn(),
    ]),
  );

/** The whole app under ink-testing-library, at 100x24, with still pictures unless `isAnimated`. */
export async function showApp(
  args = [],
  {isAnimated = false, change = (options) => options, ...machine} = {},
) {
  const options = change(await optionsFor(isAnimated ? args : [...args, '--no-animation'], machine));
  const terminal = mockTerminal();
  let state = null;
  const app = render(<App options={options} terminal={terminal} observe={(next) => (state = next)} />);
  onTestFinished(() => app.unmount());

  /** Waits for the screen, and for any work that a key has started, unless that has something to report. */
  async function settle() {
    do await idle();
    while (!state || (state.task && !state.news));
    await idle();
  }

  await settle();
  const frame = () => stripVTControlCharacters(app.lastFrame());

  async function type(...typed) {
    for (const key of typed) {
      app.stdin.write(key);
      await settle();
    }
    return frame();
  }

  async function emit(name, event) {
    app.stdin.emit(name, event);
    await settle();
    return frame();
  }

  /** Clicks the last place where this text shows. */
  function click(text) {
    const lines = frame().split('\n');
    const row = lines.findLastIndex((line) => line.includes(text));
    if (row < 0) throw new Error(`No "${text}" in:\n${frame()}`);
    return emit('click', {column: lines[row].lastIndexOf(text), row});
  }

  return {...app, terminal, frame, type, click, paste: (text) => emit('paste', text)};
}
