import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink';
import {unstable_IdlePriority, unstable_scheduleCallback} from 'scheduler';
import {openGallery} from '../../source/scene/index.ts';
import {FrameStream, KeyStream} from '../../source/system/ink-streams.ts';
import {CurrentScreen} from '../../source/ui/current-screen.tsx';
import {SurroundingsContext} from '../../source/ui/surroundings.ts';
import {shipped} from './worlds.ts';

const surroundings = {
  gallery: openGallery(shipped.art),
  vocabulary: shipped.vocabulary,
  ticker: null,
  isCramped: {},
};

const reactIsIdle = () =>
  new Promise((resolve) => unstable_scheduleCallback(unstable_IdlePriority, () => resolve()));

/** One state at one size, once it has settled. ink-testing-library has a single size, and does not pass errors on. */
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
  // First the effects run, and then whatever they set is drawn.
  await reactIsIdle();
  await reactIsIdle();
  const drawn = stripVTControlCharacters(frame);
  app.unmount();
  await exited;
  return drawn;
}
