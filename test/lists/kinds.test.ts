import {describe, expect, test} from 'vitest';
import {brief, read} from './reading.ts';

type Case = [name: string, text: string, entries: string[]];

const words: string[] = ['cat', 'dog', 'red fox'];
const pets: string[] = ['cat||a pet', 'dog||it barks, loudly'];
const tagged: string[] = ['cat|noun|a pet', 'run|verb|to go fast'];

function readsWhole(cases: Case[]): void {
  test.each(cases)('%s', (_name, text, entries) => {
    const reading = read(text);
    expect(brief(reading)).toEqual(entries);
    expect(reading.skipped).toEqual([]);
  });
}

describe('plain lists', () => {
  readsWhole([
    ['old Mac line ends', 'cat\rdog\rred fox', words],
    ['mixed line ends', 'cat\r\r\ndog\u2028red fox\n', words],
    ['double spacing', 'cat\n\ndog\n\nred fox\n', words],
    ['indents', '\tcat\n\tdog\n  red\xa0 fox\t\n', words],
    ['comments', '# Pets, mostly\ncat\n// wild\ndog\nred fox', words],
    ['numbers', '1) cat\n(2) dog\n3.red fox', words],
    ['bare numbers', '1 cat\n2 dog\n3 red fox', words],
    ['numbers and dashes', '1 - cat\n2 - dog\n3 - red fox', words],
    ['numbers from Word', 'Animals\n1.\tcat\n2.\tdog\n3.\tred fox', words],
    ['numbers side by side', '1. cat    2. dog\n3. red fox   4. eel', [...words, 'eel']],
    ['letters', 'a) cat\nb) dog\nc) red fox', words],
    ['bullets', '• cat\n- dog\n* [ ] red fox', words],
    ['sections', 'Week 1\ncat\ndog\n\nWild ones:\nred fox', words],
    ['a worksheet', 'Name: ______\nSpelling Words\n======\ncat\ndog\nred fox', words],
    ['commas at the ends', 'cat,\ndog,\nred fox', words],
    ['empty columns', ',cat,,\n,dog,,\n,,,\n,red fox,,', words],
    ['one line', 'cat; dog; red fox;', words],
    ['one line with tabs', 'cat\tdog\tred fox', words],
    ['one line under a title', 'Spelling list:\ncat,dog,red fox', words],
    ['one line as a sentence', 'Animals: eel, cat, dog, and red fox.', ['eel', ...words]],
    ['a wrapped line', 'eel, ant, bee, owl,\ncat, dog, red fox', ['eel', 'ant', 'bee', 'owl', ...words]],
    [
      'one quoted column',
      '"Easy come, easy go"\n"Waste not, want not"',
      ['Easy come, easy go', 'Waste not, want not'],
    ],
    ['parts of speech', 'cat (n.)\nrun (verb)', ['cat|n.', 'run|verb']],
  ]);

  test.each([
    ['name', 'age', 'address'],
    ['101 Dalmatians', '12 Angry Men', '8 Mile'],
    ['E. coli', 'T. rex', 'C. elegans'],
    ['Mission: Impossible', 'Jaws', 'Star Wars: A New Hope', 'Up'],
    ['Spider-Man', 'well-known fact', 'x-ray'],
    ['Wham - Last Christmas', 'Yesterday', 'Let It Be'],
    ['20,000 Leagues Under the Sea', '1,001 Nights', 'Holes'],
    ['Easy come, easy go', 'Waste not, want not', 'Time flies'],
    ['cat', 'dog', 'eel', 'Ready, steady, go'],
    ['colour (UK)', 'cat', 'dog'],
  ])('%s stays whole', (...lines) => {
    expect(brief(read(lines.join('\n')))).toEqual(lines);
  });
});

