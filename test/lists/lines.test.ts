import {describe, expect, test} from 'vitest';
import {brief, type Case, pets, read, readsWhole, tagged} from './reading.ts';

const words: string[] = ['cat', 'dog', 'red fox'];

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
    ['in a fence', '```text\ncat\ndog\nred fox\n```', words],
    ['Roman numerals', 'I. cat\nII. dog\nIII. red fox', words],
    [
      'letters before names',
      'A. Roald Dahl\nB. C. S. Lewis\nC. Judy Blume',
      ['Roald Dahl', 'C. S. Lewis', 'Judy Blume'],
    ],
    [
      'one line with spaces',
      'cat dog fish bird horse cow pig',
      ['cat', 'dog', 'fish', 'bird', 'horse', 'cow', 'pig'],
    ],
    ['one line with slashes', 'eel / cat / dog / red fox', ['eel', ...words]],
    ['lined up with spaces', 'eel   ant   bee\ncat   dog   red fox', ['eel', 'ant', 'bee', ...words]],
    ['a quoted line end', 'cat\ndog\n"red\nfox"', words],
    [
      'a long line with spaces',
      `${'abcdefghijk'.replace(/./g, 'spelling$& ')}`,
      [...'abcdefghijk'].map((end) => `spelling${end}`),
    ],
    [
      'a list in each column',
      'Week 1,Week 2\ncat,dog\n,eel',
      ['cat|||Week 1', 'dog|||Week 2', 'eel|||Week 2'],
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
    ['Ready, steady, go', 'Look before you leap', 'Hello, world', 'Break a leg'],
    ['A. A. Milne', 'B. B. King', 'C. S. Lewis'],
    ['A. Lincoln', 'B. Franklin', 'C. Darwin', 'Roald Dahl'],
    ['NASA', 'rocket', 'orbit', 'UFO', 'comet', 'star'],
    ['Mr. Bean', 'Mrs. Doubtfire', 'Shrek', 'Cars'],
    ['a', 'b', 'c', 'd', 'e'],
    ['cat'],
    ['look before you leap'],
    ['many hands make light work'],
    ['Harry Potter and the Goblet of Fire'],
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
    [
      'hyphens and missing clues',
      'cat - a pet\ndog\nT-shirt - a top\nx-ray\nice cream - cold - sweet',
      ['cat||a pet', 'dog', 'T-shirt||a top', 'x-ray', 'ice cream||cold - sweet'],
    ],
    [
      'few clues',
      'ant\nbee\ncat: a pet\nelk (a deer)\nowl',
      ['ant', 'bee', 'cat||a pet', 'elk||a deer', 'owl'],
    ],
    [
      'commas and missing clues',
      'cat, pet\ndog\neel, fish\nred fox',
      ['cat||pet', 'dog', 'eel||fish', 'red fox'],
    ],
    [
      'a full stop',
      'mesa. A flat hill.\ndelta. A river mouth.',
      ['mesa||A flat hill.', 'delta||A river mouth.'],
    ],
    ['capitals and missing clues', 'Cat - Pet\nDog\nEel - Fish', ['Cat||Pet', 'Dog', 'Eel||Fish']],
    [
      'plurals with short clues',
      'cats - soft, warm\ndogs - loud, wet',
      ['cats||soft, warm', 'dogs||loud, wet'],
    ],
    ['commas in every clue', 'cat - soft, warm\ndog - loud, wet', ['cat||soft, warm', 'dog||loud, wet']],
    ['a dash in every clue', 'cat: pet - soft\ndog: pet - loud', ['cat||pet - soft', 'dog||pet - loud']],
    ['a single pair', 'dog - it barks, loudly', ['dog||it barks, loudly']],
    ['lined up with tabs', 'cat\t\ta pet\ndog\tit barks, loudly', pets],
    ['on alternate lines', 'cat\na pet\n\ndog\nit barks, loudly', pets],
    ['with labels', 'Q: a pet\nA: cat\nQ: it barks, loudly\nA: dog', pets],
    [
      'a comma in every word',
      'der Hund, die Hunde - dog\ndie Kuh, die Kühe - cow',
      ['der Hund, die Hunde||dog', 'die Kuh, die Kühe||cow'],
    ],
    ['verbs that start like clues', 'to eat - manger\nto run - courir', ['to eat||manger', 'to run||courir']],
    [
      'a clue that repeats',
      'big - large\nhuge - large\nvast - large',
      ['big||large', 'huge||large', 'vast||large'],
    ],
    [
      'a missing clue',
      'cat: a pet\nowl:\ndog: it barks, loudly',
      ['cat||a pet', 'owl', 'dog||it barks, loudly'],
    ],
    ['grammar terms', 'common noun: a name\nVitamin A: good', ['common noun||a name', 'Vitamin A||good']],
    ['header words in a definition', 'Title Noun : name, description', ['Title|Noun|name, description']],
    [
      'a phrase with no clue',
      'glacier - a slow river of ice\ndelta (noun) - where a river fans out\nGrand Canyon',
      ['glacier||a slow river of ice', 'delta|noun|where a river fans out', 'Grand Canyon'],
    ],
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
