import {expect, onTestFinished, test, vi} from 'vitest';
import {scratchFolder} from '../support/scratch.ts';
import {idle, showApp} from '../support/screens.tsx';
import {banana, roundOn} from '../support/words.ts';

test('a click on a pad key is one guess', async () => {
  const {click} = await showApp(roundOn([banana]));
  expect(await click('A  B')).toContain('_ a _ a _ a');
  expect(await click('Q  R')).toMatch(/Life: OOOOOOX.*No Q\./s);
  expect(await click('*  R')).toMatch(/Life: OOOOOOX.*You already tried Q/s);
});

test('a click on anything else costs nothing', async () => {
  const {click, frame} = await showApp(roundOn([banana]));
  const before = frame();
  for (const text of ['Life:', '_ _', 'a-z guess', 'arrows pad']) expect(await click(text)).toBe(before);
});

test('clicks on menu rows lead from the intro to a round', async () => {
  const {click} = await showApp();
  expect(await click('Play')).toContain('Choose a subject');
  expect(await click('Space')).toContain('Subject: Space');
  expect(await click('Hard')).toContain('Space - Hard');
});

test('a click on the help line is that key', async () => {
  const {click} = await showApp(roundOn([banana]));
  expect(await click('? hint')).toContain(banana.clue);
  expect(await click('solve')).toContain('Answer:');
  expect(await click('Esc cancel')).not.toContain('Answer:');
  expect(await click('Esc menu')).toContain('> Resume');
  expect(await click('Give up')).toContain('The kraken wins!');
});

test('the second half of a double click on a menu is no guess', async () => {
  vi.useFakeTimers({toFake: ['Date']});
  onTestFinished(() => vi.useRealTimers());
  const {click, frame, stdin} = await showApp(roundOn([banana]));
  const lines = (await click('Esc menu')).split('\n');
  const row = lines.findIndex((line) => line.includes('> Resume'));

  async function clickThere() {
    stdin.emit('click', {row, column: lines[row].indexOf('Resume') + 5});
    await idle();
    return frame();
  }

  const resumed = await clickThere();
  expect(await clickThere()).toBe(resumed);
  vi.advanceTimersByTime(1000);
  expect(await clickThere()).not.toBe(resumed);
});

test('--no-mouse and the setting leave the mouse to the terminal', async () => {
  expect((await showApp(['--no-mouse'])).terminal.setMouse.mock.calls).toEqual([[false]]);
  const folder = scratchFolder();
  const {click, terminal} = await showApp([], {folder});
  await click('Settings');
  await click('Mouse');
  expect(terminal.setMouse.mock.calls).toEqual([[true], [false]]);
  expect((await showApp([], {folder})).terminal.setMouse.mock.calls).toEqual([[false]]);
});
