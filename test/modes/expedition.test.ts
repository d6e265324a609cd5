import {copyFileSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, it} from 'vitest';
import {play} from '../../source/engine/game.ts';
import {tools} from '../../source/engine/moves.ts';
import {seaOf} from '../../source/engine/rules.ts';
import {hullFor, routesOf} from '../../source/modes/expedition/chart.ts';
import {setSail} from '../../source/modes/expedition/leg.ts';
import {newRun, scoreOf} from '../../source/modes/expedition/run.ts';
import {decodeKept} from '../../source/progress/kept.ts';
import {expeditionTotals} from '../../source/progress/totals.ts';
import {historyIn, run} from '../support/command.ts';
import {embark, isAtPort, miss, runOf, sailLegs, winLeg} from '../support/expedition.ts';
import {launch, optionsFor} from '../support/player.ts';
import {scratchFolder} from '../support/scratch.ts';

const legWon = {answer: 'won', misses: 0, par: 0, won: true, points: 50, repaired: 0};

const pointsInLog = ({screen}) => screen.step.table.rows.reduce((sum, {cells}) => sum + Number(cells[3]), 0);

describe('the chart', () => {
  it.each(['en', 'es', 'fr', 'de'])('offers real choices and repeats no word in %s', async (language) => {
    const {content} = await optionsFor(['--language', language]);
    for (const seed of [0, 1, 2, 3, 4, 5, 2 ** 31 - 1]) {
      const ports = Array.from({length: 8}, (_, legs) =>
        routesOf(content, {...newRun('run', seed, 1 + (seed % 6), 7), log: Array(legs).fill({answer: ''})}),
      );
      const answers = ports
        .flat()
        .flatMap(({candidates}) => candidates.map(({answer}) => answer.toLowerCase()));
      expect(answers).toEqual([...new Set(answers)]);
      for (const [safer, bolder] of ports.slice(0, 7)) {
        expect(bolder.danger).toBeGreaterThan(safer.danger);
        expect(bolder.candidates[0].misses).toBeGreaterThanOrEqual(safer.candidates[0].misses);
        expect(bolder.name).not.toBe(safer.name);
        expect(bolder.prize.filter((tool) => safer.prize.includes(tool))).toEqual([]);
        for (const {sea, candidates} of [safer, bolder])
          if (sea === 'fog') expect(candidates[0].answer).toMatch(/^\p{L}{5,}$/u);
      }
      for (const cave of ports[7]) expect(cave.candidates.length).toBeGreaterThan(90);
    }
  });

  it.each([
    ['en', 7, [7, 6]],
    ['es', 5, [6, 5]],
    ['fr', 5, [6, 5]],
    ['de', 5, [7, 6]],
  ])('fits the hull and the caves to the grades of %s', async (language, hull, letters) => {
    const {content} = await optionsFor(['--language', language]);
    const cavesAt = (rank) =>
      routesOf(content, {...newRun('run', 1, rank, hull), log: Array(7).fill({answer: ''})}).map(
        ({candidates}) => candidates[0].answer.length,
      );
    expect([hullFor(content), cavesAt(1), cavesAt(2)]).toEqual([
      hull,
      letters.map((each) => each + 1),
      letters,
    ]);
  });

  it('gives a seed the same words whatever was played before', async () => {
    const words = async (player) => runOf(await sailLegs(player, 3)).log.map(({answer}) => answer);
    const first = await embark();
    const expected = await words(first);
    await first.choose('Abandon', 'Abandon');
    expect(await words(await embark({folder: first.folder}))).toEqual(expected);
    expect(await words(await embark({}, 2))).not.toEqual(expected);
  });
});

