import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {onTestFinished} from 'vitest';
import {root} from '../../scripts/lib/pty.ts';
import {shippedIn} from '../../source/hosts/node/files.ts';
import {messages} from '../../source/messages/en/index.ts';
import {openGallery} from '../../source/scene/index.ts';
import {FooterContext, ToolkitContext} from '../../source/ui/contexts.ts';
import {densityOf} from '../../source/ui/density.ts';
import {keyUnder} from '../../source/ui/targets.ts';
import {idle} from './screens.tsx';

const gallery = openGallery((path) => shippedIn(root).text(`art/${path}`));

/** One component under ink-testing-library, told that the window has this size. It can be 100 columns at most. */
export async function showComponent(element, {columns = 80, rows = 24, help = [], warning = null} = {}) {
  const targets = new Map();
  const size = densityOf(columns, rows);
  const toolkit = {
    say: messages,
    size,
    gallery,
    ticker: null,
    dispatch() {},
    targets,
    isCramped: {},
    run: {},
  };
  const app = render(
    <ToolkitContext value={toolkit}>
      <FooterContext value={{help, warning}}>{element}</FooterContext>
    </ToolkitContext>,
  );
  onTestFinished(() => app.unmount());
  await idle();
  await idle();
  const frame = stripVTControlCharacters(app.lastFrame());
  const lines = frame.split('\n');

  /** The key that a click on this text stands for. */
  function keyOn(text) {
    const row = lines.findIndex((line) => line.includes(text));
    return keyUnder(targets, {column: lines[row].indexOf(text), row});
  }

  return {frame, lines, keyOn, keyAt: (click) => keyUnder(targets, click)};
}
