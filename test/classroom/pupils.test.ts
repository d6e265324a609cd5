import {appendFileSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {historyIn, run} from '../support/command.ts';
import {folderFrom, folderWith, line} from '../support/history.ts';
import {launch} from '../support/player.ts';
import {everythingIn, play, teacherWith} from './school.ts';

const players = (folder, ...flags) => run(['players', ...flags], '', {WORD_KRAKEN_HOME: folder});

const lessonAs = (name, machine) =>
  launch(['lesson', '--subject', 'food', '--rounds', '3', '--player', name], machine);

test('erasing asks first, leaves no trace, and keeps what is not understood', async () => {
  const {folder} = await (await play(await lessonAs('Zebedee'), {}, 1)).press('z');
  await (await launch(['lesson', '--subject', 'food', '--teams', 'zebedee,Ana'], {folder})).win();
  const others = ['not JSON', '{"version":9,"player":"Ana"}', line({player: 'Ana'})];
  appendFileSync(join(folder, 'history.jsonl'), `${others.join('\n')}\n{"version":1,"player":"ZEBEDEE","ans`);
  writeFileSync(join(folder, 'expeditions.jsonl'), '{"version":1,"player":"Zebedee"}\n');
  for (const name of ['settings.json', 'settings.json.77.tmp', 'history.jsonl.tmp-0123456789abcdef'])
    writeFileSync(join(folder, name), '{"version":1,"mouse":false,"player": "Zebedee"}');
  mkdirSync(join(folder, 'cache'));
  writeFileSync(join(folder, 'cache/zebedee-1.json'), 'Zebedee');
  writeFileSync(join(folder, 'kept/unnamed/torn.jsonl'), '{"state":{"names":["Ana","Zebedee"');

  const teacher = await (await teacherWith({}, folder)).choose('Pupils', 'Zebedee', 'Erase');
  await teacher.press('enter');
  expect(everythingIn(folder)).toContain('zebedee');
  await teacher.choose('Erase', 'Erase', 'Back');
  expect(teacher.labels).toEqual(['Ana']);
  expect(everythingIn(folder)).not.toMatch(/zebedee/i);
  expect(readFileSync(join(folder, 'history.jsonl'), 'utf8')).toBe(`${others.join('\n')}\n`);
  const teams = await (await launch([], {folder})).choose('Continue');
  expect(teams.state.context.settings.mouse).toBe(false);
  expect(teams.screen.step.state).toMatchObject({marks: [{won: true}], teams: [{name: '?'}, {name: 'Ana'}]});
});

test('open windows do not bring an erased pupil back, until the name is given anew', async () => {
  const folder = folderWith({player: 'Zebedee'});
  const idle = await launch(['--player', 'Zebedee'], {folder});
  const pupil = await lessonAs('Zebedee', {folder});
  const board = await launch(['lesson', '--subject', 'food', '--teams', 'Zebedee,Ana'], {folder});
  expect(players(folder, '--erase', 'zebedee', '--yes').status).toBe(0);
  await pupil.press('z');
  expect(pupil.state.warning).toContain('erased');
  await play(pupil);
  await play(board, {}, 2);
  await (await idle.choose('Daily')).giveUp();
  expect(everythingIn(folder)).not.toMatch(/zebedee/i);

  await play(await (await pupil.choose('Next player', 'A new name')).type('Zebedee'), {}, 1);
  expect(historyIn(folder)).toMatchObject([{player: 'Zebedee'}]);
});

test('an open window follows a new name, with its lesson', async () => {
  const pupil = await play(await lessonAs('Smaantha'), {}, 1);
  const {folder} = pupil;
  await (await (await teacherWith({}, folder)).choose('Pupils', 'Smaantha', 'Rename')).type('Samantha');
  expect((await play(pupil)).screen.step.share).toContain('Samantha');
  expect(historyIn(folder).map(({player}) => player)).toEqual(Array(3).fill('Samantha'));
  expect(everythingIn(folder)).not.toMatch(/smaantha/i);
});

test('a name that is taken merges, after asking, and the first try stays the first', async () => {
  const folder = folderWith({player: 'Sam (2)', id: 'a', won: false}, {player: 'Sam', id: 'b'});
  const teacher = await (await (await teacherWith({}, folder)).choose('Pupils', 'Sam (2)', 'Rename')).type(
    'sam',
  );
  await teacher.choose('Merge', 'Back');
  expect(teacher.labels).toEqual(['Sam']);
  await (await teacher.press('escape')).choose('Report', 'Food');
  expect(teacher.screen.step.table.rows).toEqual([{cells: ['Sam', '0 of 1', 'LOST']}]);
});

test("the command lists, renames and refuses, on release 1.1's data", async () => {
  const folder = folderFrom('data-1.1-school');
  for (const flags of [
    ['--erase', 'Ben'],
    ['--rename', 'Ben'],
    ['--to', 'Ben'],
  ])
    expect(players(folder, ...flags).status).toBe(2);
  expect(players(folder, '--erase', 'Cy', '--yes').status).toBe(1);
  expect(players(folder, '--rename', 'ben', '--to', 'Benjamin').stdout).toBe('Ben is now Benjamin.\n');
  expect(players(folder).stdout).toBe('Ana\nBenjamin\n');
  expect((await launch(['--player', 'Benjamin'], {folder})).labels[0]).toBe('Continue');
});

test("erasing reaches somebody else's match, which goes on without the name", async () => {
  const folder = folderWith({player: 'Zebedee'});
  const open = await (await launch([], {folder})).choose('Two players', 'Names');
  await open.press('=Ana enter =Zebedee enter =squid enter enter s');
  players(folder, '--erase', 'Zebedee', '--yes');
  await (await open.press('q')).win();
  expect(everythingIn(folder)).not.toMatch(/zebedee/i);
  const {screen, view} = await (await launch([], {folder})).choose('Continue');
  expect([screen.step.state.names, view.board]).toEqual([['Ana', '?'], 's____']);
});
