import {FitAddon} from '@xterm/addon-fit';
import {WebglAddon} from '@xterm/addon-webgl';
import {Terminal as Xterm} from '@xterm/xterm';
import {createSession} from '../../terminal/session.ts';
import type {Terminal, WhenIdle} from '../../terminal/terminal.ts';
import {copy, element} from './dom.ts';

/** The windows, in columns and rows, at which the game's layout gains something. The best comes first. */
const layouts = [
  [160, 45],
  [100, 30],
  [80, 24],
  [40, 12],
] as const;

/** In CSS pixels. The least keeps a key of the pad 40 pixels each way, and the most lets the browser's zoom work. */
const typeSizes = {least: 15, most: 20} as const;

/** Sets the largest type that gives the best layout, and fills the window. */
function fill(xterm: Xterm, fit: FitAddon, box: HTMLElement): void {
  // A tablet's keyboard covers part of the window, and a pinch only magnifies it.
  const {height = innerHeight, scale = 1} = visualViewport ?? {};
  box.style.height = `${Math.round(height * scale)}px`;
  // About the size of a cell in any fixed-width type. The loop below makes up the difference.
  const sizeFor = ([columns, rows]: readonly [number, number]): number =>
    Math.floor(Math.min(typeSizes.most, box.clientWidth / columns / 0.59, box.clientHeight / rows / 1.15));
  const layout = layouts.find((each) => sizeFor(each) >= typeSizes.least) ?? layouts[3];
  let size = layout === layouts[3] ? Math.min(sizeFor(layout), typeSizes.least + 1) : sizeFor(layout);
  do {
    xterm.options.fontSize = size;
    fit.fit();
  } while ((xterm.cols < layout[0] || xterm.rows < layout[1]) && --size > 6);
}

/** Shortcuts and function keys stay the browser's, and Shift-Tab leaves the game. AltGr comes as Ctrl and Alt. */
function isForGame({key, ctrlKey, altKey, metaKey, shiftKey}: KeyboardEvent): boolean {
  const isShortcut = metaKey || (ctrlKey && !altKey) || (altKey && key.length > 1);
  return !isShortcut && !/^F([2-9]|1\d)$/.test(key) && !(shiftKey && key === 'Tab');
}

export type Screen = {readonly terminal: Terminal; readonly paste: (text: string) => void};

export function openScreen(whenIdle: WhenIdle, label: string, close: Terminal['close']): Screen {
  const box = element('screen');
  const xterm = new Xterm({
    fontFamily: 'Menlo, Consolas, "DejaVu Sans Mono", "Noto Sans Mono", monospace',
    scrollback: 0,
    theme: {background: '#0c0c14', foreground: '#e4e4e4'},
  });
  // A canvas has no text, so tests read the screen from here.
  Object.assign(box, {xterm});
  const fit = new FitAddon();
  xterm.loadAddon(fit);
  Xterm.strings.promptLabel = label;
  try {
    // It joins blocks and boxes, which xterm's own renderer draws with hairlines between them.
    const webgl = new WebglAddon();
    webgl.onContextLoss(() => webgl.dispose());
    xterm.open(box);
    xterm.loadAddon(webgl);
  } catch {
    // Without WebGL the hairlines stay.
  }
  fill(xterm, fit, box);
  const size = () => ({columns: xterm.cols, rows: xterm.rows});
  const session = createSession({write: (bytes) => xterm.write(bytes), size, depth: 256, close}, whenIdle);
  session.enter();
  session.terminal.setMouse(true);
  xterm.attachCustomKeyEventHandler(isForGame);
  xterm.onData(session.read);
  xterm.onResize(session.repaint);
  (visualViewport ?? window).addEventListener('resize', () => fill(xterm, fit, box));

  function setTyping(on: boolean): void {
    session.terminal.setTyping(on);
    xterm.textarea?.setAttribute('inputmode', on ? 'text' : 'none');
    // A device reads that only as the field takes the focus.
    xterm.blur();
    xterm.focus();
  }

  // A tablet has nothing but the mouse, and a browser joins a letter to its accent by itself.
  const terminal = {...session.terminal, copy, setTyping, setMouse() {}, setLetters() {}};
  return {terminal, paste: (text) => xterm.paste(text)};
}
