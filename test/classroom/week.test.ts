import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {strToU8, zipSync} from 'fflate';
import {expect, test} from 'vitest';
import {encodeKept} from '../../source/progress/kept.ts';
import {keptFolderOf} from '../../source/storage/kept-games.ts';
import {historyIn, run} from '../support/command.ts';
import {folderFrom} from '../support/history.ts';
import {plainGame} from '../support/plain.ts';
import {launch} from '../support/player.ts';
import {scratchFolder} from '../support/scratch.ts';
import {
  codeIn,
  everythingIn,
  givesUp,
  homework,
  openPage,
  play,
  rowsOf,
  sendLesson,
  teacherWith,
  week3,
} from './school.ts';

test('a lesson goes out, its results come back, and the missed words go out again', async () => {
  const teacher = await teacherWith();
  const page = await sendLesson(teacher);
  const ana = await homework(page, 'Ana', {dog: 'z ?', horse: givesUp});
  const ben = await play(await (await openPage(page)).type('Ben'), {horse: givesUp});
  const pile = `Hi Miss\n${ana}\n\nben here: ${codeIn(ben).toLowerCase()}!\n${ana.slice(0, -3)}XYZ`;
  await teacher.choose('Collect results');
  await teacher.press([pile]);
  expect(rowsOf(teacher)).toEqual([
    expect.stringContaining('refused | Mistyped'),
    'Ana | taken | Week 3',
    'Ben | taken | Week 3',
  ]);
  const before = everythingIn(teacher.folder);
  await teacher.press([pile]);
  expect(teacher.screen.step.headline).toBe('Taken: 0. Already had: 2. Refused: 1.');
  expect(everythingIn(teacher.folder)).toBe(before);

  await teacher.choose('Report', 'Week 3');
  expect(teacher.screen.step.table.heading).toEqual(['Player', 'Won', 'horse', 'dog', 'cat']);
  expect(rowsOf(teacher)).toEqual(['Ana | 1 of 3 | LOST | hints | won', 'Ben | 2 of 3 | LOST | won | won']);
  await teacher.choose('Hide names', 'One pupil', 'Pupil 2');
  expect(await teacher.text()).not.toMatch(/Ana|Ben/);
  expect(rowsOf(teacher)).toContain('dog | with hints | 1 | 1');

  await teacher.choose('Make a list of these', 'Send a lesson');
  const again = teacher.saved.get('Week 3 again.html');
  expect(
    JSON.parse(again)
      .words.map(({answer, clue}) => `${answer}: ${clue}`)
      .sort(),
  ).toEqual(['dog: it barks', 'horse: it neighs']);
  expect(again + everythingIn(join(teacher.folder, 'subjects'))).not.toMatch(/Ana|Pupil/);
});

test('an unfinished lesson is handed in, continued and handed in again, and a second try changes nothing', async () => {
  const teacher = await teacherWith();
  const page = await sendLesson(teacher);
  const {folder} = await play(
    await (await openPage(page)).type('Ana'),
    {cat: givesUp, dog: givesUp, horse: givesUp},
    1,
  );
  const ana = await (await openPage(page, folder)).choose('Ana');
  await teacher.press([codeIn(ana)]);
  expect(rowsOf(teacher)).toEqual(['Ana | taken | Week 3, unfinished: 1 of 3 words']);
  await teacher.choose('Report', 'Week 3');
  expect(rowsOf(teacher)).toEqual(['Ana | 0 of 3* | LOST | - | -']);

  const code = codeIn(await play(await ana.choose('Continue')));
  await play(await ana.choose('Home', 'Play again'));
  expect([codeIn(ana), ana.screen.step.notes[0]]).toEqual([code, expect.stringContaining('first try: 2')]);
  await (await teacher.press('escape escape')).press([code]);
  expect(historyIn(teacher.folder).map(({won}) => won)).toEqual([false, true, true]);
  expect((await (await ana.choose('Next player')).type('Ben')).progress.player).toBe('Ben');
  expect(ana.screen.name).toBe('game');
});

