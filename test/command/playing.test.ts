import {join} from 'node:path';
import {describe, expect, test, vi} from 'vitest';
import {keys, keystrokes} from '../../scripts/lib/pty.ts';
import {gameOn, historyIn, open, run} from '../support/command.ts';
import {answersIn} from '../support/plain.ts';
import {listFile, scratchFolder} from '../support/scratch.ts';

const {up, down, right} = keys;

/** Moves a menu's cursor down to the row with this label. */
async function moveTo(pty, label) {
  const cursor = (screen) =>
    /(?:^| )> (! )?[A-Z][a-z]+( \w+)?/m.exec(screen.split('\n').slice(-12).join('\n'))?.[0];
  while (!pty.screen.includes(`> ${label}`)) {
    const before = cursor(pty.screen);
    await pty.press(down, (screen) => cursor(screen) !== before);
  }
}

/** On a busy machine the end of a bare paste can still be arriving, and then the next key is taken for part of it. */
function pressAfterPaste(pty, key, wanted) {
  const hasWorked = () => pty.screen.includes(wanted) || void pty.type(key);
  return vi.waitUntil(hasWorked, {interval: 400, timeout: 30_000});
}

async function choose(pty, label) {
  await moveTo(pty, label);
  pty.type('\r');
}

test('from the intro through a lost round and a won one', async () => {
  const [first, second] = answersIn(run(['--seed', '5'], '\n\n/giveup\n\n/giveup').stdout);
  const pty = await open(['--seed', '5']);
  await pty.press('\r', 'Choose a subject');
  await pty.press('\r', 'Choose a difficulty');
  await pty.press('\r', 'Life: OOOOOOO');
  const lost = await pty.press('zqxjvwkfy', 'The kraken wins!');
  expect(lost.replaceAll(' ', '')).toContain(first.replaceAll(' ', ''));
  await pty.press('\r', 'Tab solve');
  await pty.press('\t', 'Answer:');
  await pty.press(keystrokes(`${second}\r`), 'You win!');
  pty.type('\x03');
  expect(await pty.exited).toMatchObject({exitCode: 0});
  expect(historyIn(pty.home)).toMatchObject([
    {answer: first, won: false, subject: 'Animals'},
    {answer: second, won: true, subject: 'Animals'},
  ]);
});

describe('no unfair loss', () => {
  test.for([
    ['normal', 'Life: OOOOOOX'],
    ['classic', 'Life: OOOXXX'],
  ])('z z z a a in %s', async ([difficulty, life]) => {
    const pty = await open(gameOn('banana', difficulty));
    expect(await pty.press('zzzaa', 'already found A')).toContain(life);
  });

  test('digits, space, arrows, function keys and chords cost nothing, and q is a guess', async () => {
    const pty = await open(gameOn('quiz'));
    const stray = `1 .\r${up}\x1b[1;5P\x1bOQ\x1b[15~\x1b[1;3C\x01\x17\x04\x1bz\x7f\x00`;
    expect(await pty.press(`${stray}Q`, 'q _ _ _')).toContain('Life: OOOOOOO');
  });

  test('keys in one read cross screens and fields in order', async () => {
    const pty = await open(['--words', listFile('banana')]);
    await pty.press(`\r${up}\rz\tzz\x17banx\x01\x7fana\r\rqa`, 'You win!');
    // What was left of that read neither skips the result nor plays the next round.
    await pty.press('\r', 'Tab solve');
    expect(await pty.press('n', '_ _ n _ n _')).toMatch(/Easy.*Life: OOOOOOOOO/);
    expect(historyIn(pty.home)).toMatchObject([{moves: ['z', '=banana'], won: true}]);
  });

  test('a held key costs one life', async () => {
    const pty = await open(gameOn('banana'));
    expect(await pty.press(`${'z'.repeat(300)}a`, '_ a _ a _ a')).toContain('Life: OOOOOOX');
  });

  const text = 'The quick brown fox\tjumps over the lazy dog?\r'.repeat(230);
  describe.for([
    ['bare', text],
    ['bracketed', `\x1b[200~${text}\x1b[201~`],
  ])('a %s paste of 10 kB', ([, paste]) => {
    test('is ignored by the game, and stays in the answer field', async () => {
      const pty = await open(gameOn('banana'));
      await pty.press(paste, 'Pasted text is ignored');
      await pressAfterPaste(pty, '\t', 'Answer:');
      expect(await pty.press(paste, 'The quick brown')).toContain('Life: OOOOOOO');
    });

    test('stays in the secret and clue fields', async () => {
      const pty = await open();
      await choose(pty, 'Two players');
      await pty.press('\r', 'Secret:');
      await pty.press(paste, '*'.repeat(20));
      await pressAfterPaste(pty, '\r', 'longer than 80');
      await pty.press(`${'\x7f'.repeat(97)}\r`, 'Clue:');
      await pty.press(paste, '*'.repeat(20));
      await pressAfterPaste(pty, '\r', '_ _ _');
      expect(pty.screen).toContain('Life: OOOOOOO');
    });
  });
});

