import {expect, test} from 'vitest';
import {keys} from '../../scripts/lib/pty.ts';
import {venues} from '../../source/play/venue.ts';
import {folderFrom} from '../support/history.ts';
import {launch, playing} from '../support/player.ts';
import {scratchFolder} from '../support/scratch.ts';
import {fittingFrame, showApp} from '../support/screens.tsx';
import {banana, listOf, roundOn} from '../support/words.ts';

test('the intro says what Continue holds, and who plays', async () => {
  const {folder} = await playing([...roundOn([banana]), '--player', 'Ana'], 'z');
  const {frame, type} = await showApp(['--player', 'Ana'], {folder});
  for (const text of ['> Continue', 'List - Normal']) expect(frame()).toContain(text);
  expect(await type(keys.right)).toContain('Playing as Ana');
});

test('the pause menu keeps the board in view, and a second Esc leads home', async () => {
  const {type, click} = await showApp(roundOn([banana]));
  await type('a');
  expect(await click('Esc menu')).toMatch(/_ a _ a _ a.*> Resume +Give up +Home +Help +Quit/s);
  expect((await playing(roundOn([banana]), 'escape escape escape escape')).screen.name).toBe('intro');
});

test('an answer that cannot fit is free, and the game says why', async () => {
  const {type} = await showApp(roundOn([banana]));
  expect(await type('\t', 'l', 'o', '\r')).toMatch(/Life: O{7}.*The answer has 6 letters\. That was free\./s);
});

test('a wrong answer is listed in the game, the result and the review', async () => {
  const {type, paste} = await showApp(roundOn([banana]));
  await type('\t');
  await paste('orange');
  expect(await type('\r')).toMatch(/Missed:\s+"orange"/);
  expect(await type('b', 'a', 'n')).toMatch(/You win!.*Missed: "orange"\s+Your misses: 1/s);
  expect(await type('\t')).toMatch(/Review.*Words that fit.*"orange" wrong +\d+.*B hit/s);
});

test.for([40, 80, 160])('? shows its price at %i columns', async (columns) => {
  const {state} = await launch(roundOn([banana]));
  expect(await fittingFrame(state, columns, 24)).toContain('? hint (1 life)');
});

test('Settings shows each value, and explains the row under the cursor', async () => {
  const {click, type} = await showApp();
  expect(await click('Settings')).toMatch(/> Show the clue +late.*Mouse +on.*vocabulary lesson/s);
  expect(await type('\r')).toMatch(/> Show the clue +always/);
});

test('a question shows its prompt and what is typed', async () => {
  const {click, type} = await showApp();
  for (const label of ['Settings', 'Player  ', 'A new name']) await click(label);
  expect(await type('A', 'n', 'a')).toMatch(/Type your name.*Name: Ana/s);
  expect(await type('\r')).toMatch(/> Player +Ana/);
});

