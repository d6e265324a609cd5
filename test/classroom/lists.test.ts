import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {givesUp, homework, rowsOf, sendLesson, teacherWith} from './school.ts';

const original = 'cat: it purrs\ndgo: it barks\nhorse: it neighs\nhen: it clucks\n';

test("a list is corrected, renamed and removed, and keeps its results and its maker's file", async () => {
  const teacher = await teacherWith({'subjects/Week 3.txt': original});
  const code = await homework(await sendLesson(teacher), 'Ana', {dgo: givesUp, cat: givesUp});
  await teacher.choose('Lists', 'Week 3', 'Correct or remove', 'dgo', 'Correct the word');
  expect((await teacher.type('CAT')).screen.step.problem).toContain('already');
  await (await (await teacher.choose('Back', 'Correct the word')).type('dog')).choose('Back');
  await teacher.choose('hen', 'Remove the word', 'Remove the word');
  expect(teacher.labels).toEqual(['cat', 'dog', 'horse']);
  await (await (await teacher.press('escape')).choose('Rename')).type('Pets');
  expect(readdirSync(join(teacher.folder, 'subjects'))).toEqual(['Pets.csv']);
  expect(readFileSync(join(teacher.folder, 'originals/Week 3.txt'), 'utf8')).toBe(original);

  await teacher.choose('Remove the list');
  expect(teacher.screen.step.headline).toContain('results stay in the report');
  expect((await teacher.choose('Remove the list')).labels).toEqual(['Add a list...']);
  expect([...teacher.progress.lists.values()]).toMatchObject([{label: 'Pets', places: []}]);
  await (await (await teacher.press('escape')).press([code])).choose('Report', 'Pets');
  expect(rowsOf(teacher)).toEqual(['Ana | 1 of 2 | LOST | won']);
});

test('turning a list round makes a second list, of the rows that have a clue', async () => {
  const teacher = await teacherWith({
    'subjects/Spanish.csv': 'Word,Clue\naño,year\nniño,boy\nperro,\ngato,el ___ maúlla\n',
  });
  await teacher.choose('Lists', 'Spanish', 'Turn round', 'Back', 'Spanish turned round', 'Correct or remove');
  expect(teacher.screen.step.choices.map(({label, details}) => `${label} ${details}`)).toEqual([
    'year año',
    'boy niño',
  ]);
  expect(readdirSync(join(teacher.folder, 'subjects'))).toHaveLength(2);
});

test("the missed words of a list that was removed make a new list, and leave the old one's results alone", async () => {
  const teacher = await teacherWith();
  const code = await homework(await sendLesson(teacher), 'Ana', {cat: givesUp, dog: givesUp});
  await teacher.choose('Lists', 'Week 3', 'Remove the list', 'Remove the list');
  await (await (await teacher.press('escape')).press([code])).choose(
    'Report',
    'Week 3',
    'Make a list of these',
  );
  expect(teacher.screen.step.headline).toContain('"Week 3 again"');
  await (await teacher.press('escape escape escape')).choose('Report', 'Week 3');
  expect(rowsOf(teacher)).toEqual(['Ana | 1 of 3 | LOST | LOST | won']);
});

test('a list that names itself is renamed, and its missed words take the clues that it has now', async () => {
  const teacher = await teacherWith({
    'subjects/a.csv': 'Word,Clue,Subject\ncat,it prurs,Week 3\ndog,it barks,Week 3\n',
  });
  const code = await homework(await sendLesson(teacher), 'Ana', {cat: givesUp});
  await (await teacher.choose('Lists', 'Week 3', 'Rename')).type('Pets');
  await (await teacher.choose('Back', 'Correct or remove', 'cat', 'Correct the clue')).type('it purrs');
  await (await teacher.press('escape escape escape')).press([code]);
  await teacher.choose('Report', 'Pets', 'Make a list of these');
  expect(readFileSync(join(teacher.folder, 'subjects/Pets again.csv'), 'utf8')).toContain('cat,,it purrs');
});
