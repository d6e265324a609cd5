import {describe, expect, test} from 'vitest';
import {brief, pets, read, readsWhole} from './reading.ts';

const groups = ['cat|||Pets', 'dog|||Pets', 'fig|||Fruit', 'pear|||Fruit'];

describe('Markdown', () => {
  readsWhole(
    [
      ['plain lines', '# Pets\ncat\ndog\n# Fruit\nfig\npear', groups],
      ['a nested list', '- Pets\n  - cat\n  - dog\n- Fruit\n  - fig\n  - pear', groups],
      ['headings in bold', '**Pets**\n- cat\n- dog\n\n**Fruit**\n- fig\n- pear', groups],
      ['front matter and tasks', '---\ntitle: Pets\n---\n* [ ] cat\n* [x] dog', ['cat', 'dog']],
      ['words in bold', '**cat** a pet\n\n**dog** it barks, loudly', pets],
      [
        'a full stop in the bold',
        '- **Latency.** The wait.\n- **Load.** The work.',
        ['Latency||The wait.', 'Load||The work.'],
      ],
      ['a button after a word', '- cat [🔊](https://example.org)\n- dog', ['cat', 'dog']],
      [
        'a list with clues before a table',
        '- cat - a pet\n- dog - it barks, loudly\n\nWord|Clue\n-|-\neel|a fish\nowl|a bird\nant|small\nbee|busy',
        [...pets, 'eel||a fish', 'owl||a bird', 'ant||small', 'bee||busy'],
      ],
      ['words as headings', '# Glossary\n### cat\na pet\n### dog\nit barks, loudly', pets],
      ['labelled clues', '1. cat\n   - Meaning: a pet\n2. dog\n   - Meaning: it barks, loudly', pets],
      ['a block of code', '# Pets\n```\ncat\ndog\n```', ['cat', 'dog']],
      [
        'a table in HTML',
        '<table><tr><th>Word<th>Clue<tr><td>cat<td>a pet<tr><td>dog<td>it barks, loudly</table>',
        pets,
      ],
      [
        'lists in HTML',
        '<h2>Pets</h2>\n<ul><li>cat<li>dog</ul>\n<!-- more\nlater -->\n<h2>Fruit</h2>\n<ul>\n<li>fig</li>\n<li>pear</li></ul>',
        groups,
      ],
      ['an exclamation', 'Frozen\nMamma Mia!\nUp', ['Frozen', 'Mamma Mia!', 'Up']],
      ['a table with no real header', '| cat | a pet |\n|-|-|\n| dog | it barks, loudly |', pets],
      ['a table with a gap', 'Word|Clue\n-|-\ncat|a pet\n\ndog|it barks, loudly', pets],
      ['numbered headings', '### 1. cat\na pet\n### 2. dog\nit barks, loudly', pets],
      ['a title of "Phrases"', '# Phrases\n- cat - a pet\n- dog - it barks, loudly', pets],
      [
        'a grid',
        '| | | |\n|-|-|-|\n| cat | dog | eel |\n| owl | fox | |',
        ['cat', 'dog', 'eel', 'owl', 'fox'],
      ],
      [
        'lists with commas',
        '## One\na, and, big, can\n## Two\nam, are, be, do',
        ['a|||One', 'and|||One', 'big|||One', 'can|||One', 'am|||Two', 'are|||Two', 'be|||Two', 'do|||Two'],
      ],
      [
        'sayings',
        '## Old\n- Look before you leap\n- A stitch in time saves nine.\n## New\n- a piece of cake\n- cold feet',
        [
          'Look before you leap|||Old',
          'A stitch in time saves nine.|||Old',
          'a piece of cake|||New',
          'cold feet|||New',
        ],
      ],
      [
        'headings that end alike',
        '## Week 1\n### Nouns\n- cat\n## Week 2\n### Nouns\n- dog',
        ['cat|||Week 1 / Nouns', 'dog|||Week 2 / Nouns'],
      ],
    ],
    'list.md',
  );

  test.each([
    [
      'a readme with an index',
      `# Words [![Stars](a.svg)](https://example.org)

Some words that I met while studying.

- [C](#c)
- [D](#d)

## C
| # | Word | Meaning |
|---|---|---|
| 1 | **cat** | a pet |

## D
| # | Word | Meaning |
|---|---|---|
| 2 | [dog](https://example.org) | it barks,<br>loudly |

## Licence
MIT`,
      [3, 5, 6, 19],
    ],
    [
      'a table among short parts',
      '## Pets\nFor beginners.\n\nWord|Clue\n-|-\ncat|a pet\ndog|it barks, loudly\n## Author\nA teacher\n## Help\nStar this page',
      [2, 9, 11],
    ],
    [
      'a table of totals',
      'Level|Count\n-|-\nEasy|2\n\nWord|Clue\n-|-\ncat|a pet\ndog|it barks, loudly',
      [1, 3],
    ],
    [
      'a list beside a table',
      'Word|Clue\n-|-\ncat|a pet\ndog|it barks, loudly\n## Help\n- Star this\n- Tell friends',
      [6, 7],
    ],
    ['examples', '- **cat**: a pet\n  - *Example*: It purrs.\n- **dog**: it barks, loudly', [2]],
    [
      'commands and thanks',
      '- cat - a pet\n- dog - it barks, loudly\n\n```\nnpm test\n```\nThanks for reading!',
      [5, 7],
    ],
  ])('%s leaves out all but the words', async (_name, text, skippedLines) => {
    const reading = await read(text, {}, 'README.md');
    expect(brief(reading)).toEqual(pets);
    expect(reading.skipped.map(({line}) => line)).toEqual(skippedLines);
  });
});

