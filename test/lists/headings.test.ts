import {describe} from 'vitest';
import {readsWhole} from './reading.ts';

describe('headings become subjects', () => {
  const groups = ['cat|||Pets', 'dog|||Pets', 'fig|||Fruit', 'pear|||Fruit'];
  const rows = [...groups.slice(0, 2), 'rat|||Pets', ...groups.slice(2), 'plum|||Fruit'];

  readsWhole([
    ['with colons', 'Pets:\ncat\ndog\nFruit:\nfig\npear', groups],
    ['in brackets', '[Pets]\ncat\ndog\n[Fruit]\nfig\npear', groups],
    ['numbered', 'Week 1\ncat\nWeek 2\nfig', ['cat|||Week 1', 'fig|||Week 2']],
    ['after a blank line', 'Pets\ncat\ndog\n\nFruit\nfig\npear', groups],
    ['over bullets', 'Pets\n- cat\n- dog\nFruit\n- fig\n- pear', groups],
    [
      'over nested bullets',
      '- pets\n  - cat\n  - dog\n- fruit\n  - fig\n  - pear',
      groups.map((entry) => entry.toLowerCase()),
    ],
    [
      'before words that name columns',
      'Nouns: name, school, word\nVerbs: run, hop, sit',
      ['name|||Nouns', 'school|||Nouns', 'word|||Nouns', 'run|||Verbs', 'hop|||Verbs', 'sit|||Verbs'],
    ],
    ['over indents', 'Pets\n  cat\n  dog\nFruit\n  fig\n  pear', groups],
    [
      'in capitals',
      'ANIMALS\ncat\ndog\n\nFRUIT\napple\npear',
      ['cat|||ANIMALS', 'dog|||ANIMALS', 'apple|||FRUIT', 'pear|||FRUIT'],
    ],
    [
      'in a table',
      'Word,Clue\nPets,\ncat,purrs\ndog,barks\n,\nFruit,\nfig,sweet',
      ['cat||purrs|Pets', 'dog||barks|Pets', 'fig||sweet|Fruit'],
    ],
    ['at the start of each line', 'Pets: cat, dog, rat\nFruit: fig, pear, plum', rows],
    ['on each line, with two words', 'Pets: cat, dog\nFruit: fig, pear', groups],
    ['on each line, under a title', 'Our topic\nPets: cat, dog, rat\nFruit: fig, pear, plum', rows],
    [
      'above each column, under a title',
      'Our topic\nPets,Fruit,Places\ncat,star fruit,New York\nred fox,,',
      ['cat|||Pets', 'star fruit|||Fruit', 'New York|||Places', 'red fox|||Pets'],
    ],
    ['above columns of names', 'Boys,Girls,Dogs\nTom,Ann,Rex', ['Tom|||Boys', 'Ann|||Girls', 'Rex|||Dogs']],
    ['above each line', 'Pets\ncat, dog, rat\n\nFruit\nfig, pear, plum', rows],
    [
      'above each column',
      'Pets,Fruit,Colours\ncat,fig,red\ndog,pear,blue\nrat,,',
      [
        'cat|||Pets',
        'fig|||Fruit',
        'red|||Colours',
        'dog|||Pets',
        'pear|||Fruit',
        'blue|||Colours',
        'rat|||Pets',
      ],
    ],
  ]);
});
