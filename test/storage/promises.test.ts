import {describe, expect, test} from 'vitest';
import {statsJson} from '../../source/line/stats.ts';
import {messages} from '../../source/messages/en/index.ts';
import {folderFrom, storeIn} from '../support/history.ts';
import {answersIn, menuIn, plainGame} from '../support/plain.ts';
import {launch} from '../support/player.ts';
import {listFile, scratchFolder} from '../support/scratch.ts';

// Version 1.0 wrote fixtures/data-1.0, and gave the values that are expected of it here. None of them may change.

describe('what version 1.0 saved', () => {
  const dailyOf = (date) => launch(['daily', '--date', date], {folder: folderFrom('data-1.0')});

  test('gives the same stats', () => {
    const tally = (played, won) => ({played, won});
    expect(
      JSON.parse(statsJson(storeIn(folderFrom('data-1.0')).read(''), '2026-12-25', messages)),
    ).toMatchObject({
      ...{played: 8, won: 4, streak: 0, bestStreak: 2},
      byDifficulty: {normal: tally(4, 3), hard: tally(1, 0), easy: tally(1, 1), sly: tally(1, 0)},
      bySubject: {'Daily word': tally(3, 2), Francais: tally(1, 0), Russian: tally(1, 1)},
      daily: tally(3, 2),
    });
  });

  test.for([
    ['2026-12-20', 'The kraken got my ship\nLife: XXXXXXX\nVoyage: - - - - - - -'],
    ['2026-12-22', 'Made harbor with 4 lives left\nLife: OOOOXXX\nVoyage: + - ? ? !'],
    ['2026-12-25', 'Made harbor with 7 lives left\nLife: OOOOOOO\nVoyage: !'],
  ])('keeps the outcome and the lines to share of %s', async ([date, lines]) => {
    const share = `Word Kraken ${date}\n${lines}`;
    const {state, progress, folder} = await dailyOf(date);
    expect([state.share.split('\nPar: ')[0], progress.played]).toEqual([share, 8]);
    const {stdout} = await plainGame(['daily', '--date', date], [], {folder});
    expect(stdout.split('\n\n').at(-1)).toBe(`${state.share}\n`);
  });

  test('resumes a daily word with the life that "help" cost', async () => {
    const player = await dailyOf('2026-12-21');
    expect(player.view).toMatchObject({lives: 4, board: '__e___e', pos: 'verb', wrongAnswers: ['help']});
    await player.win();
    const again = await launch(['daily', '--date', '2026-12-21'], {folder: player.folder});
    expect(again.state.share).toContain('Life: OOOOXXX\nVoyage: + - ? - !');
  });

  test('belongs to the unnamed player', () => {
    expect(storeIn(folderFrom('data-1.0')).read('Ana')).toMatchObject({played: 0, daily: new Map()});
  });
});

describe('a script written for version 1.0', () => {
  test.for(['easy', 'normal', 'hard', 'classic', 'sly'])(
    'gets the same order from --seed on %s',
    async (id) => {
      const file = listFile('otter\nbadger\nsea horse\nStraße\nfox\nelk\nyak\nOwl\n');
      const args = ['--words', file, '--difficulty', id, '--lives', '1', '--seed', '17'];
      const {stdout} = await plainGame(args, Array(10).fill(['j', '']).flat());
      expect(answersIn(stdout).join()).toBe('badger,sea horse,Owl,fox,yak,elk,Straße,otter,badger,sea horse');
    },
  );

  test.for([
    ['1999-01-01', 'rotate'],
    ['2026-01-01', 'grouchy'],
    ['2031-02-28', 'perimeter'],
  ])('gets the same daily word for %s', async ([date, answer]) => {
    expect(answersIn((await plainGame(['daily', '--date', date], ['/giveup'])).stdout)).toEqual([answer]);
  });

  test('finds its own lists by name, in the order that a person sees', async () => {
    const lists = {'week-10': 'ten', 'week-2': 'two', Food: 'kale', bad: '\n'};
    const folder = scratchFolder(
      Object.fromEntries(Object.entries(lists).map(([name, text]) => [`subjects/${name}.txt`, text])),
    );
    const {stdout} = await plainGame(['--lives', '1'], ['week 2', '', 'z'], {folder});
    expect(menuIn(stdout, 'Choose a subject').slice(14, 19).join(' ')).toBe(
      '15. Dictionary 16. First words 17. Food (my list) 18. Week 2 19. Week 10',
    );
    expect(answersIn(stdout)).toEqual(['two']);
    expect(menuIn(stdout, 'What next').join(' ')).toBe('1. Next word 2. Subjects 3. Quit 4. Par and review');
  });

  test('gets Normal from an empty line, whatever it chose before', async () => {
    const {stdout} = await plainGame(['--words', listFile('ox')], ['3', 'ox', '2', '', '', 'ox']);
    expect(stdout.match(/^List, .*/gm)).toEqual(['List, Hard.', 'List, Normal.']);
  });
});
