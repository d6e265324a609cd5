import {describe, expect, test} from 'vitest';
import {brief, read} from './reading.ts';

describe('a skipped line has its number and reason', () => {
  test.each<[string, string[], number, string]>([
    ['cat\n\nCAT', ['cat'], 3, '"CAT" is already on line 1'],
    ['café\ncafe\u0301', ['café'], 2, 'already on line 1'],
    ['word,clue\r\ncat,a pet\r\n2024,a year', ['cat||a pet'], 3, 'without a letter'],
    ['cat\rשלום', ['cat'], 2, 'not Latin, Greek or Cyrillic'],
    [`cat\n${'a'.repeat(81)}`, ['cat'], 2, 'longer than 80'],
    ['cat\ndog\nPlease learn these words.', ['cat', 'dog'], 3, 'looks like prose'],
    ['1. cat\n2. dog\nHave fun with all of these', ['cat', 'dog'], 3, 'looks like prose'],
    ['cat - a pet\nE\neel - a fish', ['cat||a pet', 'eel||a fish'], 2, 'looks like prose'],
    ['Name: ______\ncat\ndog', ['cat', 'dog'], 1, 'looks like prose'],
    ['cat\n(this is harder)\nrhythm', ['cat', 'rhythm'], 2, 'looks like prose'],
    ['Word,Clue\ncat,a pet\nNote: test on Friday,', ['cat||a pet'], 3, 'looks like prose'],
    ['cat\ndog\neel\nSee https://example.org', ['cat', 'dog', 'eel'], 4, 'looks like prose'],
    ['word,clue\ncat,"a\npet"\n,lost', ['cat||a pet'], 4, 'nothing in the column of answers'],
    ['cat,"a pet\ndog,a friend\nowl,"wise, old"', ['dog||a friend', 'owl||wise, old'], 1, 'never closes'],
    [
      'cat - a pet\n  that purrs loudly\neel - a fish',
      ['cat||a pet', 'eel||a fish'],
      2,
      'a note on the word',
    ],
    [
      '1. cat - a pet\n   Example: it purrs\n2. eel - a fish',
      ['cat||a pet', 'eel||a fish'],
      2,
      'a note on the word',
    ],
    ['word,clue\n#tag,a label\ncat,a pet', ['cat||a pet'], 2, 'starts with #'],
    ['<kvtml><e><o>cat</o></e><e i="1"><o>dog</o></e></kvtml>', ['cat'], 2, 'is deactivated'],
    [
      '<kvtml><e><o>cat</o></e><entry><inactive>true</inactive><o>dog</o></entry></kvtml>',
      ['cat'],
      2,
      'is deactivated',
    ],
    ['<kvtml><e><o>cat</o></e><e><o>do', ['cat'], 2, 'never closes'],
  ])('%j', async (text, entries, line, reason) => {
    const reading = await read(text);
    expect(brief(reading)).toEqual(entries);
    expect(reading.skipped).toEqual([{line, reason: expect.stringContaining(reason)}]);
    if (!reason.includes('already')) expect(reading.doubts.join()).toContain(`Line ${line} is left out`);
  });
});

describe('a header, a title and a row with no letters are neither played nor skipped', () => {
  test.each([
    ['word\ncat\ndog', ['cat', 'dog']],
    ['cat\n2024\n???\ndog', ['cat', 'dog']],
    ['Our Pets\n\ncat\ndog', ['cat', 'dog']],
    ['Our pets\n\nCat\nDog\nEel', ['Cat', 'Dog', 'Eel']],
    ['en,fr\ncat,chat', ['cat||chat']],
    ['Word: Clue\nBig: large, huge, vast', ['Big||large, huge, vast']],
    ['ANIMALS\nRed Fox\nOtter', ['Red Fox', 'Otter']],
    ['Ms. Garcia 3rd Grade\nSpelling List\ncat\ndog', ['cat', 'dog']],
    ['Teacher: Mr Jones\nClass: 4B\ncat\ndog', ['cat', 'dog']],
    ['answer;respuesta\ncat;gato', ['cat||gato']],
    ['state,capital\nOhio,Columbus\nUtah,Provo', ['Ohio||Columbus', 'Utah||Provo']],
    ['version,codename\n4.10,Warty\n5.04,Hoary\n5.10,Breezy', ['Warty', 'Hoary', 'Breezy']],
  ])('%j', async (text, entries) => {
    const reading = await read(text);
    expect([brief(reading), reading.skipped]).toEqual([entries, []]);
  });
});

