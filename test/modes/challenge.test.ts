import {expect, test} from 'vitest';
import {decodeChallenge, encodeChallenge} from '../../source/modes/challenge/code.ts';
import {secretEntry} from '../../source/play/secret.ts';
import {launch} from '../support/player.ts';
import {fittingFrame, showApp} from '../support/screens.tsx';

const codeOf = (answer, clue = '', language = 'en') =>
  encodeChallenge({language, entry: secretEntry(answer, clue)});

const sentBy = ({state}) => decodeChallenge(state.share.match(/\nword-kraken challenge (\w+)$/)[1]).entry;

async function atSecret() {
  return (await launch()).choose('Two players', 'Start');
}

test('the command asks about spelling, then leaves the code in the terminal', async () => {
  const player = await (await launch(['challenge'])).type('dinosuar');
  await (await player.choose('Keep it')).type('big');
  expect(player.state.quitting).toBe(true);
  expect(sentBy(player)).toMatchObject({answer: 'dinosuar', clue: 'big'});
});

test('the secret screen sends what was typed, and comes back to the match', async () => {
  const player = await (await atSecret()).press('=squid down =inky enter');
  expect(sentBy(player)).toMatchObject({answer: 'squid', clue: 'inky'});
  expect(await player.text()).toContain(player.state.share.split('\n')[1]);
  await player.choose('Back');
  expect(player.screen).toMatchObject({text: '', step: {title: 'Word 1 of 6'}});
});

test('"Send to a friend" can be clicked', async () => {
  const app = await showApp();
  await app.click('Two players');
  expect(await app.type('\r')).toContain('look away');
  expect(await app.click('Send to a friend')).toContain('for your friend to guess');
});

test.each([20, 95, 140])('the code for a clue of %i letters fits the smallest window', async (length) => {
  const player = await (await atSecret()).press(`=squid down =${'x'.repeat(length)} enter`);
  expect(await fittingFrame(player.state, 40, 12)).toContain('Copy');
});

test("it has fixed rules and the sender's alphabet", async () => {
  const player = await launch(['challenge', codeOf('año', 'doce meses', 'es')]);
  expect(player.view.alphabet).toContain('nño');
  expect(player.view.maxLives).toBe(7);
  expect(await fittingFrame(player.state, 80, 24)).toContain('doce meses');
  expect((await player.press('a n o')).view).toMatchObject({status: 'playing', lives: 6});
  expect((await player.press('ñ')).view.status).toBe('won');
});

test('it can be left, and picked up by Continue or by the same code', async () => {
  const code = codeOf('squid');
  const {folder} = await (await launch(['challenge', code])).press('s z');
  expect((await (await launch([], {folder})).choose('Continue')).view.missed).toEqual(['z']);
  const player = await launch(['challenge', code.toLowerCase()], {folder});
  expect(player.view.missed).toEqual(['z']);
  await player.win();
  expect(player.state.share).toContain(
    `Word Kraken challenge ${code.slice(-4)}\nMade harbor with 6 lives left`,
  );
  expect(player.state.share).not.toMatch(/squid/i);
  expect(player.progress.kept).toEqual([]);
  expect(player.progress.rounds.size).toBe(0);
});

test('a code can be played from the menu, and the whole line pasted', async () => {
  const player = await (await launch()).choose('Two players', 'Play a code');
  expect((await player.type(codeOf('squid').slice(1))).screen.step.problem).toMatch('mistyped');
  await player.type(`Send this line to your friend: word-kraken challenge ${codeOf('squid')}`);
  expect(player.answer).toBe('squid');
});
