import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink';
import {openGallery} from '../../source/scene/index.ts';
import {FrameStream, KeyStream} from '../../source/system/terminal/ink-streams.ts';
import {CurrentScreen} from '../../source/ui/current-screen.tsx';
import {SurroundingsContext} from '../../source/ui/surroundings.ts';
import {shipped} from './worlds.ts';

const surroundings = {
  gallery: openGallery(shipped.art),
  vocabulary: shipped.vocabulary,
  ticker: null,
  isCramped: {},
};

/** One state at one size. ink-testing-library has a single size, and does not pass errors on. */
export async function frameOf(state, columns, rows) {
  let frame = '';
  const stdout = new FrameStream(
    () => ({columns, rows}),
    (next) => {
      frame = next;
    },
  );
  const app = render(
    <SurroundingsContext value={surroundings}>
      <CurrentScreen state={state} isWaiting={false} onEdit={() => {}} />
    </SurroundingsContext>,
    {stdout, stdin: new KeyStream(), debug: true, patchConsole: false},
  );
  const exited = app.waitUntilExit();
  const drawn = stripVTControlCharacters(frame);
  app.unmount();
  await exited;
  return drawn;
}
