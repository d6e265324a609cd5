import {FitAddon} from '@xterm/addon-fit';
import {Terminal as Xterm} from '@xterm/xterm';
import {createSession} from '../../terminal/session.ts';
import type {Terminal, WhenIdle} from '../../terminal/terminal.ts';
import {copy, element} from './dom.ts';

/** The windows, in columns and rows, at which the game's layout gains something. The best comes first. */
const layouts = [
  [160, 45],
  [100, 30],
  [80, 24],
] as const;
const smallest = [40, 12] as const;

/** In CSS pixels. The least keeps a key of the pad 40 pixels each way, and the most lets the browser's zoom work. */
const typeSizes = {least: 15, most: 20} as const;

/** The largest type that gives the best layout. The size of a cell is a guess, which suits any fixed-width font. */
function typeFor(box: HTMLElement): {size: number; layout: readonly [number, number]} {
  // A tablet's keyboard covers part of the window, and a pinch only magnifies it.
  const {height = innerHeight, scale = 1} = visualViewport ?? {};
  box.style.height = `${Math.round(height * scale) - box.offsetTop}px`;
  const sizeFor = ([columns, rows]: readonly [number, number]): number =>
    Math.floor(Math.min(typeSizes.most, box.clientWidth / columns / 0.59, box.clientHeight / rows / 1.15));
  const layout = layouts.find((each) => sizeFor(each) >= typeSizes.least);
  return layout
    ? {size: sizeFor(layout), layout}
    : {size: Math.min(sizeFor(smallest), typeSizes.least + 1), layout: smallest};
}

/** Fills the window, in smaller type if the font has larger cells than was guessed. */
function fill(xterm: Xterm, fit: FitAddon, box: HTMLElement): void {
  let {size, layout} = typeFor(box);
  do {
    xterm.options.fontSize = size;
    // xterm rounds the size of a cell by the grid that it has, so only a second fit is exact.
    fit.fit();
    fit.fit();
  } while ((xterm.cols < layout[0] || xterm.rows < layout[1]) && --size > 6);
}

/** Shortcuts and function keys stay the browser's, and Shift-Tab leaves the game. AltGr comes as Ctrl and Alt. */
function isForGame({key, ctrlKey, altKey, metaKey, shiftKey}: KeyboardEvent): boolean {
  const isShortcut = metaKey || (ctrlKey && !altKey) || (altKey && key.length > 1);
  return !isShortcut && !/^F([2-9]|1\d)$/.test(key) && !(shiftKey && key === 'Tab');
}

/** WebGL joins blocks and boxes best. But where the processor would have to draw it, text is far quicker. */
function hasGraphicsCard(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', {failIfMajorPerformanceCaveat: true});
  const name = gl?.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  return gl !== null && !/swiftshader|llvmpipe|basic render/i.test(name);
}

async function openXterm(box: HTMLElement): Promise<Xterm> {
  const xterm = new Xterm({
    fontFamily: 'Menlo, Consolas, "DejaVu Sans Mono", "Noto Sans Mono", monospace',
    // Empty rows take time to draw, and `fill` sets the real size.
    cols: 200,
    rows: 1,
    fontSize: typeFor(box).size,
    scrollback: 0,
    theme: {background: '#0c0c14', foreground: '#e4e4e4'},
  });
  // A canvas has no text, so tests read the screen from here.
  Object.assign(box, {xterm});
  if (hasGraphicsCard()) {
    const webgl = new (await import('@xterm/addon-webgl')).WebglAddon();
    webgl.onContextLoss(() => webgl.dispose());
    xterm.loadAddon(webgl);
  }
  xterm.open(box);
  return xterm;
}

export type Screen = {
  readonly openTerminal: (whenIdle: WhenIdle) => Terminal;
  readonly paste: (text: string) => void;
};

export async function openScreen(label: string, close: Terminal['close']): Promise<Screen> {
  Xterm.strings.promptLabel = label;
  const [box, fit] = [element('screen'), new FitAddon()];
  const xterm = await openXterm(box);
  xterm.loadAddon(fit);
  xterm.attachCustomKeyEventHandler(isForGame);
  fill(xterm, fit, box);
  (visualViewport ?? window).addEventListener('resize', () => fill(xterm, fit, box));
  return {openTerminal: (whenIdle) => terminalOn(xterm, whenIdle, close), paste: (text) => xterm.paste(text)};
}

function terminalOn(xterm: Xterm, whenIdle: WhenIdle, close: Terminal['close']): Terminal {
  const size = () => ({columns: xterm.cols, rows: xterm.rows});
  const session = createSession({write: (bytes) => xterm.write(bytes), size, depth: 256, close}, whenIdle);
  session.enter();
  session.terminal.setMouse(true);
  xterm.onData(session.read);
  xterm.onResize(session.repaint);

  function setTyping(on: boolean): void {
    session.terminal.setTyping(on);
    xterm.textarea?.setAttribute('inputmode', on ? 'text' : 'none');
    // A device reads that only as the field takes the focus.
    xterm.blur();
    xterm.focus();
  }

  // A tablet has nothing but the mouse, and a browser joins a letter to its accent by itself.
  return {...session.terminal, copy, setTyping, setMouse() {}, setLetters() {}};
}