describe("a user's words", () => {
  test('Greek is played from the keyboard and the pad', async () => {
    const pty = await open(gameOn('γάτα'));
    expect(await pty.press('aΓτ', 'γ _ τ _')).toContain('Life: OOOOOOO');
    expect(await pty.press(`${right}\r`, 'You win!')).not.toContain('Review');
  });

  test('dropped files join the menu, and a bad one says why it cannot', async () => {
    const home = scratchFolder({
      'subjects/week-3.txt': 'otter',
      'subjects/z.xlsx': 'PK\x03\x04xl/workbook',
      'subjects/.DS_Store': '\0',
    });
    const pty = await open([], {env: {WORD_KRAKEN_HOME: home}});
    await pty.press('\r', '! Z');
    await moveTo(pty, '! Z');
    await pty.shows(/z\.xlsx: /);
    expect(await pty.press(`\r${up}\r\rt`, '_ t t _ _')).toContain('Week 3 - Normal');
  });

  test('keys typed while the lists are being read are not lost', async () => {
    const pty = await open(['--lives', '3'], {
      env: {WORD_KRAKEN_HOME: scratchFolder({'subjects/a.csv': 'otter'})},
    });
    expect(await pty.press('\r\r\r', 'Life: OOO')).toContain('Animals - Normal');
  });

  test('a subject column fills the menu', async () => {
    const pty = await open(['--words', listFile('word,subject\nhail,Weather\nladle,Kitchen\n', 'unit.csv')]);
    await pty.press('\r', /> Unit[\s\S]*Weather[\s\S]*Kitchen/);
    expect(await pty.press(`${down}${down}\r\rl`, 'l _ _ l _')).toContain('Kitchen - Normal');
  });

  test('escape sequences in a file never reach the terminal', async () => {
    const pty = await open([
      ...gameOn('word,clue\nca\x1b[31mt,a \x1b]0;title\x07pet\x1b[3J\n'),
      '--hints',
      'always',
    ]);
    await pty.press('cat', /You win![\s\S]*a pet/);
    expect(pty.output).not.toMatch(/\x1b\[31m|\x1b\]|\x07|\x1b\[3J/);
  });
});

describe.for([
  {columns: 80, rows: 24},
  {columns: 40, rows: 12},
])('at $columns x $rows', (size) => {
  test('the daily word resumes, counts once and leaves lines to share', async () => {
    const env = {WORD_KRAKEN_HOME: scratchFolder()};
    const daily = () => open(['daily', '--date', '2026-12-25'], {...size, env});
    const first = await daily();
    first.type('?\x03');
    await first.exited;
    const second = await daily();
    expect(second.screen).toContain('Life: OOOOOOX');
    await second.press('\tsausage\r', 'You win!');
    second.type('\x03');
    await second.exited;
    expect(second.screen.trim()).toBe(
      'Word Kraken 2026-12-25\nMade harbor with 6 lives left\nLife: OOOOOOX\nVoyage: ? !\nPar: 1',
    );
    expect((await daily()).screen).toContain('You win!');
    expect(JSON.parse(run(['stats', '--json'], '', env).stdout)).toMatchObject({played: 1, won: 1});
  });

  test('two players never see the secret, and stay out of the stats', async () => {
    const pty = await open([], size);
    await choose(pty, 'Two players');
    await pty.press('\rsquid', 'Secret: *****');
    await pty.press('\rinky\r?', 'Clue: inky');
    expect(pty.output).not.toContain('squid');
    await pty.press('squid', 'The answer: squid');
    expect(run(['stats'], '', {WORD_KRAKEN_HOME: pty.home}).stdout).toContain('Played 0');
  });

  test('Sly dodges, the review shows it, and the stats count it', async () => {
    const pty = await open(['--subject', 'dictionary', '--difficulty', 'sly', '--seed', '3'], size);
    await pty.press('zqxjvkwfyb', 'Par:');
    await pty.press('\t', /Z dodged +\d+/);
    await pty.press('\r', 'Next word');
    await pty.press(`${keys.left}\r`, 'Daily word');
    await choose(pty, 'Stats');
    await pty.shows('Played 1');
  });
});

test('a disk that refuses is mentioned once, and the game goes on', async () => {
  const pty = await open(gameOn('ox'), {env: {WORD_KRAKEN_HOME: join(listFile('a file'), 'home')}});
  await pty.press('ox', 'cannot be saved');
  await pty.press('\r', 'Tab solve');
  expect(await pty.press('zox', 'You win!')).not.toContain('cannot be saved');
});
