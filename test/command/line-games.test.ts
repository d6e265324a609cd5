import {execFile, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {describe, expect, test} from 'vitest';
import {command} from '../../scripts/lib/pty.ts';
import {gameOn, historyIn, run} from '../support/command.ts';
import {folderWith} from '../support/history.ts';
import {listFile, scratchFolder} from '../support/scratch.ts';

const done = (stdout, stderr = '') => ({status: 0, stdout, stderr});

describe('seeded', () => {
  const start = 'Welcome to hangman!\nEnter a seed value: ';
  const turn = (lives, pad, board) => `Wrong guesses remaining: ${lives}\t${pad}\n${board}\n: `;
  const barrier = [
    start,
    turn(8, 'abcdefghijklmnopqrstuvwxyz', '_ _ _ _ _ _ _'),
    turn(8, '*bcdefghijklmnopqrstuvwxyz', '_ a _ _ _ _ _'),
    "There were no s's!\n",
    turn(7, '*bcdefghijklmnopqr*tuvwxyz', '_ a _ _ _ _ _'),
    turn(7, '*bcd*fghijklmnopqr*tuvwxyz', '_ a _ _ _ e _'),
    "There were no o's!\n",
    turn(6, '*bcd*fghijklmn*pqr*tuvwxyz', '_ a _ _ _ e _'),
    "There were no u's!\n",
    turn(5, '*bcd*fghijklmn*pqr*t*vwxyz', '_ a _ _ _ e _'),
    "There were no s's!\n",
    turn(4, '*bcd*fghijklmn*pqr*t*vwxyz', '_ a _ _ _ e _'),
    "There were no t's!\n",
    turn(3, '*bcd*fghijklmn*pqr***vwxyz', '_ a _ _ _ e _'),
    turn(3, '*bcd*fghijklmn*pq****vwxyz', '_ a r r _ e r'),
    turn(3, '*bcd*fgh*jklmn*pq****vwxyz', '_ a r r i e r'),
    'You win!!!! The word was barrier\n',
  ].join('');

  test.for(['17 a s e o u s t r i b', '17\r\nASE\nous\n\ntrib\n', '17aseoustrib'])(
    '%j plays the example',
    (input) => {
      expect(run(['seeded'], input)).toEqual(done(barrier));
    },
  );

  test('bad input costs nothing, and gets a line each on stderr', () => {
    const {stdout, stderr} = run(['seeded'], 'seed 1.5 17 a 4 s ! e \x1b o u s t r i b');
    expect(stdout).toBe(barrier);
    expect(stderr).toMatch(/^(The seed must be [ -~]+\n){2}("[4!]?" is not a letter[ -~]+\n){3}$/);
  });

  test('a loss', () => {
    const misses = [7, 6, 5, 4, 3, 2, 1].map(
      (lives) => `There were no z's!\n${turn(lives, 'abcdefghijklmnopqrstuvwxy*', '_ _')}`,
    );
    const end = "There were no z's!\nYou lose!!!! The word was ox\n";
    expect(run(['seeded', '--words', listFile('ox')], '1 zzzzzzzzz')).toEqual(
      done(start + turn(8, 'abcdefghijklmnopqrstuvwxyz', '_ _') + misses.join('') + end),
    );
  });

  test('a list is taken as C++ reads it, with nothing merged or dropped', () => {
    // 1227918265 % 9 is 7.
    const words = listFile('word\r\nox ox\n\n2024\t#\nox ox\nElk\nyak\n');
    expect(run(['seeded', '--words', words], '17 elk').stdout).toMatch(/The word was Elk\n$/);
  });

  test('the end of input ends it at once', () => {
    expect(run(['seeded'], '')).toEqual(done(start));
    expect(run(['seeded'], '17')).toEqual(
      done(start + turn(8, 'abcdefghijklmnopqrstuvwxyz', '_ _ _ _ _ _ _')),
    );
  });

  test('--demo', () => {
    const parts = [
      'Testing printSpaced...\n[w a s h]\n[H e l l o W o r l d !]\n',
      'Testing mkShadowString...\noriginal: food\n  shadow: ____\noriginal: require\n  shadow: _______\n',
      "Testing uncover...\nhousepet\n________\n____e_e_ there were e's!\n____e_e_ there were not q's!\n",
      'Testing crossOut...\nGo get good food!\nG* get g**d f**d!\nG* *et ***d f**d!\n',
    ];
    expect(run(['seeded', '--demo'])).toEqual(done(parts.join('\n')));
  });
});

describe('dictionary', () => {
  const menu = '0. easy\n1. normal\n2. hard\n3. exit\nChoose a difficulty: ';
  const welcome = `Welcome to Hangman!\n${menu}`;
  const goodbye = "If you're hangry, go grab a bite! See what I did there?\n";
  const turn = (life, word) => `Life: ${life}\nWord: ${word}\nEnter a letter: `;
  const pos = 'The part of speech of the word is Noun\n';
  const definition = 'Definition of the word: the beginning of anything\n';
  const play = (input) =>
    run(['dictionary', '--words', listFile('Start Noun : the beginning of anything\n')], input);

  test('a loss, with a hint after right guesses too', () => {
    const transcript = [
      welcome,
      turn('OOOOO', '_____'),
      turn('OOOOX', '_____'),
      turn('OOOXX', '_____'),
      pos,
      turn('OOXXX', '_____'),
      pos,
      turn('OOXXX', 'S____'),
      definition,
      turn('OXXXX', 'S____'),
      definition,
      turn('OXXXX', 'S____'),
      'The word is "Start". Better luck next time! You\'re getting the ..ahem.. hang of it.\n',
      welcome,
      goodbye,
    ];
    expect(play('2 z z z s q s x 3')).toEqual(done(transcript.join('')));
  });

  test('bad choices, then a win', () => {
    const horseplay = `Enough horseplay >_< !\n${menu}`;
    const turns = ['_____', 'S____', 'St__t', 'Sta_t'].map((word) => turn('OOOOOOOOO', word));
    expect(play('4 easy -1 0 STAR 3')).toEqual(
      done([welcome, horseplay.repeat(3), ...turns, 'Congrats!!!\n', welcome, goodbye].join('')),
    );
  });

  test('each round takes the next value of rand', () => {
    // Seed 17 gives 1227918265, 3978157 and 263514239: 0, 2 and 4 of five.
    const words = listFile('a Noun : one\nb Noun : two\nc Noun : three\na Verb : four\nd Noun : five\n');
    const {stdout} = run(['dictionary', '--words', words, '--seed', '17'], '1 a 1 c 1 d');
    expect(stdout).toBe(`${welcome}${turn('OOOOOOO', '_')}Congrats!!!\n`.repeat(3) + welcome);
  });

  test('plays the shipped dictionary, and saves nothing', () => {
    const env = {WORD_KRAKEN_HOME: scratchFolder()};
    expect(run(['dictionary'], '2 zqxjvkwfyb 3', env).stdout).toMatch(
      /Definition of the word: .+[\s\S]*hangry/,
    );
    expect(JSON.parse(run(['stats', '--json'], '', env).stdout).played).toBe(0);
  });
});

describe('plain', () => {
  test('a whole transcript: bad input, a win and a loss', async () => {
    const list = listFile('word,pos,clue\nOn ice,phrase,kept cold\n');
    const input = [
      '9',
      'hard',
      '',
      '7',
      'z',
      'z',
      'N',
      '?',
      'on fire',
      'an ape',
      'on ice',
      '1',
      'b',
      'd',
      'f',
      'g',
      'h',
      '3',
    ];
    const {status, stdout, stderr} = run(['--words', list], input.join('\n'));
    expect([status, stderr]).toEqual([0, '']);
    await expect(stdout).toMatchFileSnapshot('../fixtures/plain-transcript.txt');
  });

  test('plays the daily word', () => {
    expect(run(['daily', '--date', '2026-12-25'], 'sausage\n').stdout).toMatch(
      /Made harbor with 7 lives left\nLife: OOOOOOO\nVoyage: !\nPar: \d\n$/,
    );
  });

  test('five launches give five words', () => {
    const env = {WORD_KRAKEN_HOME: scratchFolder()};
    const args = [...gameOn('a\nb\nc\nd\ne'), '--lives', '1'];
    for (let launch = 0; launch < 5; launch++) run(args, 'z\n', env);
    expect(
      historyIn(env.WORD_KRAKEN_HOME)
        .map(({answer}) => answer)
        .sort(),
    ).toEqual([...'abcde']);
  });

  test('--subject practice plays the lost words', () => {
    const env = {WORD_KRAKEN_HOME: folderWith({answer: 'ox', won: false, date: '2020-01-01T12:00:00Z'})};
    expect(run(['--subject', 'practice', '--difficulty', 'easy'], 'ox\n', env).stdout).toMatch(
      /Practice[\s\S]*You win!/,
    );
  });

  test('twenty games finishing at once lose no record', async () => {
    const env = {...process.env, WORD_KRAKEN_HOME: `${scratchFolder()}/new`};
    const args = [command, ...gameOn('ox')];
    const games = Array.from({length: 20}, () => execFile(process.execPath, args, {env}));
    await Promise.all(games.map(({stdout}) => once(stdout, 'data')));
    for (const {stdin} of games) stdin.end('ox\n1\n'.repeat(5));
    await Promise.all(games.map((game) => once(game, 'close')));
    expect(JSON.parse(run(['stats', '--json'], '', env).stdout)).toMatchObject({
      played: 100,
      won: 100,
      streak: 100,
      bestStreak: 100,
    });
  });
});

describe.for([['seeded'], ['dictionary'], ['--plain']])('%s', (args) => {
  test('loads neither React nor Ink', () => {
    const spy = `const vm = require('node:vm');
      vm.Script = class extends vm.Script {
        constructor(code, options) { super(code, options); console.error(/react\\.|ink-root/.test(code) ? 'ui' : 'other'); }
      };`;
    const {stderr} = run(args, '', {NODE_OPTIONS: `--require ${listFile(spy, 'spy.cjs')}`});
    expect(new Set(stderr.trim().split('\n'))).toEqual(new Set(['other']));
  });

  test('ends quietly when its output is closed', () => {
    const script = `(echo 1; yes e 2>&-) | "$0" "$@" | head -n 1; echo "\${PIPESTATUS[1]}"`;
    const game = [process.execPath, command, ...args, '--words', listFile('eel')];
    const {stdout, stderr} = spawnSync('bash', ['-c', script, ...game], {encoding: 'utf8'});
    expect([stdout, stderr]).toEqual([expect.stringMatching(/^W.*\n0\n$/), '']);
  });
});
