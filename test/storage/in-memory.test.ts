import {expect, test, vi} from 'vitest';
import {memoryFiles} from '../support/memory-files.ts';
import {hostFor, optionsFor} from '../support/player.ts';
import {openWindow} from '../support/windows.ts';

async function windowOn(data) {
  const host = {...hostFor(), data};
  const window = await openWindow(await optionsFor(['--no-animation'], {host}));
  async function type(bytes, expected) {
    window.session.read(bytes);
    await vi.waitFor(async () => expect(await window.text()).toMatch(expected), {
      timeout: 30_000,
      interval: 5,
    });
  }
  return {type};
}

test('the whole game runs on files in memory and an emulator, and continues a kept round', async () => {
  const data = memoryFiles();
  data.write('subjects/pets.txt', 'cat');
  const first = await windowOn(data);
  await first.type('', 'Daily word');
  await first.type('\r', 'Add a list');
  await first.type('\x1b[A\x1b[A\x1b[A', 'Pets: 1 word');
  await first.type('\r', 'Choose a difficulty');
  await first.type('\r', '_ _ _');
  await first.type('az', /Missed: Z/);

  const second = await windowOn(data);
  await second.type('', 'Continue');
  await second.type('\r', /_ a _/i);
  await second.type('ct', 'Next word');
  await vi.waitFor(() =>
    expect(`${data.read('history.jsonl')}`).toContain('"moves":["a","z","c","t"],"won":true'),
  );
  expect(data.list('kept')).toEqual([]);
});