test('two Sams stay two, and one Sam on a new computer is merged only when the teacher says so', async () => {
  const teacher = await teacherWith({'subjects/Week 3.csv': week3, 'subjects/Week 4.csv': 'ox\nhen\n'});
  const [third, fourth] = [await sendLesson(teacher), await sendLesson(teacher, 'Week 4')];
  await teacher.press([
    [await homework(third, 'Sam'), await homework(third, 'sam'), await homework(third, 'Ana')].join(),
  ]);
  expect(rowsOf(teacher).map((row) => row.split(' | ')[0])).toEqual(['Sam', 'Sam (2)', 'Ana']);
  expect(teacher.labels).not.toContain('Same pupils: merge them');
  const ana = await homework(fourth, 'Ana');
  expect(rowsOf(await teacher.press([ana]))).toEqual(['Ana (2) | taken | Week 4']);
  await teacher.choose('Same pupils');
  expect(rowsOf(await teacher.press([ana]))).toEqual(['Ana | already had | Week 4']);
});

test('a pupil on a third computer is still offered for merging, and a class is merged at once', async () => {
  const lists = {'Week 3': week3, 'Week 4': 'ox\nhen\n', 'Week 5': 'owl\nfox\n'};
  const teacher = await teacherWith(
    Object.fromEntries(Object.entries(lists).map(([name, words]) => [`subjects/${name}.csv`, words])),
  );
  const codes = [];
  for (const list of Object.keys(lists)) {
    const page = await sendLesson(teacher, list);
    codes.push(await homework(page, 'Ana'), await homework(page, 'Ben'));
  }
  await (await teacher.press([codes.join()])).choose('Same pupils');
  expect([...new Set(historyIn(teacher.folder).map(({player}) => player))]).toEqual(['Ana', 'Ben']);
  expect((await teacher.press([codes.join()])).screen.step.headline).toContain('Already had: 6');
});

test('a code from before its pupil was renamed brings no old name back', async () => {
  const {folder} = await teacherWith();
  const code = codeIn(
    await play(await launch(['lesson', '--subject', 'week 3', '--player', 'Sm'], {folder})),
  );
  await (await (await teacherWith({}, folder)).choose('Pupils', 'Sm', 'Rename')).type('Sam');
  const teacher = await teacherWith({}, folder);
  expect(rowsOf(await teacher.press([code]))).toEqual(['Sam | already had | Week 3']);
});

test('a namesake who has only given their name here is not given the marks', async () => {
  const teacher = await teacherWith();
  const code = await homework(await sendLesson(teacher), 'Sam');
  await launch(['lesson', '--subject', 'food', '--player', 'Sam'], {folder: teacher.folder});
  const later = await teacherWith({}, teacher.folder);
  expect(later.labels).toEqual(['Lesson', 'Send a lesson', 'Collect results', 'Report', 'Pupils', 'Lists']);
  expect(rowsOf(await later.press([code]))).toEqual(['Sam (2) | taken | Week 3']);
});

test('a lesson that is too long for a code says so, and is not sent', async () => {
  const words = Array.from({length: 401}, (_, n) => `word${`${n}`.replace(/\d/g, (d) => 'abcdefghij'[d])}`);
  const teacher = await teacherWith({'subjects/Long.txt': words.join('\n')});
  await teacher.choose('Send a lesson', 'Long', 'All 401');
  expect([teacher.screen.step.problem, teacher.saved.size]).toEqual([
    expect.stringContaining('400 words'),
    0,
  ]);
  expect((await teacher.choose('Back')).labels).toContain('30 words');

  const args = ['lesson', '--subject', 'long', '--player', 'Ana'];
  const {folder, progress} = await launch(args, {folder: teacher.folder});
  const kept = progress.kept.find(({mode}) => mode === 'lesson');
  const marks = words.map(() => ({won: true, misses: 0, hints: 0}));
  const finished = encodeKept({id: kept.id, mode: 'lesson', state: {...kept.state, marks}});
  writeFileSync(join(folder, keptFolderOf('Ana'), `${kept.id}.jsonl`), finished);
  const ana = await (await launch(['--player', 'Ana'], {folder})).choose('Continue');
  expect(ana.screen.step.notes).toContainEqual(expect.stringContaining('400 words'));
});

