import {join} from 'node:path';
import {expect} from 'vitest';
import {run} from '../support/command.ts';
import {listFile, scratchFolder} from '../support/scratch.ts';

export const weekThree = () => listFile('word,clue\nbanana,a </script><b>fruit\nox,it pulls\n', 'Week 3.csv');

/** Gives the path of a page that the built command wrote. */
export function pageFor(args = [], env = {}) {
  const path = join(scratchFolder(), 'page.html');
  expect(run(['page', ...args, '--out', path], '', env)).toMatchObject({status: 0, stderr: ''});
  return path;
}
