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
    [
      'My Favourites\n\nPeru\nNew Zealand\nKenya\nJapan',
      ['Peru', 'New Zealand', 'Kenya', 'Japan'],
      1,
      'looks like a title',
    ],
    ['ANIMALS\nRed Fox\nOtter', ['Red Fox', 'Otter'], 1, 'looks like a title'],
    ['1. cat\n2. dog\nHave fun with all of these', ['cat', 'dog'], 3, 'looks like prose'],
    ['cat - a pet\nE\neel - a fish', ['cat||a pet', 'eel||a fish'], 2, 'lacks the separator'],
    [
      'version,codename\n4.10,Warty\n5.04,Hoary\n5.10,Breezy\n6.06 LTS,Dapper',
      ['Warty', 'Hoary', 'Breezy', 'Dapper'],
      1,
      'looks like a header',
    ],
    ['Fruit\nFIG\nPEAR', ['FIG', 'PEAR'], 1, 'looks like a title'],
    ['cat\n(this is harder)\nrhythm', ['cat', 'rhythm'], 2, 'looks like prose'],
    ['Word,Clue\ncat,a pet\nNote: test on Friday,', ['cat||a pet'], 3, 'looks like prose'],
    ['ANIMALS\ncat\ndog', ['cat', 'dog'], 1, 'looks like a title'],
    ['answer;respuesta\ncat;gato', ['cat||gato'], 1, 'looks like a header'],
    ['word,clue\ncat,"a\npet"\n,lost', ['cat||a pet'], 4, 'no answer in column 1'],
    ['cat,"a pet\ndog,a friend\nowl,"wise, old"', ['dog||a friend', 'owl||wise, old'], 1, 'never closes'],
    ['word,clue,topic\ncat,a,b,Pets\ndog,barks,Pets', ['dog||barks|Pets'], 2, 'too many columns'],
    ['word,clue\ncat,a pet\ndog;barks\neel,a fish', ['cat||a pet', 'eel||a fish'], 3, 'lacks the separator'],
    ['cat - a pet\n  that purrs loudly\neel - a fish', ['cat||a pet', 'eel||a fish'], 2, 'part of a clue'],
    ['cat\ndog\neel\nSee https://example.org', ['cat', 'dog', 'eel'], 4, 'looks like prose'],
    ['en,fr\ncat,chat', ['cat||chat'], 1, 'looks like a header'],
    ['word,clue\n#tag,a label\ncat,a pet', ['cat||a pet'], 2, 'starts with #'],
    ['word,clue\ncat,"a pet\nfoot,12"', ['foot||12"'], 2, 'never closes'],
    ['state,capital\nOhio,Columbus\nUtah,Provo', ['Ohio||Columbus', 'Utah||Provo'], 1, 'looks like a header'],
    [
      '1. cat - a pet\n   Example: it purrs\n2. eel - a fish',
      ['cat||a pet', 'eel||a fish'],
      2,
      'a note on the word',
    ],
    ['<kvtml>\n<e><o>cat</o></e>\n<e i="1"><o>dog</o></e></kvtml>', ['cat'], 3, 'is deactivated'],
    [
      '<kvtml><e><o>cat</o></e>\n<entry><inactive>true</inactive><o>dog</o></entry></kvtml>',
      ['cat'],
      2,
      'is deactivated',
    ],
    ['<kvtml>\n<e><o>cat</o></e>\n<e><o>do', ['cat'], 3, 'never closes'],
  ])('%j', async (text, entries, line, reason) => {
    const reading = await read(text);
    expect(brief(reading)).toEqual(entries);
    expect(reading.skipped).toEqual([{line, reason: expect.stringContaining(reason)}]);
  });
});

test.each([
  'Ms. Garcia 3rd Grade\nSpelling List',
  'Room 12 - Mrs. Patel\nOctober 14, 2024',
  'Teacher: Mr Jones\nClass: 4B',
])('%j are titles', async (titles) => {
  const reading = await read(`${titles}\nbecause\nfriend\npeople`);
  expect(brief(reading)).toEqual(['because', 'friend', 'people']);
  expect(reading.skipped.map(({line}) => line)).toEqual([1, 2]);
});