describe('a word and its clue', () => {
  readsWhole([
    ...[' - ', ' – ', '—', ' -- ', ': ', ':', ' = ', '=', ' -> ', '- ', '    ', ', ', ' | '].map(
      (mark): Case => [`with "${mark}"`, `cat${mark}a pet\ndog${mark}it barks, loudly`, pets],
    ),
    ['mixed marks', 'cat - a pet\ndog: it barks, loudly\neel = a fish', [...pets, 'eel||a fish']],
    ['brackets', 'cat (a pet)\ndog (it barks, loudly)', pets],
    ['numbered', 'Unit 4: Pets\n1. cat - a pet\n2. dog - it barks, loudly', pets],
    ['Markdown', '# Pets\n- **cat**: a pet\n- **dog**: it barks, loudly', pets],
    ['a header', 'Word - Meaning\ncat - a pet\ndog - it barks, loudly', pets],
    ['some without', 'eel\ncat - a pet\ndog - it barks, loudly\nowl', ['eel', ...pets, 'owl']],
    ['commas in every clue', 'cat - soft, warm\ndog - loud, wet', ['cat||soft, warm', 'dog||loud, wet']],
    ['a dash in every clue', 'cat: pet - soft\ndog: pet - loud', ['cat||pet - soft', 'dog||pet - loud']],
    ['a single pair', 'dog - it barks, loudly', ['dog||it barks, loudly']],
    ['years', 'Jaws - 1975\nUp - 2009', ['Jaws||1975', 'Up||2009']],
    ['word (noun) - clue', 'cat (noun) - a pet\nrun (verb) - to go fast', tagged],
    ['word (noun) clue', 'cat (noun) a pet\nrun (verb) to go fast', tagged],
    ['word - noun - clue', 'cat - noun - a pet\nrun - verb - to go fast', tagged],
    ['word: (noun) clue', 'cat: (noun) a pet\nrun: (verb) to go fast', tagged],
    [
      "the course's dictionary",
      'cat Noun : a pet: small, soft\ngive up Phrasal Verb : to stop\nalas Outcry : oh no\nice cream Noun : cold',
      [
        'cat|Noun|a pet: small, soft',
        'give up|Phrasal Verb|to stop',
        'alas|Outcry|oh no',
        'ice cream|Noun|cold',
      ],
    ],
  ]);
});