describe('a leg', () => {
  it('made on par earns the larger repair, and one over par the smaller', async () => {
    const player = await (await embark()).press('enter');
    await winLeg(await miss(player, 5));
    expect(runOf(player)).toMatchObject({hull: 3, log: [{misses: 5, points: 25 + 50, repaired: 1}]});
    expect(player.screen.step.headline).toBe('Over par, so the port repairs 1 life, not 2.');
    expect((await player.press('enter')).view.lives).toBe(3);
    await winLeg(player);
    expect(runOf(player).hull).toBe(5);
    expect(player.screen.step.headline).toBe('You made par! The port repairs 2 lives.');
  });

  it('with as many misses as par is made on par', async () => {
    const player = await (await embark({}, 1, {hull: 4})).press('enter');
    expect(runOf(await winLeg(player)).log).toMatchObject([{misses: 0, par: 0, repaired: 2}]);
  });

  it('earns a fifth of its worth, however many misses it took', async () => {
    const player = await (await embark({}, 1, {hull: 20, fullHull: 20})).press('enter');
    const [{points, insight}] = runOf(await winLeg(await miss(player, 9))).log;
    expect(points - insight).toBe(10);
  });

  it('is played by the rule of its sea', async () => {
    const {context} = (await embark()).state;
    const seas = [0, 2, 4, 6].map((legs) => {
      const run = {...newRun('run', 1, 1, 7), log: Array(legs).fill(legWon)};
      return seaOf(setSail(context, run, routesOf(context.content, run)[0]).round.game.setup.rules);
    });
    expect(seas).toEqual(['tropics', 'fog', 'ice', 'volcano']);
  });

  it('pays more on the more dangerous route, and gives the prize that it showed', async () => {
    const player = await embark();
    const {worth, prize} = routesOf(player.state.context.content, runOf(player))[1];
    await winLeg(await player.press('down enter'));
    expect(worth).toBeGreaterThan(50);
    expect(runOf(player)).toMatchObject({hold: ['spyglass', ...prize], log: [{points: 2 * worth, fork: 1}]});
    expect(player.screen.step.picture.forks).toEqual([1]);
  });

  it('uses up every tool but the sounding line', async () => {
    const player = await embark({}, 1, {hold: ['net', 'sounding', 'net']});
    const {prize} = routesOf(player.state.context.content, runOf(player))[0];
    await winLeg(await player.press('enter 2 x y z 3'));
    expect(runOf(player).hold).toEqual(['sounding', 'net', ...prize]);
  });
});

describe('solving early', () => {
  const earned = async (keysOf, hold = []) => {
    const player = await (await embark({}, 1, {hold})).press('enter');
    await player.press(keysOf([...new Set(player.answer.toLowerCase().match(/[a-z]/g))]));
    return runOf(await winLeg(player)).log[0].points;
  };

  it('earns more for each letter still hidden', async () => {
    const [none, some, all] = [
      await earned(() => []),
      await earned(([first]) => [first]),
      await earned((letters) => letters),
    ];
    expect([none, all]).toEqual([100, 50]);
    expect(some > all && some < none).toBe(true);
  });

  it('earns nothing more after a spyglass or a lantern', async () => {
    expect([await earned(() => ['1'], ['spyglass']), await earned(() => ['4'], ['lantern'])]).toEqual([
      50, 50,
    ]);
  });
});

it('leaves behind a prize that finds the hold full, and asks nothing', async () => {
  const hold = ['net', 'carpenter', 'lantern'];
  const player = await (await (await embark({}, 1, {hold})).press('down enter')).win();
  expect(await player.text()).toContain('No room for the prize');
  expect([isAtPort(await player.press('enter')), runOf(player).hold]).toEqual([true, hold]);
});

it('spends one tool when its key is pressed twice', async () => {
  const player = await (await embark({}, 1, {hold: ['spyglass', 'net']})).press('enter 1 1');
  expect(player.view.tools).toEqual(['net']);
});

it.each(['en', 'es', 'fr', 'de'])(
  'has a lair that no two tools beat by themselves in %s',
  async (language) => {
    const {context} = (await launch(['--language', language])).state;
    const lairs = [1, 2].map((rank) => ({...newRun('run', 1, rank, 7), log: Array(7).fill(legWon)}));
    for (const [atLair, route] of lairs.flatMap((run) =>
      routesOf(context.content, run).map((cave) => [run, cave]),
    )) {
      for (const hold of tools.flatMap((first) => tools.map((second) => [first, second]))) {
        const {game} = setSail(context, {...atLair, hold}, route).round;
        const after = game.setup.rules.tools.reduce(
          (before, tool) => play(before, {kind: 'tool', tool}),
          game,
        );
        expect(after.candidates.length).toBeGreaterThan(2);
      }
    }
  },
);

