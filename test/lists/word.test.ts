import {expect, test} from 'vitest';
import {brief, read} from './reading.ts';
import {docxOf, item, paragraph, run, styled, wordTable} from './zips.ts';

const grid = (text) => wordTable(text.split(' / ').map((row) => row.split(',')));

test.each([
  [
    'a worksheet',
    [
      styled('Title', 'Year 4'),
      paragraph('Name: ______'),
      paragraph('Learn these by heart.'),
      styled('Titre1', 'Pets'),
      item('cat'),
      item('dog'),
      styled('Titre1', 'Fruit'),
      paragraph('All of these grow on trees.'),
      item('fig'),
    ],
    ['cat|||Pets', 'dog|||Pets', 'fig|||Fruit'],
    [2, 3, 8],
  ],
  [
    'a title over paragraphs',
    ['Ocean Life', 'whale', 'shark', 'sea horse'].map((text) => paragraph(text)),
    ['whale', 'shark', 'sea horse'],
    [1],
  ],
  [
    'typed numbers',
    ['Spelling list', '1.\tcat', '2.\tdog'].map((text) => paragraph(text)),
    ['cat', 'dog'],
    [],
  ],
  [
    'words in bold',
    [
      paragraph('Directions: Study these.'),
      paragraph('!Cell', ' the unit of life'),
      paragraph('!Cell wall:', ' a stiff layer'),
    ],
    ['Cell||the unit of life', 'Cell wall||a stiff layer'],
    [1],
  ],
  [
    'clues under words in bold',
    ['!cell wall', 'a stiff layer', '!food chain', 'a line of eaters'].map((text) => paragraph(text)),
    ['cell wall||a stiff layer', 'food chain||a line of eaters'],
    [],
  ],
  [
    'headings in bold',
    ['!Nouns', 'Table', 'Chair', '!Verbs', 'Run', 'Jump'].map((text) => paragraph(text)),
    ['Table|||Nouns', 'Chair|||Nouns', 'Run|||Verbs', 'Jump|||Verbs'],
    [],
  ],
  [
    'clues in a nested list',
    [item('cat'), item('a pet', 1), item('eel'), item('a fish', 1)],
    ['cat||a pet', 'eel||a fish'],
    [],
  ],
  [
    'words between tabs',
    [paragraph('ant\tbee\tcat'), paragraph('dog\teel\tfox')],
    ['ant', 'bee', 'cat', 'dog', 'eel', 'fox'],
    [],
  ],
  [
    'a table with a header',
    [grid('Word,Definition,Picture / delta,a river\nmouth,'), paragraph('Good luck!')],
    ['delta||a river mouth'],
    [3],
  ],
  [
    'a subject that is merged downwards',
    [
      grid('Topic,Word / Pets,cat / ,dog').replace(
        /<w:tc>(?=<w:p><w:r><w:t><)/,
        '$&<w:tcPr><w:vMerge/></w:tcPr>',
      ),
    ],
    ['cat|||Pets', 'dog|||Pets'],
    [],
  ],
  ['a table of translations', [grid('chat,cat / chien,dog')], ['chat||cat', 'chien||dog'], []],
  ['words in three columns', [grid('the,to,and / of,in,was')], ['the', 'to', 'and', 'of', 'in', 'was'], []],
  [
    'words in two numbered columns',
    [grid('1. night,3. light / 2. sight,4. might')],
    ['night', 'light', 'sight', 'might'],
    [],
  ],
  [
    'a list in each cell',
    [grid('!Red group,!Blue group / cat\nhat,train\nbrain')],
    ['cat|||Red group', 'train|||Blue group', 'hat|||Red group', 'brain|||Blue group'],
    [],
  ],
  [
    'columns to practise in',
    [grid('!Spellings,!Monday,!Tuesday / because,, / friend,,')],
    ['because', 'friend'],
    [],
  ],
  [
    'text boxes and tracked changes',
    [
      `<w:p><mc:Choice>${paragraph('cat')}</mc:Choice><mc:Fallback>${paragraph('cat')}</mc:Fallback></w:p>`,
      `<w:p><w:del>${run('hot')}</w:del><w:ins>${run('dog')}</w:ins></w:p>`,
    ],
    ['cat', 'dog'],
    [],
  ],
])('%s', async (_name, blocks, entries, skippedLines) => {
  const reading = await read(docxOf(...blocks));
  expect(brief(reading)).toEqual(entries);
  expect(reading.skipped.map(({line}) => line)).toEqual(skippedLines);
});

test('one per line takes two columns of words for answers', async () => {
  const file = docxOf(grid('would,friend / people,because'));
  expect(brief(await read(file, {onePerLine: true}))).toEqual(['would', 'friend', 'people', 'because']);
});