describe('tables', () => {
  readsWhole([
    ['no header', 'cat,a pet\ndog,"it barks, loudly"', pets],
    ['an unquoted comma', 'word,clue\ncat,a pet\ndog,it barks, loudly', pets],
    ['a space before a quote', 'cat, "a pet"\ndog, "it barks, loudly"', pets],
    ['a quoted line end', 'cat,"a\npet"\ndog,"it barks,\n\nloudly"', pets],
    ['everything quoted', '"Term";"Definition"\n"cat";"a pet"\n"dog";"it barks, loudly"', pets],
    ['sep=', 'sep=;\ncat;a pet\ndog;it barks, loudly', pets],
    ['Markdown', '| Word | Clue |\n|---|---|\n| cat | a pet |\n| dog | it barks, loudly |', pets],
    ['clues first', 'a pet\tcat\nit barks, loudly\tdog', pets],
    ['a number column', '1;cat;a pet\n2;dog;it barks, loudly', pets],
    ['a # column', '#\tWord\tClue\n1\tcat\ta pet\n2\tdog\tit barks, loudly', pets],
    ['titles', 'Pets;\nTeacher;Ms Lee\n;\nHint;Answer\na pet;cat\nit barks, loudly;dog', pets],
    ['a title and no header', 'Our pets;\n;\ncat;a pet\ndog;it barks, loudly', pets],
    ['a header as a comment', '# clue;word\na pet;cat\nit barks, loudly;dog', pets],
    ['a header that comes again', 'word;clue\ncat;a pet\nword;clue\ndog;it barks, loudly', pets],
    ...[
      'Définition;Mot',
      'Bedeutung;Wort',
      'PISTA;PALABRA',
      'Перевод;Слово',
      'Question;Answer',
      'word_meaning;Spelling Word',
      'Clue;Animal',
    ].map((header): Case => [header, `${header}\na pet;cat\nit barks, loudly;dog`, pets]),
    ['languages', 'Spanish,English\ngato,cat', ['gato||cat']],
    ['capitals', 'Country,Capital\nPeru,Lima\nMali,Bamako', ['Peru||Lima', 'Mali||Bamako']],
    [
      'header words as vocabulary',
      'name,nombre\ncat,gato\nword,palabra',
      ['name||nombre', 'cat||gato', 'word||palabra'],
    ],
    [
      'a defined header word',
      'word,a unit of language\ncat,a pet',
      ['word||a unit of language', 'cat||a pet'],
    ],
    ['parts of speech', 'cat,noun,a pet\nrun,verb,to go fast', tagged],
    ['parts of speech first', 'noun,cat,a pet\nverb,run,to go fast', tagged],
    ['a vague header', 'Word,Type,Meaning\ncat,noun,a pet\nrun,verb,to go fast', tagged],
    [
      'subjects',
      'cat,a pet,Animals\noak,a tree,Plants\ndog,a friend,Animals',
      ['cat||a pet|Animals', 'oak||a tree|Plants', 'dog||a friend|Animals'],
    ],
    ['a comma in a middle column', 'word,clue,topic\ndog,barks, loudly,Pets', ['dog||barks, loudly|Pets']],
    ['a word in two subjects', 'word,topic\nbat,Animals\nbat,Sport', ['bat|||Animals', 'bat|||Sport']],
    ['quotes inside a clue', 'cat,"Meow" it says\nfoot,12" long', ['cat||"Meow" it says', 'foot||12" long']],
    [
      'a shipped list',
      'answer\tpos\tclue\tfamiliarity\nHamlet\tnoun\t"To be"\t2\ncat\tnoun\t"Meow\t1\nfoot\tnoun\t12"\t1\n',
      ['Hamlet|noun|"To be"', 'cat|noun|"Meow', 'foot|noun|12"'],
    ],
  ]);
});

describe('exports', () => {
  readsWhole([
    [
      'Anki with every column',
      '#separator:Tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n' +
        '"#x;Q"\tBasic\tFrench::Pets\tchat[sound:chat.mp3]\t"<div class=""a"">cat</div><div>pet</div>"\tweek1\n' +
        'k9Zp\tCloze\tFrench::Pets\tLe {{c1::chien::pet}} aboie\t\t\n',
      ['chat||cat pet|Pets', 'chien||Le ___ aboie|Pets'],
    ],
    [
      'Anki with column names',
      '#separator:Semicolon\n#columns:Back;Front\n#deck:Pets\ncat;chat',
      ['chat||cat|Pets'],
    ],
    ['Anki without HTML', '#separator:tab\n#html:false\nbold\tthe <b> tag', ['bold||the <b> tag']],
    ['older Anki', 'chat\t<i>cat</i>\nsel\tsalt &amp; more', ['chat||cat', 'sel||salt & more']],
    ['Quizlet', 'cat\ta pet\ndog\tit barks, loudly\n', pets],
    ['Quizlet with semicolons', 'cat\ta pet;dog\tit barks, loudly;', pets],
    ['Quizlet with commas and semicolons', 'cat,a pet;dog,it barks, loudly', pets],
    [
      'kvtml 1',
      '<kvtml title="Pets"><e><o>cat</o><t>a pet</t></e><e><o><![CDATA[dog]]></o><t/></e></kvtml>',
      ['cat||a pet|Pets', 'dog|||Pets'],
    ],
    [
      'kvtml with translations and lessons',
      `<kvtml version="2.0"><entries><entry id="0">
        <translation id="0"><text>caf&#233;</text><comparison><text>no</text></comparison></translation>
        <translation id="1"><text>coffee</text></translation>
      </entry></entries><lessons><container><entry id="0"/></container></lessons></kvtml>`,
      ['café||coffee'],
    ],
  ]);
});
