import {expect, test} from 'vitest';
import {launch} from '../support/player.ts';

test("a window that is behind in a team lesson never undoes the other's score, and joins it at the next word", async () => {
  const ahead = await launch(['lesson', '--subject', 'food', '--rounds', '5', '--teams', 'Owls,Foxes']);
  const {folder} = ahead;
  const behind = await (await launch([], {folder})).choose('Continue');
  for (const _ of [1, 2]) await (await ahead.win()).choose('Next word');
  const {teams} = ahead.screen.step.state;

  await behind.giveUp();
  const third = await (await launch([], {folder})).choose('Continue');
  await behind.choose('Next word');
  for (const window of [third, behind]) {
    expect(window.answer).toBe(ahead.answer);
    expect(window.screen.step.state.teams).toEqual(teams);
  }
});

test("a script that leaves a lesson again and again keeps only its last, and never a person's place", async () => {
  const args = ['lesson', '--subject', 'food'];
  const person = await launch(args);
  const {folder} = person;
  for (const _ of [1, 2, 3]) await launch(args, {folder, isInteractive: false});
  const lessons = (await launch([], {folder})).progress.kept.filter(({mode}) => mode === 'lesson');
  expect(lessons).toHaveLength(2);
  expect(lessons.map(({id}) => id)).toContain(person.screen.step.state.id);
});

test('a window that is far behind does not bring back a lesson that has ended', async () => {
  const ahead = await launch(['lesson', '--subject', 'food', '--rounds', '2', '--teams', 'Owls,Foxes']);
  const {folder} = ahead;
  await (await ahead.win()).choose('Next word');
  const behind = await (await launch([], {folder})).choose('Continue');
  await (await ahead.giveUp()).choose('Summary');
  await behind.press('z');
  const keptNow = async () => (await launch([], {folder})).progress.kept;
  expect(await keptNow()).toEqual([]);

  await ahead.press('enter');
  expect(await keptNow()).toHaveLength(2);
});
