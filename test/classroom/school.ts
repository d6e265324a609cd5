import {readdirSync, readFileSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {lessonPage} from '../../source/modes/lesson/page.ts';
import {launch} from '../support/player.ts';
import {scratchFolder} from '../support/scratch.ts';

export const week3 = 'Word,Clue\ncat,it purrs\ndog,it barks\nhorse,it neighs\n';

export const rowsOf = (player) => player.screen.step.table.rows.map(({cells}) => cells.join(' | '));

export const codeIn = (player) => player.screen.step.share.split('\n')[1];

/** A teacher in the Classroom. What she saves goes to `saved`, and a page is only its lesson's data. */
export async function teacherWith(files = {'subjects/Week 3.csv': week3}, folder = scratchFolder(files)) {
  const saved = new Map();
  const save = (name, content) => saved.set(name, content) && `Saved as ${name}`;
  const change = ({services, ...options}) => ({
    ...options,
    services: {...services, page: async (lesson) => JSON.stringify(lesson), desk: {...services.desk, save}},
  });
  const teacher = await (await launch([], {folder, change})).choose('Classroom');
  return Object.assign(teacher, {saved});
}

export async function sendLesson(teacher, list = 'Week 3') {
  await teacher.choose('Send a lesson', list, 'Back');
  return teacher.saved.get(`${list}.html`);
}

export const openPage = (page, folder = scratchFolder()) =>
  launch([], {folder, change: (options) => ({...options, ...lessonPage(JSON.parse(page))})});

/** Plays words, each with the keys given for it and then its answer, unless those keys give up. */
export async function play(player, keys = {}, words = Infinity) {
  for (let played = 0; played < words && player.screen.name === 'game'; played++) {
    if (keys[player.answer]) await player.press(keys[player.answer]);
    if (player.screen.name === 'game') await player.win();
    await player.press('enter');
  }
  return player;
}

export const givesUp = 'escape down enter';

export const homework = async (page, name, keys) =>
  codeIn(await play(await (await openPage(page)).type(name), keys));

/** Every file's path and text. */
export const everythingIn = (folder) =>
  readdirSync(folder, {recursive: true})
    .map(
      (path) => `${path}\n${statSync(join(folder, path)).isFile() ? readFileSync(join(folder, path)) : ''}`,
    )
    .join('\n');