describe('a guess is always reported, and a sure reading has none', () => {
  test.each([
    ['Pets\n\nCat\nDog', 'end it with a colon: line 1.'],
    ['Pets\ncat\ndog\neel', 'end it with a colon: line 1.'],
    ['cat\ndog\neel\nGood luck', 'end it with a colon: line 4.'],
    ['Our Pets\nCat - Soft\nDog - Loud\nEel - Wet\nWell done', 'end it with a colon: lines 1 and 5.'],
    ['Word,Clue\ncat,a pet\neel,a fish\n,\nTotal,2', 'end it with a colon: line 5.'],
    ['Peru\nLima\n\nMali\nBamako\n\nJapan\nTokyo', 'come in pairs'],
    ['{"en": ["cat", "dog"], "es": ["gato", "perro"]}', 'Each language is taken for a subject'],
    ['cat\ndog\neel - a fish\nowl', 'a word and its clue: line 3.'],
    ['cat Noun : a pet\nice cream : cold', 'no usual one: line 2.'],
    ['cat\na small pet\ndog\na loud pet', 'the word above it: lines 2 and 4.'],
    ['cat\ta pet\nthat purrs\ndog\tit barks', 'more of the clue above it: line 2.'],
    ['ANIMALS\ncat\ndog\nFRUIT\nfig\npear', 'become subjects: lines 1 and 4.'],
    ['otter, badger, red fox', 'Every word on a line'],
    ['cat: a small\nfurry pet\neel: a fish', 'may be part of a clue: line 2.'],
    ['1. cat\n2. dog\nBonus words\n1. eel', 'become subjects: line 3.'],
    ['Word,Clue,Word,Clue\ncat,a pet,eel,a fish', 'taken from column 1'],
    ['Topic,Word 1,Word 2\nPets,cat,dog', 'taken from column 2'],
    ['FR,France\nPE,Peru', 'taken from column 1'],
    ['Pet,cat\nPet,dog\nFruit,fig', 'taken from column 2'],
    ['Country,Capital\nPeru,Lima\nMali,Bamako', 'taken for a header: line 1.'],
  ])('%j', async (text, guess) => {
    expect((await read(text)).guesses.join('\n')).toContain(guess);
  });

  test.each([
    'cat\ndog',
    '1. cat\n2. dog',
    'glacier - a slow river of ice\ndelta (noun) - where a river fans out\nGrand Canyon',
    'Hund,dog\nKuh,cow',
    'cat,gato\ndog,perro',
    'France,Paris\nPeru,Lima',
    'gato\tcat\nperro\tdog',
    'Word,Clue\ncat,a pet',
    'Front,Back\ncat,a pet',
    'Pets:\ncat\nFruit:\nfig',
  ])('%j', async (text) => {
    expect((await read(text)).guesses).toEqual([]);
  });
});

describe('a note names whatever else is not played, or may be meant otherwise', () => {
  test.each([
    ['Spelling list:\ncat', 'Headings are not played, and two or more become subjects: line 1.'],
    ['cat\n# one\ndog\n# two', 'Comments are passed over: lines 2 and 4.'],
    ['word,clue,level\ncat,a pet,1', 'Column 3 ("level") is ignored.'],
    ['word,clue\ncat,"a\npet"', 'runs on over the next lines: line 2.'],
    ['Animal,Sound\nCow,Moo\nDog,Woof', 'if it is a header'],
    ['animal,sound\ncow,moo\ndog,woof', 'if it is a header'],
    ['Up\nJaws\nMission: Impossible\nCars', 'does not start a clue: line 3.'],
  ])('%j', async (text, note) => {
    expect((await read(text)).notes.join('\n')).toContain(note);
  });

  test('a huge clue is cut short', async () => {
    const {entries, notes} = await read(`word,clue\ncat,${'purr '.repeat(50_000)}`);
    expect(entries[0]?.clue).toMatch(/^[pur ]{399}…$/);
    expect(notes).toContain('Clues over 400 characters are cut short: line 2.');
  });
});

describe('an ambiguous file is refused, and its remedy works', () => {
  const sayings = 'Easy come, easy go\nWaste not, want not';

  test.each([
    ['go,went,gone\nsee,saw,seen', 2, 'went||go'],
    [sayings, 1, 'Easy come||easy go'],
  ])('%j', async (text, answerColumn, first) => {
    await expect(read(text)).rejects.toThrow('--answer-column');
    expect(brief(await read(text, {answerColumn}))[0]).toBe(first);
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
    ['go,went,gone\nsee,saw,seen', '"Word"', 'Word,,\ngo,went,gone\nsee,saw,seen', 'go||went'],
    ['Pets,Fruit\ncat,fig\ndog,pear\nrat,plum', 'colon', 'Pets:,Fruit:\ncat,fig\ndog,pear', 'cat|||Pets'],
    [
      'Big: large, huge, vast\nWee: tiny, small, mini',
      '"Word: Clue"',
      'Word: Clue\nBig: large, huge, vast\nWee: tiny, small, mini',
      'Big||large, huge, vast',
    ],
  ])('%j is mended in the file with %s', async (text, remedy, mended, first) => {
    await expect(read(text)).rejects.toThrow(remedy);
    await expect(read(text)).rejects.toThrow(/^.{1,175}$/s);
    expect(brief(await read(mended))[0]).toBe(first);
  });
});