test('a code names the list that is lacking, and is taken once that is there, under any name', async () => {
  const code = await homework(await sendLesson(await teacherWith()), 'Ana');
  expect(rowsOf(await (await teacherWith({})).press([code]))).toEqual([
    'Ana | refused | Add the list "Week 3" (3 words) first.',
  ]);
  expect(rowsOf(await (await teacherWith({'subjects/Pets.txt': 'Horse\ncat\ndog'})).press([code]))).toEqual([
    'Ana | taken | Pets',
  ]);
});

test('a list that was only played from a file is known too, with the clues of the words played', async () => {
  const args = ['lesson', join(scratchFolder({'Week 3.csv': week3}), 'Week 3.csv')];
  const {folder} = await play(await launch([...args, '--in-order']), {}, 1);
  const code = codeIn(await play(await launch([...args, '--player', 'Ana'])));
  expect(rowsOf(await (await teacherWith({}, folder)).press([code]))).toEqual(['Ana | taken | Week 3']);
  const [own, ...collected] = historyIn(folder);
  expect(collected).toHaveLength(3);
  expect(collected[0]).toMatchObject({answer: 'cat', clue: 'it purrs', subjectId: own.subjectId});
});

test('two lists with the same words keep their own results', async () => {
  const files = {'subjects/Week 3.csv': week3, 'subjects/Test.csv': week3};
  const teacher = await teacherWith(files);
  const [page] = [await sendLesson(teacher), await sendLesson(teacher, 'Test')];
  const code = await homework(page, 'Ana');
  for (const computer of [teacher, await teacherWith(files)])
    expect(rowsOf(await computer.press([code]))).toEqual(['Ana | taken | Week 3']);
});

test.each([
  [['--subject', 'food', '--difficulty', 'easy']],
  [['--subject', 'animals', '--language', 'de', '--seed=-5']],
  [['--learn', 'pl']],
])('words drawn in a terminal with %j are known without being sent', async (flags) => {
  const pupil = await play(await launch(['lesson', '--rounds', '2', '--player', 'Ana', ...flags]));
  const teacher = await (await teacherWith({})).press([codeIn(pupil)]);
  const answers = ({folder}) =>
    historyIn(folder)
      .map(({answer}) => answer)
      .sort();
  expect(answers(teacher)).toEqual(answers(pupil));
});

test("a pupil sees a code again in the terminal, and it adds nothing on the pupil's own computer", async () => {
  const folder = scratchFolder({'subjects/Week 3.csv': week3});
  const code = codeIn(
    await play(await launch(['lesson', '--subject', 'week 3', '--player', 'Ana'], {folder})),
  );
  const later = await (await teacherWith({}, folder)).choose('My hand-in code', 'Ana', 'Week 3');
  expect([codeIn(later), later.progress.player]).toEqual([code, '']);
  expect(rowsOf(await (await later.press('escape escape')).press([code]))).toEqual([
    'Ana | already had | Week 3',
  ]);
});

test("a pupil whose homework was collected stays one pupil when she plays on the teacher's computer", async () => {
  const teacher = await teacherWith();
  await teacher.press([await homework(await sendLesson(teacher), 'Ana')]);
  const args = ['lesson', '--subject', 'food', '--rounds', '1', '--player', 'Ana'];
  const ana = await play(await launch(args, {folder: teacher.folder}));
  expect(rowsOf(await teacher.press([codeIn(ana)]))).toEqual(['Ana | already had | Food']);
});

test("a lesson's page offers only the pupils who have begun it there", async () => {
  const page = await sendLesson(await teacherWith());
  const {folder} = await (await openPage(page)).type('Ana');
  await launch(['lesson', '--subject', 'food', '--player', 'Ben'], {folder});
  expect((await openPage(page, folder)).labels).toEqual(['Ana', 'A new name...']);
});

