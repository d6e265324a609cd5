import {describe, expect, test} from 'vitest';
import {languageTags, loadMessages} from '../../source/messages/languages.ts';
import {smallest} from '../../source/ui/density.ts';
import {wrap} from '../../source/ui/text.ts';
import {launch} from '../support/player.ts';
import {listFile} from '../support/scratch.ts';
import {fittingFrame} from '../support/screens.tsx';

const squeezed = (text) => text.replace(/\s/g, '');

/** The screen shows its chosen row unclipped, in the player's own small window and at 80x24, where it has its help line. */
async function look(player) {
  const {state, screen} = player;
  const {keys, menus} = state.context.content.say;
  const frames = [await player.text(), await fittingFrame(state, 80, 24)];
  for (const frame of frames) {
    expect(squeezed(frame)).not.toContain(squeezed(menus.needsRoom));
    if ('cursor' in screen) expect(frame).toContain(`> ${player.labels[screen.cursor]}`);
    if (screen.name === 'game') expect(squeezed(frame)).toContain(squeezed(player.view.board));
  }
  expect(frames[1].split('\n').at(-1)).toMatch(new RegExp(`${keys.names.escape}|${keys.names.enter}`));
  return player;
}

describe.for(languageTags)('in %s, every screen fits at 40x12 and 80x24:', async (language) => {
  const say = await loadMessages(language);
  const start = async (...args) => look(await launch([...args, '--language', language], {size: smallest}));
  /** Looks at the screen after each step: a menu row to choose, or something else to do. */
  async function walk(player, ...steps) {
    for (const step of steps)
      await look(await (typeof step === 'string' ? player.choose(step) : step(player)));
    return player;
  }
  const press = (keys) => (player) => player.press(keys);
  const win = (player) => player.win();
  const giveUp = (player) => player.giveUp();

  test('a round and its menus', async () => {
    const {menus, daily, stats, settings, players} = say;
    const player = await walk(
      await start('--seed', '1'),
      press('?'),
      press('escape'),
      menus.play,
      press('enter'),
      press('enter'),
      press('? k w tab'),
      press('escape escape'),
    );
    await walk(
      player,
      menus.home,
      menus.continue,
      giveUp,
      press('tab'),
      press('escape'),
      menus.home,
      daily.name,
      win,
      menus.home,
    );
    await walk(
      player,
      stats.title,
      ...Array(3).fill(press('right')),
      press('escape'),
      settings.title,
      settings.rows.player.name,
      players.newName,
    );
  });

  test('the longest answer and the longest clue', async () => {
    const {content} = (await launch(['--language', language])).state.context;
    const entries = content.themed.flatMap(({pool}) => pool('all'));
    for (const field of ['answer', 'clue']) {
      const {answer, pos, clue} = entries.reduce((longest, entry) =>
        entry[field].length > longest[field].length ? entry : longest,
      );
      const list = listFile(`word\tpos\tclue\n${answer}\t${pos}\t${clue}\n`);
      await walk(await start(list, '--letters', language, '--difficulty', 'easy'), press('? k w'), giveUp);
    }
  });

  test('the longest intro, which still shows how to change language', async () => {
    const {folder} = await (await launch(['daily', '--language', language])).giveUp();
    await launch(['expedition'], {folder});
    expect(await (await launch(['--language', language], {folder, size: smallest})).text()).toContain(
      'EN/ES/FR/DE',
    );
  });

  test('adding a list', async () => {
    const path = listFile('word,clue\nyear,año\n2024,a year\n');
    await walk(
      await start(),
      say.menus.play,
      say.addList.row,
      press([path]),
      say.preview.rows,
      press('escape'),
      say.preview.more,
    );
  });

  test('a lesson, alone and in teams', async () => {
    await walk(
      await start(),
      say.classroom.name,
      say.lesson.name,
      press('enter'),
      press('enter'),
      press('enter'),
    );
    for (const teams of [[], ['--player', 'Александра Кузнецова'], ['--teams', 'Owls,Foxes,Bees,Newts']])
      await walk(
        await start('lesson', '--subject', 'food', '--rounds', '1', '--seed', '1', ...teams),
        giveUp,
        press('enter'),
      );
  });

  test('two players, and a code', async () => {
    await walk(
      await start(),
      say.duel.name,
      press('enter'),
      press('=zzqx enter'),
      press('enter'),
      press('enter'),
      win,
    );
    await walk(await start('challenge'), press('=taxi enter'));
  });

  test('an expedition, won and lost', async () => {
    const player = await start('expedition', '--seed', '1');
    await walk(player, press('enter'), giveUp, press('enter'));
    const sailor = await start('expedition', '--seed', '2');
    const seen = new Set();
    // The kraken dodges a whole answer while it can, so the letters of the word that it holds come first.
    while (sailor.progress.expeditions.size === 0 || sailor.screen.name !== 'menu') {
      const isRound = sailor.screen.name === 'game';
      const isLair = isRound && sailor.screen.step.round.game.candidates.length > 1;
      await (isLair
        ? sailor.press([[...sailor.answer][sailor.view.cells.indexOf(null)]])
        : isRound
          ? sailor.win()
          : sailor.press('enter'));
      const kind = `${sailor.screen.name} ${sailor.screen.step.choices?.length} ${sailor.screen.step.round?.scenery.scene} ${sailor.screen.step.round?.game.setup.rules.tools.length}`;
      if (!seen.has(kind)) await look(sailor);
      seen.add(kind);
    }
    await look(sailor);
  });
});

test('a line never starts with a French colon', () => {
  expect(wrap('À la fin : à ta dernière vie. Toujours : pour apprendre du vocabulaire.', 38)).toEqual([
    'À la fin : à ta dernière vie.',
    'Toujours : pour apprendre du',
    'vocabulaire.',
  ]);
});
