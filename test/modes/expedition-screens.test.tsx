import {expect, it} from 'vitest';
import {embark, miss, sailLegs, winLeg} from '../support/expedition.ts';
import {fittingFrame, showApp} from '../support/screens.tsx';

const hold = ['sounding', 'spyglass', 'net'];

const flat = (frame) => frame.replace(/\s+/g, ' ');

it.each([
  [40, 12],
  [80, 24],
])('shows the leg, the hull and the score all the way at %ix%i', async (columns, rows) => {
  const player = await sailLegs(await embark({}, 1, {hold}), 1);
  async function shows(...texts) {
    const frame = flat(await fittingFrame(player.state, columns, rows));
    for (const text of [/leg \d(\/| of )8/i, /Life: [OX]{7}/, /Score \d/, ...texts])
      expect(frame).toMatch(text);
  }
  await shows('You made par!', '!!');
  await miss(await player.press('enter 3 1'), 1);
  await shows('Clue', '3 safe guesses', '[2] Sounding line', /Misses 1 Par \d/);
  await sailLegs(await winLeg(player), 5);
  await shows('Wide cave', 'Narrow cave', 'to dodge you');
  await (await (await player.press('enter')).giveUp()).press('enter');
  await shows('Sunk', 'Best scores', '> New expedition');
});

it('says what each tool does during a round, and takes a click on it', async () => {
  const app = await showApp(['expedition', '--seed', '1']);
  expect(app.frame()).toContain('Lives carry over.');
  expect(await app.type('\r')).toContain('[1] Spyglass: see the clue');
  expect(await app.click('Spyglass')).toMatch(/Clue.*: /);
});

it('draws fog in place of the blanks that are not known, and a triumph after the lair', async () => {
  const player = await (await sailLegs(await embark({}, 1, {hold: ['net', 'lantern']}), 3)).press('enter e');
  expect(await fittingFrame(player.state, 120, 30)).toMatch(/Fog.*▀▀▀▀▀.*░{18}/s);
  await (await sailLegs(await winLeg(player), 3)).press('enter');
  // `winLeg` goes on past the result, so each screen is noted before its key.
  let last = null;
  function press(keys) {
    last = player.state;
    return player.press(keys);
  }
  await winLeg(Object.create(player, {press: {value: press}}));
  expect(await fittingFrame(last, 80, 24)).toMatch(/VICTORY!.*You win!/s);
});
