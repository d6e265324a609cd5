import {expect, test} from 'vitest';
import {launch} from '../support/player.ts';

const atLanguages = async () => (await launch()).choose('Play', 'Another language');
const rowOf = (player) => player.labels[player.screen.cursor];

test('a Ukrainian child can learn Polish, and finds that pair again', async () => {
  const player = await atLanguages();
  await player.choose('Polish', 'Clues in');
  expect(player.labels).not.toContain('Polish');
  await player.choose('Ukrainian', 'Animals', 'Normal');
  expect(player.screen.step.round.subject).toBe('learn:pl:uk:animals');
  expect(await player.text()).toMatch(/Clue: \p{sc=Cyrillic}+/u);

  await player.win();
  await player.choose('Subjects', 'Another language');
  expect(rowOf(player)).toBe('Polish');
  await player.press('enter');
  expect(rowOf(player)).toBe('Animals');
});

test("the game's own language asks for the clues' language first", async () => {
  const player = await atLanguages();
  await player.choose('English', 'Turkish', 'All words', 'Easy');
  expect(player.screen.step.round.subject).toBe('learn:en:tr');
});

test('Esc leads back a menu at a time', async () => {
  const player = await atLanguages();
  await player.choose('Greek', 'Clues in');
  const rows = [];
  for (let step = 0; step < 3; step++) rows.push(rowOf(await player.press('escape')));
  expect(rows.slice(0, 2)).toEqual(['All words', 'Greek']);
  expect(player.labels).toContain('Dictionary');
});