test('Stats shows the totals, and the rounds won by difficulty and by subject', async () => {
  const {click, type} = await showApp([], {folder: folderFrom('data-1.0')});
  const pages = [await click('Stats')];
  while (pages.length < 5) pages.push(await type(keys.right));
  expect(pages[0]).toMatch(/Played 8 +Won 4 \(50%\)/);
  expect(pages.join()).toMatch(/Won by difficulty.*Normal +#+-+ +3\/4/s);
  expect(pages.join()).toMatch(/Won by subject.*Dictionary +-+ +0\/1/s);
});

test('Stats says why a history cannot be read', async () => {
  const {click} = await showApp([], {folder: scratchFolder({'history.jsonl/x': ''})});
  const frame = (await click('Stats')).replace(/\s+/g, ' ');
  expect(frame).toContain('cannot be read (a folder is in the way)');
  expect(frame).not.toContain('Played 0');
});

test('? and F1 open the help, which leads back to where it was opened', async () => {
  const {type, click, stdin} = await showApp();
  await click('Settings');
  expect(await type(keys.down, '?')).toMatch(/Help.*Lives.*Hints.*Par.*Tab/s);
  expect(await type(keys.esc)).toContain('> Animation');
  stdin.emit('help');
  expect(await type('x')).toContain('Buy a hint');

  const player = await playing(roundOn([banana]), 'escape');
  expect((await player.choose('Help')).screen.name).toBe('help');
  expect((await player.press('escape')).screen.name).toBe('pause');
});

test('the home menu keeps its cursor, but offers a round that was just left', async () => {
  const player = await launch();
  const row = () => player.labels[player.screen.cursor];
  await (await player.choose('Stats')).press('escape tab tab tab tab');
  expect(row()).toBe('Stats');
  await (await player.choose('Daily word')).press('z escape');
  await player.choose('Home');
  expect(row()).toBe('Continue');
});

test('no hint is offered on the last life', async () => {
  const {frame, type} = await showApp([...roundOn([banana]), '--lives', '2']);
  expect(frame()).toContain('? hint');
  expect(await type('z')).not.toContain('? hint');
});

test('a perfect round is praised once', async () => {
  const frame = await (await showApp(roundOn([banana]))).type(...'ban');
  expect(frame).toMatch(/Nothing missed +Par: \d/);
  expect(frame).not.toContain('Your misses');
});

test('keys that came with the last move reach neither the result nor the next round', async () => {
  const {type, terminal} = await showApp(roundOn([banana]));
  await type(...'ba');
  expect(terminal.dropBurst).not.toHaveBeenCalled();
  await type('n', '\r');
  expect(terminal.dropBurst).toHaveBeenCalledTimes(2);
});

test('a page, which cannot be quit, offers no row for it', async () => {
  const player = await launch(['daily'], {change: (options) => ({...options, venue: venues.page})});
  expect((await player.press('escape')).labels).toEqual(['Resume', 'Give up', 'Home', 'Help']);
  expect((await player.choose('Give up')).labels).toEqual(['Home', 'Review', 'Copy']);
});

test('a word to practise opens on its field, with the pad, and a letter there is a guess', async () => {
  const open = () => showApp(['practice', listOf([banana])]);
  const [typist, clicker] = [await open(), await open()];
  expect(typist.frame()).toMatch(/a long yellow fruit.*Answer:.*A {2}B {2}C/s);
  expect(typist.terminal.setTyping).toHaveBeenLastCalledWith(true);
  expect(await typist.type('o', 'x', '\r')).toMatch(/has 6 letters.*Answer: ox/s);
  expect(await typist.type('\x15', 'n', '\r')).toContain('_ _ n _ n _');
  expect(typist.terminal.setTyping).toHaveBeenLastCalledWith(false);
  expect(await clicker.click('A  B')).toContain('_ a _ a _ a');
});

test("Practice's grade is the result's only verdict, and there is no review", async () => {
  const frame = await (await showApp(['practice', listOf([banana])])).type(...'banana\r');
  expect(frame).toMatch(/From memory! It comes back.*The answer: banana.*> Summary +Home/s);
  expect(frame).not.toMatch(/You win|missed|review/i);
});

test('how a list was read is said until the first move, and is no warning', async () => {
  const player = await launch(roundOn([banana]));
  expect(await (await player.press('right')).text()).toContain('1 word');
  expect(player.state.warning).toBeNull();
  expect(await (await player.press('z')).text()).not.toContain('1 word');
});

test('a secret is masked, except while Tab peeks at it', async () => {
  const {type} = await showApp(['challenge']);
  expect(await type(...'fog')).toContain('Secret: ***');
  expect(await type('\t')).toContain('Secret: fog');
  expect(await type('\t')).not.toContain('fog');
});

test('an answer that lacks only a mark is free, and stays in its field', async () => {
  const {type} = await showApp([...roundOn(['año']), '--letters', 'es']);
  expect(await type(...'\tano\r')).toMatch(/Life: O{7}.*Answer: ano/s);
});

test('a key in a window that is too small is no guess', async () => {
  const player = await playing(roundOn([banana]), 'z', {size: {columns: 39, rows: 12}});
  expect(await player.text()).toContain('Needs more room');
  expect(player.view.missed).toEqual([]);
});

test('a paste that is too long for its field says so', async () => {
  const {click, paste} = await showApp();
  for (const label of ['Settings', 'Player  ', 'A new name']) await click(label);
  expect(await paste('Ana\nMaria\n')).toMatch(/Name: Ana Maria(?!.*Only the first)/s);
  expect(await paste('x'.repeat(999))).toContain('Only the first');
});
