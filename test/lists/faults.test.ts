import {describe, expect, test} from 'vitest';
import {brief, read} from './reading.ts';

describe('a skipped line has its number and reason', () => {
  test.each<[string, string[], number, string]>([
    ['cat\n\nCAT', ['cat'], 3, '"CAT" is already on line 1'],
    ['café\ncafe\u0301', ['café'], 2, 'already on line 1'],
    ['cat\r\n2024', ['cat'], 2, 'without a letter'],
    ['cat\rשלום', ['cat'], 2, 'not Latin, Greek or Cyrillic'],
    [`cat\n${'a'.repeat(81)}`, ['cat'], 2, 'longer than 80'],
    ['word\ncat\ndog', ['cat', 'dog'], 1, '"word" looks like a title'],
    ['Our Pets\n\ncat\ndog', ['cat', 'dog'], 1, 'looks like a title'],
    ['Our pets\n\nCat\nDog', ['Cat', 'Dog'], 1, 'looks like a title'],
    ['cat\ndog\nPlease learn these words.', ['cat', 'dog'], 3, 'looks like an instruction'],
    ['ANIMALS\ncat\ndog', ['cat', 'dog'], 1, 'looks like a title'],
    ['answer;respuesta\ncat;gato', ['cat||gato'], 1, 'looks like a header'],
    ['word,clue\ncat,"a\npet"\n,lost', ['cat||a pet'], 4, 'no answer in column 1'],
    ['cat,"a pet\ndog,a friend\nowl,"wise, old"', ['dog||a friend', 'owl||wise, old'], 1, 'never closes'],
    ['word,clue,topic\ncat,a,b,Pets\ndog,barks,Pets', ['dog||barks|Pets'], 2, 'too many columns'],
    ['word,clue\ncat,a pet\ndog;barks\neel,a fish', ['cat||a pet', 'eel||a fish'], 3, 'lacks the separator'],
    ['cat - a pet\n  that purrs loudly\neel - a fish', ['cat||a pet', 'eel||a fish'], 2, 'part of a clue'],
    ['<kvtml>\n<e><o>cat</o></e>\n<e><o>do', ['cat'], 3, 'never closes'],
  ])('%j', (text, entries, line, reason) => {
    const reading = read(text);
    expect(brief(reading)).toEqual(entries);
    expect(reading.skipped).toEqual([{line, reason: expect.stringContaining(reason)}]);
  });
});

test.each([
  'Ms. Garcia 3rd Grade\nSpelling List',
  'Room 12 - Mrs. Patel\nOctober 14, 2024',
  'Teacher: Mr Jones\nClass: 4B',
])('%j are titles', (titles) => {
  const reading = read(`${titles}\nbecause\nfriend\npeople`);
  expect(brief(reading)).toEqual(['because', 'friend', 'people']);
  expect(reading.skipped.map(({line}) => line)).toEqual([1, 2]);
});

describe('a note names whatever else is not played, or may be meant otherwise', () => {
  test.each([
    ['Spelling list:\ncat', 'Line 1, "Spelling list:", is a title.'],
    ['cat\n# one\ndog\n# two', 'Comments are passed over: lines 2 and 4.'],
    ['Pets\n\nCat\nDog', 'Line 1, "Pets", is played'],
    ['word,clue,level\ncat,a pet,1', 'Column 3 ("level") is ignored.'],
    ['word,clue\ncat,"a pet\ndog,12"', 'runs on over the next lines: line 2.'],
    ['cat\ndog\neel - a fish\nowl', 'a word and its clue: line 3.'],
    ['Up\nJaws\nMission: Impossible\nCars', 'does not start a clue: line 3.'],
    ['cat Noun : a pet\nice cream : cold', 'no usual one: line 2.'],
  ])('%j', (text, note) => {
    expect(read(text).notes.join('\n')).toContain(note);
  });

  test('a huge clue is cut short', () => {
    const {entries, notes} = read(`word,clue\ncat,${'purr '.repeat(50_000)}`);
    expect(entries[0]?.clue).toMatch(/^[pur ]{399}…$/);
    expect(notes).toContain('Clues over 400 characters are cut short: line 2.');
  });

  test('endless skipped lines are counted', () => {
    const {entries, skipped, notes} = read(`${'a\n'.repeat(200_011)}b`);
    expect(entries).toHaveLength(2);
    expect(skipped).toHaveLength(200_000);
    expect(notes).toContain('Skipped, but too many to list: 10 more lines.');
  }, 30_000);
});