describe('options', () => {
  test.each([
    'word,clue\nchat,cat',
    'chat - cat',
    '#separator:tab\n#html:false\nchat\tcat',
    '<kvtml><e><o>chat</o><t>cat</t></e></kvtml>',
  ])('the answer column turns %j round', async (text) => {
    expect(brief(await read(text, {answerColumn: 2}))).toEqual(['cat||chat']);
  });

  test.each([
    ['cat,a pet', 3],
    ['cat\ndog', 2],
    ['<kvtml><e><o>cat</o></e></kvtml>', 2],
  ])('%j has no column %d', async (text, answerColumn) => {
    await expect(read(text, {answerColumn})).rejects.toThrow('--answer-column');
  });

  test("the answer column counts an Anki note's fields", async () => {
    const text = '#separator:tab\n#notetype column:1\n#deck column:2\nBasic\tFrench\tchat\tcat';
    expect(await read(text, {answerColumn: 2})).toMatchObject({
      entries: [{answer: 'cat', clue: 'chat'}],
      columns: ['chat', 'cat'],
      answerColumn: 2,
    });
  });

  test.each([
    ['Spelling words', 'cat - a pet', 'dog (noun)'],
    ['Easy come, easy go', 'Waste not, want not'],
    ['cat', 'a small pet', 'dog', 'a loud pet'],
    ['cat dog fish bird horse cow pig'],
    ['cat,a pet;dog,a friend;eel,a fish'],
    ['Pets:', 'cat', 'Q: why'],
  ])('one per line keeps %j and the rest whole', async (...lines) => {
    const reading = await read(lines.join('\n'), {onePerLine: true});
    expect([brief(reading), reading.guesses]).toEqual([lines, []]);
  });

  test.each([
    ['Tier,Laut\nHund,Wau', true, ['Hund||Wau']],
    ['Tiere\nHund\nKuh', true, ['Hund', 'Kuh']],
    ['Word,Clue\ncat,a pet', false, ['Word||Clue', 'cat||a pet']],
    ['words\ncat', false, ['words', 'cat']],
  ])('%j has a header: %s', async (text, header, entries) => {
    const reading = await read(text, {header});
    expect([brief(reading), reading.hasHeader]).toEqual([entries, header]);
  });

  test('kvtml names the language of the chosen column', async () => {
    const text = `<kvtml><identifiers><identifier><locale>pt_BR</locale></identifier><identifier><locale>de</locale></identifier></identifiers>
      <entry><translation id="0"><text>gato</text></translation><translation id="1"><text>Katze</text></translation></entry></kvtml>`;
    expect((await read(text)).language).toBe('pt-BR');
    expect((await read(text, {answerColumn: 2})).language).toBe('de');
  });

  test('repeats can be kept, in order', async () => {
    const text = 'run Verb : to go\nrun Noun : a jog\nrun Verb : to go';
    expect(brief(await read(text, {keepRepeats: true}))).toEqual([
      'run|Verb|to go',
      'run|Noun|a jog',
      'run|Verb|to go',
    ]);
  });
});

test('rows past the first thousand are read, each once', async () => {
  const words = Array.from({length: 1500}, (_, index) => `zoo${index}`);
  const reading = await read(
    ['Word,Clue', 'cat,"open', ...words.map((word) => `${word},a place`)].join('\n'),
  );
  expect(reading.entries.map(({answer}) => answer)).toEqual(words);
  expect(reading.skipped.map(({line}) => line)).toEqual([2]);
});

test('quotes that never close spoil only their own lines', async () => {
  const {entries, skippedCount} = await read(`${'a,"b\n'.repeat(500)}cat,a pet`);
  expect([entries.length, skippedCount]).toEqual([1, 500]);
});

test.each([
  ['', 'holds no words'],
  ['word,clue\n', 'holds no words'],
  ['# only a comment', 'holds no words'],
  ['日本\n中国', 'holds no words that can be played: on line 1'],
  ['<!DOCTYPE html><p>cat', 'web page'],
  ['["cat", "dog"', 'not valid JSON'],
  ['const words = [\n"cat",\n"dog"]', 'program code'],
  ['brisk:\n  meaning: quick\nmurky:\n  meaning: dark', 'YAML'],
  ['- name: brisk\n  level: 2\n- name: murky\n  level: 3', 'YAML'],
  ["['cat', 'dog']", 'program code'],
  ['#separator:banana\ncat', 'unknown separator'],
  [`<kvtml>${'<a>'.repeat(300)}`, 'damaged'],
])('%j is refused', async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});