test("a lesson that is left is unfinished in the report, unless it is the teams'", async () => {
  const folder = scratchFolder({'subjects/Week 3.csv': week3});
  for (const who of ['--player=Ana', '--teams=A,B'])
    await launch(['lesson', '--subject', 'week 3', who], {folder});
  const teacher = await (await teacherWith({}, folder)).choose('Report', 'Week 3');
  expect(rowsOf(teacher)).toEqual(['Ana | 0 of 3* | - | - | -']);
});

function workbookOf(rows) {
  const cells = rows.map(
    (row) => `<row>${row.map((cell) => `<c t="inlineStr"><is><t>${cell}</t></is></c>`).join('')}</row>`,
  );
  return zipSync({
    'xl/workbook.xml': strToU8('<workbook><sheets><sheet name="Form" r:id="a"/></sheets></workbook>'),
    'xl/_rels/workbook.xml.rels': strToU8(
      '<Relationships><Relationship Id="a" Type="x/worksheet" Target="worksheets/sheet1.xml"/></Relationships>',
    ),
    'xl/worksheets/sheet1.xml': strToU8(`<worksheet><sheetData>${cells.join('')}</sheetData></worksheet>`),
  });
}

test("codes are collected in the plain game, from a form's workbook, and by the command", async () => {
  const teacher = await teacherWith();
  const {folder} = teacher;
  const page = await sendLesson(teacher);
  const [ana, ben, cy] = [
    await homework(page, 'Ana'),
    await homework(page, 'Ben'),
    await homework(page, 'Cy'),
  ];
  const lines = [
    'more',
    'classroom',
    'collect',
    '',
    'Hello,',
    '',
    'report',
    ana.slice(0, 20),
    ana.slice(20),
    '/done',
  ];
  expect((await plainGame([], lines, {folder})).stdout).toContain('Ana, taken, Week 3\n');

  const form = join(
    scratchFolder({
      'My form.xlsx': workbookOf([
        ['Time', 'Code'],
        ['9:00', ben],
      ]),
    }),
    'My form.xlsx',
  );
  expect(rowsOf(await teacher.press([`'${form}' `]))).toEqual(['Ben | taken | Week 3']);

  const env = {WORD_KRAKEN_HOME: folder};
  expect(run(['collect', form], '', env)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Ben: already had'),
  });
  expect(run(['collect'], `${cy}\n${ana.slice(0, -5)}`, env).status).toBe(1);
  expect(historyIn(folder).filter(({player}) => player === 'Cy')).toHaveLength(3);
});

test('the saved CSV is UTF-16 with tabs', async () => {
  const teacher = await teacherWith();
  await teacher.press([await homework(await sendLesson(teacher), 'Zoë; Б', {cat: '?'})]);
  await teacher.choose('Report', 'Save as CSV');
  const text = Buffer.from(teacher.saved.get('Report 2026-12-25.csv')).toString('utf16le');
  expect(text).toMatch(
    /^\ufeffdate\tplayer\tlist\tanswer\twon\tmisses\thints\r\n[^\t]+\t"Zoë; Б"\tWeek 3\tcat\ttrue\t0\t1\r\n/,
  );
});

test('a code and the stored formats of version 1 are read', async () => {
  const folder = folderFrom('classroom-v1');
  const code = 'WK10X1077N06EST5SG9W9YXW4A24NV07KPMBJW';
  const teacher = await (await teacherWith({}, folder)).press([code]);
  expect(rowsOf(teacher)).toEqual(['Ana | already had | Week 3']);
  expect(rowsOf(await teacher.choose('Report', 'Week 3'))).toEqual([
    'Ana | 0 of 2 | LOST | hints',
    'Ben | 1 of 2* | - | won',
  ]);
  const stranger = await (await teacherWith({'subjects/Pets.txt': 'dog\ncat'})).press([code]);
  expect(rowsOf(stranger)).toEqual(['Anna | taken | Pets']);

  const ben = await play(await (await launch(['--player', 'Ben'], {folder})).choose('Continue'));
  expect(rowsOf(ben)).toEqual(['cat | won | 0 | 0', 'dog | won | 1 | 0']);
  expect(codeIn(ben)).toMatch(/^WK1/);
});