describe('JSON', () => {
  const json = JSON.stringify;
  readsWhole(
    [
      ['words', json(['word', 'cat']), ['word', 'cat']],
      ['records', json([{id: 1, hint: 'a pet', word: 'cat', partOfSpeech: 'noun'}]), ['cat|noun|a pet']],
      [
        'pairs',
        json([
          ['cat', 'a pet'],
          ['dog', 'it barks, loudly'],
        ]),
        pets,
      ],
      ['words and clues', json({cat: 'a pet', dog: 'it barks, loudly'}), pets],
      ['words and records', json({cat: {meaning: 'a pet'}, dog: {meaning: ['it barks, loudly']}}), pets],
      ['words and numbers', json({cat: 1, dog: 1}), ['cat', 'dog']],
      ['a list with a title', json({title: 'Pets', version: 2, words: ['cat', 'dog']}), ['cat', 'dog']],
      ['lists by name', json({Pets: ['cat', 'dog'], Fruit: ['fig', 'pear']}), groups],
      [
        'named lists',
        json([
          {category: 'Pets', words: ['cat', 'dog']},
          {category: 'Fruit', words: [{word: 'fig'}, 'pear']},
        ]),
        groups,
      ],
      [
        'lists beside a name and a note',
        json([
          {name: 'Pets', level: 'easy', words: ['cat', 'dog']},
          {name: 'Fruit', level: 'hard', cards: ['fig', 'pear']},
        ]),
        groups,
      ],
      [
        'lists under any name',
        json([
          {category: 'Pets', examples: ['cat', 'dog']},
          {category: 'Fruit', examples: ['fig', 'pear']},
        ]),
        groups,
      ],
      [
        'subjects named like notes on the file',
        json({Authors: ['Austen'], Languages: ['Welsh']}),
        ['Austen|||Authors', 'Welsh|||Languages'],
      ],
      ['words and lists of meanings', json({cat: ['a pet'], dog: ['it barks, loudly']}), pets],
      [
        'words and translations',
        json({cat: {es: 'gato', fr: 'chat'}, dog: {es: 'perro', fr: 'chien'}}),
        ['cat||gato', 'dog||perro'],
      ],
      [
        'records with more in them',
        json([{name: 'Peru', capital: 'Lima', next: ['BR'], size: {rank: 19}}]),
        ['Peru||Lima'],
      ],
      ['questions', json([{q: 'What purrs at night?', a: 'cat'}]), ['cat||What purrs at night?']],
      ['a record on each line', `${json({word: 'cat'})}\n${json({word: 'dog'})}\n`, ['cat', 'dog']],
    ],
    'list.json',
  );
});
