import {playPlain} from '../../source/line/plain.ts';
import {optionsFor} from './player.ts';

/** The plain game, in this process. It is on a pipe unless `isInteractive`. A function among the lines runs when its turn comes. */
export async function plainGame(args, script, machine = {}) {
  const heard = {stdout: '', stderr: ''};
  function* lines() {
    for (const line of script) {
      if (typeof line === 'function') line();
      else yield line;
    }
  }
  await playPlain(await optionsFor(args, {isInteractive: false, ...machine}), {
    write: (text) => (heard.stdout += text),
    warn: (line) => (heard.stderr += `${line}\n`),
    lines: lines(),
  });
  return heard;
}

/** The rows of the first menu under this title. */
export function menuIn(stdout, title) {
  const [, rows] = new RegExp(`${title}.?\\n((?:\\d+\\. .*\\n)+)`).exec(stdout);
  return rows.trimEnd().split('\n');
}

export const answersIn = (stdout) =>
  [...stdout.matchAll(/^The answer is: (.*)$/gm)].map(([, answer]) => answer);
