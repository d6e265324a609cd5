import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {languageTags} from '../../source/messages/languages.ts';
import {historyIn} from '../support/command.ts';
import {plainGame} from '../support/plain.ts';
import {launch, optionsFor, playing} from '../support/player.ts';
import {scratchFolder} from '../support/scratch.ts';
import {banana, roundOn} from '../support/words.ts';

const textIn = (folder) => readFileSync(join(folder, 'settings.json'), 'utf8');
const savedIn = (folder) => JSON.parse(textIn(folder));
const folderWith = (settings) => scratchFolder({'settings.json': JSON.stringify({version: 1, ...settings})});
const settingsOf = async (args, machine) => (await optionsFor(args, machine)).settings;

describe('the Settings screen', () => {
  test('changes the clue at once, and for the next launch', async () => {
    const player = await (await launch()).choose('Settings', 'Show the clue', 'Home');
    expect((await player.choose('Play', 'Animals', 'Normal')).view.clue).toBeTypeOf('string');
    expect((await launch(roundOn([banana]), {folder: player.folder})).view.clue).toBe(banana.clue);
  });

  test('goes round late, always and never, with the cursor staying on the row', async () => {
    const player = await (await launch()).choose('Settings');
    const seen = [];
    for (const key of ['enter', 'enter', 'enter']) seen.push(savedIn((await player.press(key)).folder).hints);
    expect(seen).toEqual(['always', 'never', 'late']);
  });

  test('saves only what was changed, and keeps fields that it does not know', async () => {
    const folder = folderWith({sound: 'loud'});
    await (await launch(['--hints', 'never'], {folder})).choose('Settings', 'Animation', 'Mouse');
    expect(savedIn(folder)).toEqual({version: 1, sound: 'loud', animation: false, mouse: false});
  });

  test('changes the language, and loses no stats or kept round', async () => {
    const {folder} = await (await launch(roundOn(['ox']))).win();
    const left = await playing(['--subject', 'food', '--difficulty', 'easy'], '?', {folder});
    await (await launch([], {folder})).choose('Settings', 'Language');
    const player = await playing([], 'enter', {folder});
    expect(player.state.context.content.language).toBe(languageTags[1]);
    expect([player.view, player.progress.played]).toEqual([left.view, 1]);
  });

  test('is in the plain game too', async () => {
    const machine = {folder: scratchFolder(), isInteractive: true};
    const {stdout} = await plainGame([], ['more ways', 'settings', 'clue'], machine);
    expect(stdout).toContain('Show the clue: always');
    expect(savedIn(machine.folder).hints).toBe('always');
  });
});

describe.for([
  ['{"version":1,"hin', 'damaged'],
  ['null', 'damaged'],
  ['{"version":1,"hints":"sometimes"}', 'damaged'],
  ['{"version":1,"player":"a\\u001b[2Jb"}', 'damaged'],
  ['{"version":2,"hints":"always"}', 'newer version'],
])('the settings file %s', ([text, fault]) => {
  test('costs a warning, and is replaced only when the player asks', async () => {
    const player = await launch([], {folder: scratchFolder({'settings.json': text})});
    expect(player.state.warning).toContain(fault);
    await player.choose('Settings', 'Mouse');
    expect([player.state.context.settings.mouse, textIn(player.folder)]).toEqual([false, text]);
    expect((await player.choose('Replace')).screen.step.problem).toBeUndefined();
    expect(savedIn(player.folder)).toMatchObject({version: 1, mouse: false, hints: 'late'});
  });

  test('costs the plain game a warning, and a pipe nothing', async () => {
    const folder = scratchFolder({'settings.json': text});
    const play = (isInteractive) => plainGame(roundOn(['ox']), ['ox'], {folder, isInteractive});
    const stdout = expect.stringContaining('You win!');
    expect(await play(true)).toEqual({stdout, stderr: expect.stringContaining(fault)});
    expect(await play(false)).toEqual({stdout, stderr: ''});
  });
});