describe('a guess that may be wrong is a doubt, and a sure reading has none', () => {
  test.each([
    ['Pets\n\nCat\nDog', 'Line 1, "Pets", is played, but is unlike the rest.'],
    ['Pets\ncat\ndog\neel', 'Line 1, "Pets", is played'],
    ['cat\ndog\neel\nGood luck', 'Line 4, "Good luck", is played'],
    ['Word,Clue\ncat,a pet\neel,a fish\n,\nTotal,2', 'Line 5, "Total,2", is played'],
    ['cat\ndog\neel - a fish\nowl', 'Line 3, "eel - a fish", is taken for a word and its clue'],
    ['cat\na small pet\ndog\na loud pet', 'Line 2, "a small pet", is taken for the clue of the line above'],
    ['cat\ta pet\nthat purrs\ndog\tit barks', 'Line 2, "that purrs", is taken for the clue'],
    ['ANIMALS\ncat\ndog\nFRUIT\nfig\npear', 'Line 1, "ANIMALS", is taken for a heading'],
    ['1. cat\n2. dog\nBonus round\n1. eel', 'Line 3, "Bonus round", is taken for a heading'],
    ['Fruit\nFIG\nPEAR', 'Line 1, "Fruit", is played'],
    ['word,clue,topic\ncat,a,b,Pets\ndog,barks,Pets', 'Line 2, "cat,a,b,Pets", is played'],
    ['cat - a pet\neel -a fish\nowl - a bird', 'Line 2, "eel -a fish", is played whole'],
    ['otter, badger, red fox', 'Every word on a line'],
    ['go,went,gone\nsee,saw,seen', 'Every word on a line'],
    ['Big: large, huge, vast\nWee: tiny, small, mini', 'Every word on a line'],
    ['Easy come, easy go\nWaste not, want not', 'is played whole'],
    ['Up\nJaws\nMission: Impossible\nCars', 'Line 3, "Mission: Impossible", is played whole'],
    ['Otter-Fischotter\nMeadow-Wiese', 'is played whole'],
    ['word,clue\ncat,a pet\ndog;barks\neel,a fish', 'Line 3, "dog;barks", is played whole'],
    ['Word,Clue,Word,Clue\ncat,a pet,eel,a fish', 'Column 3 ("Word") is not used.'],
    ['cat,a pet,Animals\noak,a tree,Plants\ndog,a friend,Animals', 'Column 3 ("Animals") is not used.'],
    ['Pet,cat\nPet,dog\nFruit,fig', 'taken from column 2'],
    ['Country,Capital\nPeru,Lima\nMali,Bamako', 'Line 1, "Country,Capital", is taken for a header'],
    ['Animal,Sound\nCow,Moo\nDog,Woof', 'may be a header'],
  ])('%j', async (text, doubt) => {
    expect((await read(text)).doubts.join('\n')).toContain(doubt);
  });

  test.each([
    'cat\ndog',
    '1. cat\n2. dog',
    'Spelling list\ncat\ndog\n# a comment\neel',
    'glacier - a slow river of ice\ndelta (noun) - where a river fans out\nGrand Canyon',
    'Hund,dog\nKuh,cow',
    'cat,gato\ndog,perro',
    'gato\tcat\nperro\tdog',
    'Word,Clue,Level\ncat,a pet,1',
    'Front,Back\ncat,a pet',
    'Pets:\ncat\nFruit:\nfig',
    'Phrases\nEasy come\nTime flies',
  ])('%j', async (text) => {
    expect((await read(text)).doubts).toEqual([]);
  });
});

describe('a word that comes again', () => {
  test('keeps each of its clues, and its first place', async () => {
    const reading = await read('el banco\tbank\nel gato\tcat\nEl banco\tbench\nel banco\tBank');
    expect(brief(reading)).toEqual(['el banco||bank; bench', 'el gato||cat']);
    expect(reading.skipped.map(({line}) => line)).toEqual([4]);
  });

  test('in a whole row does not make its column look like one of subjects', async () => {
    expect(brief(await read('Hund,dog\nHund,dog\nHund,hound\nKuh,cow\nKuh,cow\nEi,egg'))[0]).toBe(
      'Hund||dog; hound',
    );
  });

  test('is no clue to itself', async () => {
    expect(brief(await read('hôtel\tHotel\nchat\tcat'))).toEqual(['hôtel', 'chat||cat']);
  });
});

test('a huge clue is cut short', async () => {
  expect((await read(`word,clue\ncat,${'purr '.repeat(50_000)}`)).entries[0]?.clue).toMatch(/^[pur ]{399}…$/);
});

