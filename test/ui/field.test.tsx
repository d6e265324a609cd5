import {expect, test} from 'vitest';
import {keys} from '../../scripts/lib/pty.ts';
import {showApp} from '../support/screens.tsx';
import {banana, roundOn} from '../support/words.ts';

const {left, right} = keys;
const [home, end, del, backspace, ctrlU, ctrlW] = ['\x1b[H', '\x1b[F', '\x1b[3~', '\b', '\x15', '\x17'];

async function openField() {
  const app = await showApp(roundOn([banana]));
  await app.type('\t');
  const textOf = (frame) => /Answer: ?(.*)/.exec(frame)[1].trimEnd();
  return {type: (...typed) => app.type(...typed).then(textOf), paste: (text) => app.paste(text).then(textOf)};
}

test('the cursor cannot run off either end and scramble the text', async () => {
  const {type} = await openField();
  expect(await type('a', 'b', right, 'c', 'd', left, 'x')).toBe('abcxd');
  expect(await type(...Array(7).fill(left), 'e', 'f')).toBe('efabcxd');
  expect(await type(end, '😀', backspace, 'g', home, 'h')).toBe('hefabcxdg');
});

test.for([
  ['Delete takes the letter under the cursor', [left, left, del, 'x'], 'sea horxe'],
  ['Delete does nothing at the end', [del, 'x'], 'sea horsex'],
  ['Delete works at the start', [home, del, del], 'a horse'],
  ['Backspace does nothing at the start', [home, backspace, 'x'], 'xsea horse'],
  ['Ctrl-U clears the text', [ctrlU, 'x'], 'x'],
  ['Ctrl-U keeps what follows the cursor', [left, left, ctrlU, 'u'], 'use'],
  ['Ctrl-W takes a word', [ctrlW, 'x'], 'sea x'],
  ['Ctrl-W takes the spaces after a word too', [ctrlW, ctrlW, ctrlW, 'x'], 'x'],
])('%s', async ([, typed, text]) => {
  const {type, paste} = await openField();
  await paste('sea horse');
  expect(await type(...typed)).toBe(text);
});

test('a paste goes in at the cursor, as plain text', async () => {
  const {type, paste} = await openField();
  await type('a', 'z', left);
  expect(await paste('b\x1b[2Jc\nd')).toBe('abc dz');
});

test('a question that is asked again with an empty field takes its text in order', async () => {
  const app = await showApp();
  await app.click('Two players');
  expect(await app.type(right, '\r', ...'Ana\rana\r')).toContain('must differ');
  expect(await app.type(...'Ben')).toContain('Name: Ben');
});