describe('a rank', () => {
  it('is played by its flag, with its hardships, and is named in the lines to share', async () => {
    const player = await launch(['expedition', '--seed', '1', '--rank', '6']);
    expect(player.screen.step.headline).toBe('Rank 6: The hull is smaller.');
    await winLeg(await miss(await player.press('enter'), 4));
    expect(runOf(player).log[0]).toMatchObject({misses: 4, repaired: 0});
    expect(player.screen.step.choices[1].details).toContain('no prize');
    expect((await player.press('enter')).view).toMatchObject({lives: 1, maxLives: 5, clue: null});
    await (await player.giveUp()).press('enter');
    expect(player.state.share).toMatch(/rank 6.*--seed 1 --rank 6$/s);
    expect([...player.progress.expeditions.values()]).toMatchObject([{rank: 6}]);
  });

  it('is opened by a win from before there were ranks, and can be changed in the first port', async () => {
    const folder = scratchFolder();
    const win = {version: 1, id: 'old', language: 'en', seed: 1, legs: 8, won: true, score: 900};
    writeFileSync(join(folder, 'expeditions.jsonl'), `${JSON.stringify(win)}\n`);
    const player = await launch(['expedition'], {folder});
    expect(runOf(player).rank).toBe(2);
    expect((await player.choose('Change rank')).labels).toEqual(['Rank 1', 'Rank 2']);
    expect((await player.choose('Rank 1')).progress.kept).toMatchObject([{state: {rank: 1}}]);
    expect(runOf(await launch(['expedition', '--seed', '7'], {folder})).rank).toBe(1);
  });

  it('above the first has harder words', async () => {
    const {content} = await optionsFor([]);
    expect([1, 2].map((rank) => routesOf(content, newRun('run', 1, rank, 7))[0].danger)).toEqual([1, 3]);
  });

  it('follows a win in the next run, and is news only once', async () => {
    const folder = scratchFolder();
    const win = async (seed) =>
      winLeg(
        await (await embark({folder}, seed, {log: Array(7).fill(legWon), hold: ['net', 'net']})).press(
          'enter',
        ),
      );
    expect((await win(1)).screen.step.headline).toContain('is open');
    const player = await win(2);
    expect(player.screen.step.headline).toMatch(/^You beat the kraken(?!.*is open)/);
    const {next} = player.screen.step.choices[0];
    expect(next({...player.state.context, flags: {}}).title).toContain('Rank 2');
  });

  it('beyond the last is refused', () => {
    expect(run(['expedition', '--rank', '7'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('1-6'),
    });
  });
});

describe('the end', () => {
  it('of a won run is the lair, with a lantern for the spyglass, and counts once', async () => {
    const player = await (await embark({}, 1, {log: Array(7).fill(legWon), hold: ['spyglass', 'net']})).press(
      'enter',
    );
    const {round} = player.screen.step;
    expect(round.scenery.scene).toBe('lair');
    expect(round.game.candidates.length).toBeGreaterThan(100);
    expect(runOf(player).hold).toContain('spyglass');
    expect(player.view.tools).toContain('lantern');
    expect(player.view.tools).not.toContain('spyglass');
    const before = runOf(player);
    await winLeg(player);
    expect(player.screen.step.headline).toContain('You beat the kraken in its lair!');
    const {progress} = await launch([], {folder: player.folder});
    const [{score, ...record}] = progress.expeditions.values();
    expect(record).toMatchObject({seed: 1, legs: 8, won: true});
    expect(score).toBeGreaterThan(before.log.reduce((sum, {points}) => sum + points, 0));
    const spare = player.screen.step.lives.lives;
    expect([progress.played, progress.kept]).toEqual([1, []]);
    expect(player.screen.step.headline).toContain('Rank 2 is open!');
    expect(pointsInLog(await player.choose('Log'))).toBe(score);
    expect(player.screen.step.table.rows.at(-1).cells[3]).toBe(`${50 * spare}`);
    expect(runOf(await launch(['expedition'], {folder: player.folder})).rank).toBe(2);
  });

  it('of a lost run shows the wreck, the log and lines to share, and Enter starts the next', async () => {
    const player = await (await sailLegs(await embark(), 2)).press('enter');
    await (await player.giveUp()).press('enter');
    expect(player.screen.step).toMatchObject({
      headline: 'Sunk on leg 3 of 8. Best scores at rank 1: 200',
      picture: {stage: 2, ending: 1},
    });
    expect(player.state.share.split('\n')).toEqual([
      'Word Kraken expedition, rank 1: 200 points',
      'Sunk on leg 3 of 8.',
      'Misses: 0 0 X',
      'Same chart: word-kraken expedition --seed 1 --rank 1',
    ]);
    expect((await player.choose('Log')).screen.step.table.rows).toHaveLength(3);
    expect(runOf(await player.press('enter'))).toMatchObject({seed: 2, log: []});
  });

  it('comes early only once the player has confirmed it', async () => {
    const player = await (await sailLegs(await embark(), 1)).choose('Abandon');
    expect(isAtPort(await player.press('enter'))).toBe(true);
    await player.choose('Abandon', 'Abandon');
    expect(expeditionTotals(player.progress)).toMatchObject({played: 1, won: 0, bestScore: 100});
    expect(player.progress.kept).toEqual([]);
  });

  it('is not counted for a run that never left port', async () => {
    const {progress, screen} = await (await embark()).choose('Abandon', 'Abandon');
    expect([screen.name, progress.expeditions.size, progress.kept]).toEqual(['intro', 0, []]);
  });
});

describe('a kept run', () => {
  it('goes on from the same move by the command, its seed, Continue and the home row', async () => {
    const first = await miss(await (await sailLegs(await embark(), 1)).press('enter 1'), 1);
    const again = (...args) => launch(args, {folder: first.folder});
    expect((await again('expedition')).view).toEqual(first.view);
    expect((await again('expedition', '--seed', '1')).view).toEqual(first.view);
    for (const row of ['Continue', 'Expedition'])
      expect((await (await again()).choose(row)).view).toEqual(first.view);
  });

  it('outlasts a run with another seed', async () => {
    const {folder} = await sailLegs(await embark(), 1);
    await (await embark({folder}, 2)).choose('Abandon', 'Abandon');
    expect(runOf(await launch(['expedition'], {folder})).log).toHaveLength(1);
  });

  it('finishes its word after a change of language, and then takes the new words', async () => {
    const first = await (await embark()).press('enter');
    const player = await launch(['expedition', '--language', 'es'], {folder: first.folder});
    expect(player.answer).toBe(first.answer);
    await (await winLeg(player)).press('enter');
    expect(player.screen.step.round.language).toBe('es');
    expect(runOf(player).log).toHaveLength(1);
  });

  it('keeps a small hull after a change of language, and repairs no further', async () => {
    const {folder} = await launch(['expedition', '--language', 'es']);
    const player = await (await launch(['expedition', '--language', 'en'], {folder})).press('enter');
    expect(player.view).toMatchObject({lives: 5, maxLives: 5});
    expect(runOf(await winLeg(player)).hull).toBe(5);
  });

  it('opens from a file of version 1', async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'kept/unnamed'), {recursive: true});
    copyFileSync(
      'test/fixtures/kept-expedition-v1.jsonl',
      join(folder, 'kept/unnamed/expedition-fixture.jsonl'),
    );
    const player = await launch(['expedition'], {folder});
    expect(player.view).toMatchObject({lives: 6, missed: ['z'], safeGuesses: 0});
    expect(runOf(await winLeg(player)).log.map(({points}) => points)).toEqual([50, 90 + 100]);
  });

  it.each([
    ['overfull', 3, ['spyglass', 'net', 'net', 'spyglass'], 245],
    ['in-port', 5, ['spyglass', 'net', 'net'], 415],
    ['mid-word', 5, ['spyglass', 'net', 'net'], 415],
  ])('goes on as version 1.1 left it: %s', async (name, hull, hold, score) => {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'kept/unnamed'), {recursive: true});
    const text = readFileSync(`test/fixtures/kept-expeditions-1.1/${name}.jsonl`, 'utf8');
    writeFileSync(join(folder, `kept/unnamed/${decodeKept(text).id}.jsonl`), text);
    const player = await launch(['expedition'], {folder});
    expect([runOf(player).hull, runOf(player).hold, scoreOf(runOf(player))]).toEqual([hull, hold, score]);
    if (name !== 'mid-word') await player.press('enter');
    expect(player.view.tools).toEqual(hold);
    const total = scoreOf(runOf(await winLeg(player)));
    expect(total).toBeGreaterThan(score);
    expect(pointsInLog(await player.choose('Abandon', 'Abandon', 'Log'))).toBe(total);
  });

  it('continues on a pipe, where a seed starts afresh', () => {
    const env = {WORD_KRAKEN_HOME: scratchFolder()};
    run(['expedition', '--seed', '1'], '\n1\n', env);
    expect(run(['expedition'], '', env).stdout).toContain('Clue: ');
    const afresh = run(['expedition', '--seed', '1'], '\n/giveup\n\n', env);
    expect(afresh.stdout).toMatch(
      /Choose a route.*ends the whole expedition.*Type a letter.*Sunk on leg 1 of 8/s,
    );
    expect(historyIn(env.WORD_KRAKEN_HOME)).toMatchObject([{moves: ['!'], won: false}]);
    expect(run(['expedition'], '', env).stdout).toContain('Choose a route');
  });
});

describe('two windows', () => {
  it('follow the route that was chosen first, and count its leg once', async () => {
    const first = await embark();
    const second = await embark({folder: first.folder});
    await first.press('enter');
    await second.press('down enter');
    expect([second.answer, second.screen.notice]).toEqual([first.answer, 'Another window has sailed on.']);
    await sailLegs(await winLeg(first), 1);
    await winLeg(second);
    expect(runOf(second).log).toHaveLength(2);
    expect(historyIn(first.folder)).toHaveLength(2);
  });

  it('cannot revive a run that has ended', async () => {
    const first = await embark();
    const second = await embark({folder: first.folder});
    await (await first.press('enter')).giveUp();
    await second.press('down enter');
    expect([second.screen.name, second.progress.kept, second.progress.expeditions.size]).toEqual([
      'intro',
      [],
      1,
    ]);
  });
});

it('says in the pause menu that giving up sinks the ship', async () => {
  const player = await launch(['expedition']);
  await player.press('enter escape');
  expect(player.labels.slice(0, 2)).toEqual(['Resume', 'Sink the ship']);
});