test.each([
  [',', 'utf8', ''],
  [';', 'utf8', 'hints'],
  ['\t', 'utf16le', 'hints'],
])(
  "a report with %j between its columns gives its words, and no pupil's name",
  async (mark, encoding, hints) => {
    const rows = [
      'date player list answer won misses',
      '2026-01-02 Ann Pets cat false 6',
      '2026-01-02 Bo Pets dog true 1',
    ];
    const text = rows.map((row, index) =>
      `${row} ${hints && (index ? '0' : hints)}`.trim().replaceAll(' ', mark),
    );
    const reading = await read(Buffer.from(`\ufeff${text.join('\r\n')}`, encoding), {}, 'report.csv');
    expect([brief(reading), reading.doubts]).toEqual([['cat', 'dog'], [expect.stringContaining('a report')]]);
  },
);

describe('options', () => {
  test.each([
    ['Word,Clue,French\ncat,a pet,chat', {clueColumn: 3}, ['cat||chat']],
    ['Word,Clue,French\ncat,a pet,chat', {answerColumn: 3, clueColumn: 1}, ['chat||cat']],
    ['Word,Clue\ncat,a pet', {clueColumn: 1}, ['a pet||cat']],
    ['Word,Clue\ncat,a pet', {clueColumn: 0}, ['cat']],
    ['go,went,gone\nsee,saw,seen', {answerColumn: 2}, ['went||go', 'saw||see']],
    [
      'Easy come, easy go\nWaste not, want not',
      {answerColumn: 1},
      ['Easy come||easy go', 'Waste not||want not'],
    ],
    ['cat/a pet\neel/long/wet', {separator: '/'}, ['cat||a pet', 'eel||long/wet']],
    ['cat a small pet\neel a fish', {separator: 'space'}, ['cat||a small pet', 'eel||a fish']],
    ['cat, dog\tpets', {separator: 'tab'}, ['cat, dog||pets']],
    ['cat - dog', {separator: 'none'}, ['cat - dog']],
    ['mine\nall mine\ncat\ndog', {skipRows: 2}, ['cat', 'dog']],
    [
      'mine\ncat\nchat\ndog\nchien',
      {skipRows: 1, clueBelow: true, answerColumn: 2},
      ['chat||cat', 'chien||dog'],
    ],
    ['Pets:\ncat\ndog', {rows: {':1': true, ':3': false}}, ['Pets:', 'cat']],
    [
      'Word,Clue,Word,Clue\ncat,a pet,eel,a fish',
      {columns: {0: ['answer', 'clue', 'answer', 'clue']}},
      ['cat||a pet', 'eel||a fish'],
    ],
  ])('%j with %j', async (text, options, entries) => {
    expect(brief(await read(text, options))).toEqual(entries);
  });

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
      layout: {tables: [{columns: ['clue', 'answer']}]},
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
    expect([brief(reading), reading.doubts]).toEqual([lines, []]);
  });

  test.each([
    ['Tier,Laut\nHund,Wau', true, ['Hund||Wau']],
    ['Tiere\nHund\nKuh', true, ['Hund', 'Kuh']],
    ['Word,Clue\ncat,a pet', false, ['Word||Clue', 'cat||a pet']],
    ['words\ncat', false, ['words', 'cat']],
  ])('%j has a header: %s', async (text, header, entries) => {
    const reading = await read(text, {header});
    expect([brief(reading), reading.layout.tables[0]?.header === 1]).toEqual([entries, header]);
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

describe('far down a long list', () => {
  const words = Array.from({length: 6000}, (_, index) => `zoo${index}`);
  const table = words.map((word) => `${word},a place`);

  test('a comment, a remark, an open quote and a second table are still known', async () => {
    const end = [
      '# more',
      'emu,a bird',
      'Note: learn these,',
      'cat,"open',
      'dog,barks',
      '',
      'Clue,Word',
      'hoots,owl',
    ];
    const reading = await read(['Word,Clue', ...table, ...end].join('\n'));
    expect(brief(reading).slice(5999)).toEqual([
      'zoo5999||a place',
      'emu||a bird',
      'dog||barks',
      'owl||hoots',
    ]);
    expect(reading.skipped.map(({line}) => line)).toEqual([6004, 6005]);
  });

  test('so is a heading that only its look sets apart', async () => {
    const reading = await read(['ANIMALS', ...words, 'FRUIT', 'fig', 'pear'].join('\n'));
    expect(brief(reading).slice(5999)).toEqual(['zoo5999|||ANIMALS', 'fig|||FRUIT', 'pear|||FRUIT']);
  });

  test('a row can be left out', async () => {
    const {entries} = await read(table.join('\n'), {rows: {':5500': false}});
    expect(entries.map(({answer}) => answer)).toEqual(words.toSpliced(5499, 1));
  });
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
  [`<kvtml><e>${'<a>'.repeat(300)}`, 'damaged'],
])('%j is refused', async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});
