import xterm from '@xterm/headless';
import {quit} from '../../source/play/step.ts';
import {createSession} from '../../source/terminal/session.ts';
import {runGame} from '../../source/ui/run.tsx';
import {closers} from './scratch.ts';

/** The real app and terminal session in this process, drawing on an emulator. */
export async function openWindow(options, {columns = 80, rows = 24} = {}) {
  const unseen = [];
  let emulator = null;
  let idle = null;
  let ending = null;
  const window = {
    /** Waits until all that was sent has been drawn, and any task is done. It throws if the game has crashed. */
    async settle() {
      for (let before = null; !ending && (before !== window.state || !before || before.task); ) {
        before = window.state;
        await idle();
      }
      if (ending?.error) throw ending.error;
    },
    /** The screen, as a person would see it. */
    async text() {
      emulator ??= new xterm.Terminal({cols: columns, rows, allowProposedApi: true});
      await new Promise((resolve) => emulator.write(unseen.splice(0).join(''), resolve));
      const lineAt = (_, row) => emulator.buffer.active.getLine(row).translateToString(true);
      return Array.from({length: rows}, lineAt).join('\n');
    },
  };

  function openTerminal(whenIdle) {
    idle = () => new Promise((resolve) => setImmediate(() => whenIdle(resolve)));
    const write = (bytes) => unseen.push(bytes);
    const close = (error) => (ending = {error});
    window.session = createSession({write, size: () => ({columns, rows}), depth: 256, close}, whenIdle);
    window.session.enter();
    return window.session.terminal;
  }

  const running = runGame(options, openTerminal, (state, dispatch) =>
    Object.assign(window, {state, dispatch}),
  );
  closers.push(() => {
    window.dispatch?.({type: 'follow', next: quit});
    return running;
  });
  await window.settle();
  return window;
}
