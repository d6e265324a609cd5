import {expect, test} from 'vitest';
import {menuOf} from '../../source/app/menus.ts';
import {knowledgeFor} from '../../source/play/par.ts';
import {launch, optionsFor} from '../support/player.ts';
import {listFile, scratchFolder} from '../support/scratch.ts';

const roundOf = (player) => player.screen.step.round;
const continueNote = (player) => menuOf(player.state, player.screen)[0].note;

const inSpanish = ({folder}) => launch(['--language', 'es'], {folder});

test.each([
  ['--subject animals --difficulty easy', 'e', 'Animals (English) - Fácil'],
  ['daily', 'e', 'Palabra del día (English) 2026-12-25'],
  ['lesson --subject food --rounds 3', 'e', 'Palabra 1/3 - Food'],
  ['expedition', 'enter', 'Expedición, etapa 1/8'],
])('after %s, the note beside Continue follows the language', async (args, keys, note) => {
  const player = await launch(args.split(' '));
  await player.press(keys);
  expect(continueNote(await inSpanish(player))).toBe(note);
});

test('a subject on the command line deals the words of the new language', async () => {
  const player = await launch(['--subject', 'animals']);
  await player.press('tab enter enter');
  expect(roundOf(player)).toMatchObject({source: 'Animales', language: 'es'});
  expect(player.view.alphabet).toContain('ñ');
});

test("a continued lesson's words keep their language, and the solver still knows their subject", async () => {
  const english = await launch(['lesson', '--subject', 'food', '--rounds', '3']);
  await english.win();
  const player = await inSpanish(english);
  await player.press('enter');
  expect(roundOf(player).language).toBe('en');
  const known = ({state}) => knowledgeFor(state.context.content, roundOf(player)).groupsOf(6)[0];
  expect(known(player)).toEqual(known(english));
});

test('the solver knows all of First words, and not just the answer', async () => {
  const player = await launch(['--subject', 'first-words', '--difficulty', 'easy']);
  const [own] = knowledgeFor(player.state.context.content, roundOf(player)).groupsOf(player.answer.length);
  expect([own.weight, own.words.split(' ').length > 10]).toEqual([2, true]);
});

test('First words is never swapped for the dictionary by --difficulty sly', async () => {
  await expect(optionsFor(['--subject', 'first-words', '--difficulty', 'sly'])).rejects.toMatchObject({
    status: 2,
    message: expect.stringContaining('cannot be sly'),
  });
  const player = await launch(['--difficulty', 'sly']);
  await player.choose('Play', 'First words');
  expect(player.labels).toEqual(['Easy', 'Normal', 'Hard', 'Classic']);
});

test('a list that is marked as one’s own in one language only goes on in another', async () => {
  const folder = scratchFolder({'subjects/animals.txt': 'otter\nbadger'});
  const english = await launch(['--subject', 'animals (my list)', '--difficulty', 'easy'], {folder});
  await english.press('e');
  const player = await (await inSpanish(english)).press('enter');
  await (await player.win()).press('enter');
  expect(['otter', 'badger']).toContain(player.answer);
  expect(roundOf(player).source).toBe('Animals');
});

test('a list on the command line still offers its next word after a change of language', async () => {
  const folder = scratchFolder({'subjects/week.txt': 'otter\nbadger'});
  const player = await (await launch(['--subject', 'week'], {folder})).press('tab enter enter');
  await (await player.win()).press('enter');
  expect(player.screen.name).toBe('game');
});

test('a kept lesson is not offered for another list of the same name', async () => {
  const {folder} = await launch(['lesson', '--subject', 'sports']);
  const screenOf = async (...args) => (await launch(['lesson', ...args], {folder})).screen.name;
  expect(await screenOf('--subject', 'sports')).toBe('menu');
  expect(await screenOf('--subject', 'sports', '--language', 'fr')).toBe('game');
  expect(await screenOf(listFile('golf', 'sports.txt'))).toBe('game');
});
