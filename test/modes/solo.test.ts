import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {messages} from '../../source/messages/en/index.ts';
import {stageOf} from '../../source/play/narration.ts';
import {answersIn, plainGame} from '../support/plain.ts';
import {launch, playing} from '../support/player.ts';
import {scratchFolder} from '../support/scratch.ts';
import {banana, roundOn, shipped} from '../support/words.ts';

describe('difficulties', () => {
  test.for([
    ['easy', 9],
    ['normal', 7],
    ['hard', 5],
    ['classic', 6],
    ['sly', 9],
  ])('%s has %i lives', async ([id, lives]) => {
    expect((await launch(roundOn([banana], id))).view.lives).toBe(lives);
  });

  test.for([
    ['classic', 'late', null],
    ['classic', 'always', banana.clue],
    ['sly', 'always', null],
  ])('on the last life of %s with --hints %s, the clue is %s', async ([id, hints, clue]) => {
    expect((await launch([...roundOn([banana], id), '--hints', hints, '--lives', '1'])).view.clue).toBe(clue);
  });

  test.for([
    ['Food', false],
    ['Dictionary', true],
  ])('Sly is offered only where it would be played: %s', async ([subject, isOffered]) => {
    expect((await (await launch()).choose('Play', subject)).labels.includes('Sly')).toBe(isOffered);
  });

  test('Sly holds every dictionary word of that length, whichever shipped subject the flags name', async () => {
    const player = await launch(['--seed', '1', '--subject', 'animals', '--difficulty', 'sly']);
    const {source, game} = player.screen.step.round;
    expect(source).toBe('Dictionary');
    expect(game.candidates.map(({answer}) => answer).sort()).toEqual(
      shipped.dictionary
        .pool('all')
        .map(({answer}) => answer)
        .filter(({length}) => length === player.answer.length)
        .sort(),
    );
  });

  test.for([1, 2, 3, 4, 5, 6, 7, 8, 9])(
    'with %i lives each miss is a new stage, and the last life is stage 8',
    (maxLives) => {
      const stages = Array.from({length: maxLives + 1}, (_, misses) =>
        stageOf({lives: maxLives - misses, maxLives}),
      );
      expect(stages).toEqual([...new Set(stages)].sort());
      expect(stages.slice(-2)).toEqual([8, 9]);
    },
  );
});

describe('choosing words', () => {
  const five = ['ant', 'bee', 'cow', 'doe', 'eel'];

  async function answersOf(args, count, folder) {
    const player = await launch(args, {folder});
    const answers = [];
    while (answers.length < count) {
      answers.push(player.answer);
      await (await player.win()).choose('Next word');
    }
    return answers;
  }

  test('no word returns until the pool is used up, across launches too', async () => {
    const property = fc.asyncProperty(fc.integer({min: 1, max: 7}), async (count) => {
      const folder = scratchFolder();
      const first = await answersOf(roundOn(five), count, folder);
      const all = [...first, ...(await answersOf(roundOn(five, 'hard'), 8, folder))];
      for (let from = 0; from + 5 <= all.length; from++)
        expect(all.slice(from, from + 5).sort()).toEqual(five);
    });
    await fc.assert(property, {numRuns: 5});
  });

  test('a seed ignores the history', async () => {
    const [args, folder] = [[...roundOn(five), '--seed', '17'], scratchFolder()];
    expect(await answersOf(args, 3, folder)).toEqual(await answersOf(args, 3, folder));
  });

  test('the plain game picks the same word as the full screen', async () => {
    const {stdout} = await plainGame(['--seed', '1'], ['1', '2', '/giveup']);
    expect(stdout).toMatch(/1\. Animals\n2\. College[\s\S]*1\. Easy: 9 lives/);
    expect(answersIn(stdout)).toEqual([(await playing(['--seed', '1'], 'enter enter enter')).answer]);
  });
});

describe('everyday words', () => {
  test('--learn deals a language’s words, with the clues of --from, and goes on to the next', async () => {
    const player = await launch(['--learn', 'pl', '--from', 'uk', '--difficulty', 'easy']);
    expect(player.view).toMatchObject({
      alphabet: expect.stringContaining('ł'),
      clue: expect.stringMatching(/[а-я]/),
    });
    await (await player.win()).choose('Next word');
    expect(player.screen.step.round.subject).toBe('learn:pl:uk');
  });

  test.for(['--learn xx', '--learn en', '--from pl', '--learn pl --subject food'])(
    '%s is wrong usage',
    async (args) => {
      await expect(launch(args.split(' '))).rejects.toMatchObject({status: 2});
    },
  );
});

describe('First words', () => {
  test('are short, familiar and have clues', () => {
    const words = shipped.firstWords.pool('all');
    expect(words.length).toBeGreaterThan(100);
    expect(words.filter(({answer, clue}) => !/^[a-z]{3,5}$/.test(answer) || !clue)).toEqual([]);
    expect(words.filter(({familiarity}) => familiarity !== 1)).toEqual([]);
  });

  test.for(['Easy', 'Normal', 'Hard', 'Classic'])(
    'show their clue on %s, whatever --hints says',
    async (difficulty) => {
      const player = await (await launch(['--hints', 'never'])).choose('Play', 'First words');
      expect(player.labels).not.toContain('Sly');
      await player.choose(difficulty);
      expect(player.screen.step.round.source).toBe('First words');
      expect(player.view.clue).toBeTypeOf('string');
    },
  );

  test('show their clue in the plain game', async () => {
    expect((await plainGame([], ['first', ''])).stdout).toMatch(/First words, Normal\.[\s\S]*\nClue: ./);
  });
});

test('wins in a row are told from the second, until a loss', async () => {
  const lines = ['banana', '', 'banana', '', '/giveup', '', 'banana'];
  const {stdout} = await plainGame(roundOn([banana], 'easy'), lines);
  expect(stdout.match(/^.*in a row.*$/gm)).toEqual([messages.result.streak(2)]);
});
