import {Terminal as Xterm} from '@xterm/xterm';
import {createSession} from '../../terminal/session.ts';
import type {Terminal, WhenIdle} from '../../terminal/terminal.ts';
import {copy, element} from './dom.ts';
import {fontFamily, gridIn, measureOnCanvas} from './grid.ts';

/** Shortcuts and function keys stay the browser's, and Shift-Tab leaves the game. AltGr comes as Ctrl and Alt. */
function isForGame({key, ctrlKey, altKey, metaKey, shiftKey}: KeyboardEvent): boolean {
  const isShortcut = metaKey || (ctrlKey && !altKey) || (altKey && key.length > 1);
  return !isShortcut && !/^F([2-9]|1\d)$/.test(key) && !(shiftKey && key === 'Tab');
}

/** WebGL joins blocks and boxes best. But where the processor would have to draw it, text is far quicker. */
async function useGraphicsCard(xterm: Xterm): Promise<void> {
  const gl = document.createElement('canvas').getContext('webgl2', {failIfMajorPerformanceCaveat: true});
  const name = gl?.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  if (gl === null || /swiftshader|llvmpipe|basic render/i.test(name)) return;
  const webgl = new (await import('@xterm/addon-webgl')).WebglAddon();
  webgl.onContextLoss(() => webgl.dispose());
  xterm.loadAddon(webgl);
}

/** A device's own keyboard comes up only for a text field. It reads `inputmode` as the element takes the focus. */
function offerKeyboard(xterm: Xterm, isWanted: boolean): void {
  const mode = isWanted ? 'text' : 'none';
  if (xterm.textarea?.inputMode === mode) return;
  xterm.textarea?.setAttribute('inputmode', mode);
  xterm.blur();
  xterm.focus();
}

export type Screen = {
  readonly openTerminal: (whenIdle: WhenIdle) => Terminal;
  readonly paste: (text: string) => void;
};

/** Until the page `isWhole`, the screen is drawn as text, which starts soonest, and keys wait. */
export function openScreen(label: string, isWhole: Promise<unknown>, close: Terminal['close']): Screen {
  Xterm.strings.promptLabel = label;
  const box = element('screen');
  const theme = {background: '#0c0c14', foreground: '#e4e4e4'};
  const xterm = new Xterm({...gridIn(box), fontFamily, scrollback: 0, theme});
  // A canvas has no text, so tests read the screen from here.
  Object.assign(box, {xterm});
  measureOnCanvas();
  xterm.open(box);
  xterm.textarea?.setAttribute('inputmode', 'none');
  xterm.attachCustomKeyEventHandler(isForGame);
  (visualViewport ?? window).addEventListener('resize', () => {
    const {fontSize, cols, rows} = gridIn(box);
    xterm.options.fontSize = fontSize;
    xterm.resize(cols, rows);
  });
  const afterPaint = (): Promise<void> =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  void isWhole.then(afterPaint).then(() => useGraphicsCard(xterm));

  function write(bytes: string): void {
    // xterm.js puts a write off, behind the reading of the page, unless it answers some input.
    if (document.readyState === 'loading') xterm.input('');
    xterm.write(bytes);
  }

  function openTerminal(whenIdle: WhenIdle): Terminal {
    const size = () => ({columns: xterm.cols, rows: xterm.rows});
    const session = createSession({write, size, depth: 256, isOwn: true, close}, whenIdle);
    session.enter();
    // Each of these has xterm.js draw again, so they follow the first frame.
    void Promise.race([afterPaint(), isWhole]).then(() => {
      session.terminal.setMouse(true);
      xterm.focus();
    });
    xterm.onData((bytes) => bytes && isWhole.then(() => session.read(bytes)));
    xterm.onResize(session.repaint);

    function setTyping(on: boolean): void {
      session.terminal.setTyping(on);
      offerKeyboard(xterm, on);
    }

    // A tablet has nothing but the mouse, and a browser joins a letter to its accent by itself.
    return {...session.terminal, copy, setTyping, setMouse() {}, setLetters() {}};
  }

  return {openTerminal, paste: (text) => xterm.paste(text)};
}
