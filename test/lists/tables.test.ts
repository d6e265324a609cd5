import {describe} from 'vitest';
import {type Case, pets, readsWhole, tagged} from './reading.ts';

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
    ['a first column of idioms', 'idiom,meaning\nall ears,listening', ['all ears||listening']],
    ['articles', 'Article,Noun,Translation\nder,Hund,dog', ['Hund||dog']],
    ['plurals', 'States,Capitals\nOhio,Columbus\nUtah,Provo', ['Ohio||Columbus', 'Utah||Provo']],
    ['a front that cannot be played', 'Front,Back\n猫,cat\n犬,dog', ['cat||猫', 'dog||犬']],
    [
      'mostly known names',
      'Country,Capital,Continent\nPeru,Lima,America\nMali,Bamako,Africa',
      ['Peru||Lima', 'Mali||Bamako'],
    ],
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
    [
      'parts of speech as answers',
      'noun,a naming word\nverb,a doing word',
      ['noun||a naming word', 'verb||a doing word'],
    ],
    [
      'a header over numbers',
      'Title,Year,Maker\nJaws,1975,Spielberg\nUp,2009,Docter',
      ['Jaws||Spielberg', 'Up||Docter'],
    ],
    [
      'phrases with no clues',
      'Word,Clue\nMission: Impossible,\n"Easy come, easy go",',
      ['Mission: Impossible', 'Easy come, easy go'],
    ],
    ['a vague header', 'Word,Type,Meaning\ncat,noun,a pet\nrun,verb,to go fast', tagged],
    ['a comma in a middle column', 'word,clue,topic\ndog,barks, loudly,Pets', ['dog||barks, loudly|Pets']],
    ['a word in two subjects', 'word,topic\nbat,Animals\nbat,Sport', ['bat|||Animals', 'bat|||Sport']],
    ['quotes inside a clue', 'cat,"Meow" it says\nfoot,12" long', ['cat||"Meow" it says', 'foot||12" long']],
    [
      'long answers',
      'break the ice;relax\nkick the bucket;die',
      ['break the ice||relax', 'kick the bucket||die'],
    ],
    ['a first column that repeats', 'Pet,cat\nPet,dog\nFruit,fig', ['cat||Pet', 'dog||Pet', 'fig||Fruit']],
    [
      'several tables',
      'Pets,\nWord,Clue\ncat,a pet\n,\nFruit,\nMeaning,Term\na fruit,fig',
      ['cat||a pet|Pets', 'fig||a fruit|Fruit'],
    ],
    ['an example and an unknown name', 'Word,Example,Glossa\ncat,The cat sat down.,a pet', ['cat||a pet']],
    ['phrases with commas', 'Phrases\nhello, world\nready, steady', ['hello, world', 'ready, steady']],
    [
      'the longer of two clues',
      'cat,chat,a small pet\ndog,chien,a loud pet',
      ['cat||a small pet', 'dog||a loud pet'],
    ],
    ['a phrase book', 'English,Spanish,cat,gato\nEnglish,Spanish,dog,perro', ['cat||gato', 'dog||perro']],
    ['a blank in a clue', 'cat\t___ purrs\ndog\t___ barks', ['cat||___ purrs', 'dog||___ barks']],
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
    ['Anki with readings', '#html:true\ncat\t<ruby>猫<rt>ねこ</rt></ruby><style>b {}</style>', ['cat||猫']],
    [
      'Quizlet with a list in a clue',
      'owl\ta bird\n- hoots\ncat\ta pet',
      ['owl||a bird - hoots', 'cat||a pet'],
    ],
    ['older Anki', 'chat\t<i>cat</i>\nsel\tsalt &amp; more', ['chat||cat', 'sel||salt & more']],
    ['Quizlet', 'cat\ta pet\ndog\tit barks, loudly\n', pets],
    ['Quizlet with semicolons', 'cat\ta pet;dog\tit barks, loudly;', pets],
    ['Quizlet with commas and semicolons', 'cat,a pet;dog,it barks, loudly', pets],
    ['kvtml named after its file', '<kvtml title="pets.kvtml"><e><o>cat</o></e></kvtml>', ['cat']],
    ['kvtml with every entry deactivated', '<kvtml><e i="1"><o>cat</o></e></kvtml>', ['cat']],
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
