import {expect, test} from 'vitest';
import {languageTags} from '../../source/messages/languages.ts';
import {wrap} from '../../source/ui/text.ts';
import {launch} from '../support/player.ts';
import {fittingFrame} from '../support/screens.tsx';

test.each(languageTags)('in %s, the longest intro still shows how to change language', async (language) => {
  const player = await launch(['daily', '--language', language]);
  await player.giveUp();
  const {folder} = player;
  await launch(['expedition'], {folder});
  const {state} = await launch(['--language', language], {folder});
  expect(await fittingFrame(state, 40, 12)).toContain('EN/ES/FR/DE');
});

test('a line never starts with a French colon', () => {
  expect(wrap('À la fin : à ta dernière vie. Toujours : pour apprendre du vocabulaire.', 38)).toEqual([
    'À la fin : à ta dernière vie.',
    'Toujours : pour apprendre du',
    'vocabulaire.',
  ]);
});
