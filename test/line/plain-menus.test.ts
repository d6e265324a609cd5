import {expect, test} from 'vitest';
import {statsText} from '../../source/line/stats.ts';
import {messages} from '../../source/messages/en/index.ts';
import {folderWith, storeIn} from '../support/history.ts';
import {plainGame} from '../support/plain.ts';

test('a code made from the menu is printed once', async () => {
  const {stdout} = await plainGame([], ['more', 'two', 'send', 'dinosaur', 'big']);
  expect(stdout.match(/word-kraken challenge \w+/g)).toHaveLength(1);
  expect(stdout).toContain('1. Back\n2. Quit\nType');
});

test('a menu that the full screen leaves by Esc ends with Back', async () => {
  const {stdout} = await plainGame(['lesson'], ['food', '', 'back', 'back']);
  expect(stdout).toContain('Who plays?\n1. Just me\n2. A new name...\n3. Teams...\n4. Back\n');
  expect(stdout.match(/^(Choose a subject|How many words|Who plays)/gm)).toEqual([
    'Choose a subject',
    'How many words',
    'Who plays',
    'How many words',
    'Choose a subject',
  ]);
});

test('the bars in stats line up beside a long name', () => {
  const folder = folderWith({subject: 'Food'}, {subject: 'Spelling words for week 12'});
  const text = statsText(storeIn(folder).read(''), '2026-12-25', messages);
  const lengths = text.match(/^ {2}(Food|Spelling).*/gm).map(({length}) => length);
  expect(lengths).toEqual([lengths[0], lengths[0]]);
});

test.for([
  ['en', 'Animation: on. Off shows still pictures.'],
  ['fr', 'Langue : Français. Celle des textes'],
])('a row is read out with its value, and then its note as a sentence, in %s', async ([language, row]) => {
  const replies = language === 'en' ? ['more', 'settings'] : ['autres', 'réglages'];
  const {stdout} = await plainGame(['--language', language], replies, {isInteractive: true});
  expect(stdout).toContain(row);
});