describe('precedence', () => {
  const saved = {hints: 'always', animation: false, mouse: false, player: 'Ana'};

  test('a flag beats a setting, and on a pipe only flags count', async () => {
    const folder = folderWith(saved);
    const flags = ['--hints', 'late', '--animation', '--mouse', '--player', 'Ben'];
    const usual = {hints: 'late', animation: true, mouse: true};
    expect(await settingsOf([], {folder})).toMatchObject(saved);
    expect(await settingsOf(flags, {folder})).toMatchObject({...usual, player: 'Ben'});
    expect(await settingsOf([], {folder, isInteractive: false})).toMatchObject({...usual, player: ''});
  });

  test.for(languageTags)('the locale %s counts least, and not on a pipe', async (tag) => {
    const env = {LANG: `${tag}_XX.UTF-8`};
    const other = languageTags.findLast((each) => each !== tag) ?? tag;
    const folder = folderWith({language: other});
    const languageOf = async (args, machine) => (await settingsOf(args, {env, ...machine})).language;
    expect(await languageOf([])).toBe(tag);
    expect(await languageOf([], {env: {...env, LC_ALL: 'C'}})).toBe('en');
    expect(await languageOf([], {folder})).toBe(other);
    expect(await languageOf(['--language', tag], {folder})).toBe(tag);
    expect(await languageOf([], {folder, isInteractive: false})).toBe('en');
  });
});

describe('players', () => {
  test('each have their own stats, Practice, daily word and kept rounds', async () => {
    const {folder} = await (await launch(['daily', '--player', 'Ana'])).giveUp();
    await playing([...roundOn([banana]), '--player', 'Ana'], 'z', {folder});
    async function seenBy(...args) {
      const {labels, progress} = await launch(args, {folder, date: '2026-12-26'});
      const hasPractice = labels.some((label) => /^Practice.*\d/.test(label));
      return [progress.played, hasPractice, labels.some((label) => /1 day/.test(label)), labels[0]];
    }
    expect(await seenBy('--player', 'ANA')).toEqual([1, true, true, 'Continue']);
    expect(await seenBy('--player', 'Ben')).toEqual([0, false, false, 'Play']);
    expect(await seenBy()).toEqual([0, false, false, 'Play']);
  });

  test('are typed or picked in Settings, and remembered', async () => {
    const player = await (await launch(roundOn(['ox']))).win();
    await (await player.choose('Home', 'Settings', 'Player', 'A new name')).type('  Zoë ');
    await (await player.choose('Home', 'Daily word')).win();
    expect(historyIn(player.folder).map((record) => record.player)).toEqual([undefined, 'Zoë']);
    const next = await (await launch([], {folder: player.folder})).choose('Settings', 'Player');
    expect(next.labels).toEqual(['Zoë', 'Just me', 'A new name...']);
    expect([...(await next.choose('Just me')).progress.lastPlayed.keys()]).toEqual(['ox']);
  });

  test('with names that make poor file names stay apart', async () => {
    const {folder} = await playing([...roundOn([banana]), '--player', '../李'], 'z');
    expect((await launch(['--player', '../李'], {folder})).labels[0]).toBe('Continue');
    expect((await launch(['--player', '../王'], {folder})).labels[0]).toBe('Play');
  });
});

test.for([
  ['IŞIK', 'Işık'],
  ['İpek', 'ipek'],
  ['ΝΙΚΟΣ', 'νικος'],
])('%s and %s are one player', async ([first, second]) => {
  const {folder} = await (await launch([...roundOn(['ox']), '--player', first])).win();
  expect((await launch(['--player', second], {folder})).progress.played).toBe(1);
});

test('a pupil is on the name menu from the moment that the name is given', async () => {
  const {folder} = await launch(['lesson', '--subject', 'food', '--player', 'Ana']);
  await (await (await launch([], {folder})).choose('Settings', 'Player', 'A new name')).type('Ben');
  expect((await (await launch([], {folder})).choose('Settings', 'Player')).labels).toEqual([
    'Ben',
    'Just me',
    'Ana',
    'A new name...',
  ]);
});

test('long names stay apart, and one that is too long is refused', async () => {
  const [first, second] = ['1', '2'].map((end) => `Maria de los Angeles Fernandez Garcia ${end}`);
  const {folder} = await (await launch(['daily', '--player', first])).win();
  expect((await launch(['--player', second], {folder})).progress.played).toBe(0);
  await expect(launch(['--player', 'x'.repeat(81)])).rejects.toMatchObject({status: 2});
  const player = await (await launch()).choose('Settings', 'Player', 'A new name');
  expect((await player.type('x'.repeat(81))).screen.step.problem).toMatch('up to 80');
});