describe('an ambiguous file is refused, and its remedy works', () => {
  const sayings = 'Easy come, easy go\nWaste not, want not';

  test.each([
    ['Animal,cat\nAnimal,dog\nFruit,fig', 2, 'cat|||Animal'],
    ['break the ice;relax\nkick the bucket;die', 1, 'break the ice||relax'],
    ['go,went,gone\nsee,saw,seen', 2, 'went||go'],
    [sayings, 1, 'Easy come||easy go'],
  ])('%j', (text, answerColumn, first) => {
    expect(() => read(text)).toThrow('--answer-column');
    expect(brief(read(text, {answerColumn}))[0]).toBe(first);
  });

  // The menu has no flag to offer, and room for about 200 characters with the file's name.
  test.each([
    [sayings, '"Phrases"', `Phrases\n${sayings}`, 'Easy come, easy go'],
    [sayings, '"Word,Clue"', `Word,Clue\n${sayings}`, 'Easy come||easy go'],
    [
      'Yes, please\nNo, thanks\nGood day',
      '"Phrases"',
      'Phrases\nYes, please\nNo, thanks\nGood day',
      'Yes, please',
    ],
    ['Pet,cat\nPet,dog\nFruit,fig', '"Word"', ',Word\nPet,cat\nPet,dog\nFruit,fig', 'cat|||Pet'],
    ['go,went,gone\nsee,saw,seen', '"Word"', 'Word,,\ngo,went,gone\nsee,saw,seen', 'go||went'],
    ['Pets,Fruit\ncat,fig\ndog,pear\nrat,plum', 'colon', 'Pets:,Fruit:\ncat,fig\ndog,pear', 'cat|||Pets'],
    [
      'big: large, huge, vast\nwee: tiny, small, mini',
      '"Word: Clue"',
      'Word: Clue\nbig: large, huge, vast\nwee: tiny, small, mini',
      'big||large, huge, vast',
    ],
    ['big red fire engine', '"Phrases"', 'Phrases\nbig red fire engine', 'big red fire engine'],
    [
      'Word,Clue,Word,Clue\ncat,a pet,fig,a fruit',
      'below',
      'Word,Clue\ncat,a pet\nfig,a fruit',
      'cat||a pet',
    ],
  ])('%j is mended in the file with %s', (text, remedy, mended, first) => {
    expect(() => read(text)).toThrow(remedy);
    expect(() => read(text)).toThrow(/^.{1,175}$/s);
    expect(brief(read(mended))[0]).toBe(first);
  });
});

describe('options', () => {
  test.each([
    'word,clue\nchat,cat',
    'chat - cat',
    '#separator:tab\n#html:false\nchat\tcat',
    '<kvtml><e><o>chat</o><t>cat</t></e></kvtml>',
  ])('the answer column turns %j round', (text) => {
    expect(brief(read(text, {answerColumn: 2}))).toEqual(['cat||chat']);
  });

  test.each([
    ['cat,a pet', 3],
    ['cat\ndog', 2],
    ['cat\ndog', 0],
    ['cat\ndog', 1.5],
    ['<kvtml><e><o>cat</o></e></kvtml>', 2],
  ])('%j has no column %d', (text, answerColumn) => {
    expect(() => read(text, {answerColumn})).toThrow('--answer-column');
  });

  test('repeats can be kept, in order', () => {
    const text = 'run Verb : to go\nrun Noun : a jog\nrun Verb : to go';
    expect(brief(read(text, {keepRepeats: true}))).toEqual([
      'run|Verb|to go',
      'run|Noun|a jog',
      'run|Verb|to go',
    ]);
  });
});

test('a file of open quotes is refused', () => {
  expect(() => read('a,"b\n'.repeat(100_010))).toThrow('never close');
}, 30_000);

test.each([
  ['', 'holds no words'],
  ['word,clue\n', 'holds no words'],
  ['# only a comment', 'holds no words'],
  ['日本\n中国', 'holds no words that can be played: on line 1'],
  ['<!DOCTYPE html><p>cat', 'web page'],
  ['["cat", "dog"]', 'JSON'],
  ['#separator:banana\ncat', 'unknown separator'],
  [`<kvtml>${'<a>'.repeat(60)}`, 'damaged'],
])('%j is refused', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
