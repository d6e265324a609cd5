import {describe, expect, test} from 'vitest';
import {dailyTotals} from '../../source/progress/totals.ts';
import {historyIn} from '../support/command.ts';
import {folderWith, storeIn} from '../support/history.ts';
import {plainGame} from '../support/plain.ts';
import {launch, playing, today} from '../support/player.ts';
import {scratchFolder} from '../support/scratch.ts';

describe('the daily word', () => {
  test('resumes where it was left', async () => {
    const left = await playing(['daily'], 'e z ?');
    expect((await launch(['daily'], {folder: left.folder})).view).toEqual(left.view);
  });

  test('resumes on a pipe too', async () => {
    const folder = scratchFolder();
    await plainGame(['daily'], ['z'], {folder});
    expect((await plainGame(['daily'], [], {folder})).stdout).toContain('6 lives left');
  });

  test('cannot be set back by a second window', async () => {
    const first = await launch(['daily']);
    const second = await launch(['daily'], {folder: first.folder});
    await first.press('z q x');
    await second.press('j');
    expect((await launch(['daily'], {folder: first.folder})).view.missed).toEqual(['z', 'q', 'x']);
  });

  test('counts once, and then opens on its result, with par in its lines to share', async () => {
    const won = await (await launch(['daily'])).win();
    const again = await launch(['daily'], {folder: won.folder});
    expect([again.screen.name, again.state.share]).toEqual(['result', won.state.share]);
    expect(won.state.share).toMatch(/^Word Kraken 2026-12-25\n.*\nLife: O{7}\nVoyage: !\nPar: \d$/);
    expect(historyIn(won.folder)).toHaveLength(1);
  });

  test('saved twice counts as it ended first', () => {
    const folder = folderWith({daily: today, won: false}, {daily: today});
    expect(storeIn(folder).read('')).toMatchObject({played: 1, won: 0});
  });

  test('lost in one window is lost in one that was waiting at the intro', async () => {
    const waiting = await launch();
    await (await launch(['daily'], {folder: waiting.folder})).giveUp();
    expect((await waiting.choose('Daily word')).state.share).toContain('The kraken got my ship');
  });

  test('lost in one window cannot be won in a plain game that has it open', async () => {
    const other = await launch(['daily']);
    const lost = await (await launch(['daily'])).giveUp();
    const lose = () => storeIn(other.folder).save(lost.state.context.journal);
    const {stdout} = await plainGame(['daily'], [lose, 'sausage'], {folder: other.folder});
    expect(stdout).toMatch(/Another window[\s\S]*The kraken got my ship/);
    expect(historyIn(other.folder)).toMatchObject([{won: false}]);
  });

  test.for([
    [true, 'won'],
    [false, 'lost'],
  ])('saved with won: %s stays %s, even if its moves end no game', async ([won, status]) => {
    const folder = folderWith({daily: today, moves: ['z'], won});
    expect((await launch(['daily'], {folder})).view.status).toBe(status);
  });

  test('has the same rules whatever the settings', async () => {
    const folder = scratchFolder({'settings.json': '{"version":1,"hints":"always"}'});
    const player = await (await launch(['--lives', '2'], {folder})).choose('Daily word');
    expect(player.view).toMatchObject({lives: 7, clue: null});
  });
});

describe('the run of days', () => {
  const playOn = async (folder, date, args = []) =>
    (await launch(['daily', ...args], {folder, date})).giveUp();
  const rowOn = async (folder, date) =>
    (await launch([], {folder, date})).labels.find((label) => label.startsWith('Daily'));

  test('shows on the intro, waits for today, and ends after a day missed', async () => {
    const folder = scratchFolder();
    expect(await rowOn(folder, '2026-12-31')).toBe('Daily word');
    await playOn(folder, '2026-12-31');
    await playOn(folder, '2027-01-01');
    expect(await rowOn(folder, '2027-01-01')).toBe('Daily word (done, 2 days)');
    expect(await rowOn(folder, '2027-01-02')).toBe('Daily word (2 days)');
    expect(await rowOn(folder, '2027-01-03')).toBe('Daily word');
  });

  test("counts no other day's word", async () => {
    const folder = scratchFolder();
    for (const date of ['2026-12-24', '2026-12-25', '2026-12-26'])
      await playOn(folder, today, ['--date', date]);
    const progress = storeIn(folder).read('');
    expect(dailyTotals(progress, today)).toEqual({played: 3, won: 0, streak: 1});
    expect(dailyTotals(progress, '2026-12-26').streak).toBe(1);
  });

  test('counts a word that was begun on its date and finished after midnight', async () => {
    const {folder} = await playing(['daily'], 'z');
    await (await (await launch([], {folder, date: '2026-12-26'})).choose('Continue')).win();
    expect(await rowOn(folder, '2026-12-26')).toBe('Daily word (1 day)');
  });
});
