import {spawnSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {onTestFinished} from 'vitest';
import {command, Pty, startGame} from '../../scripts/lib/pty.ts';
import {listFile, scratchFolder} from './scratch.ts';

/** The built command, on pipes. */
export function run(args, input = '', env = {}) {
  const options = {input, encoding: 'utf8', env: {...process.env, WORD_KRAKEN_HOME: scratchFolder(), ...env}};
  const {status, stdout, stderr} = spawnSync(process.execPath, [command, ...args], options);
  return {status, stdout, stderr};
}

export function closing(pty) {
  onTestFinished(() => pty.close());
  return pty;
}

/** The built command in a pseudo-terminal, once it has drawn something. */
export async function open(args = [], options = {}) {
  const pty = closing(startGame(args, options));
  await pty.shows(/Life:|> Play|room/);
  return pty;
}

export function gameOn(list, difficulty = 'normal') {
  return ['--words', listFile(list), '--difficulty', difficulty];
}

/** A real shell with job control, at its prompt. `"$NODE" "$COMMAND"` starts the game. */
export async function openShell(env = {}) {
  const settings = {PS1: 'shell> ', HISTFILE: '/dev/null', NODE: process.execPath, COMMAND: command, ...env};
  const pty = closing(new Pty('bash', ['--norc', '--noprofile', '-i'], {env: settings}));
  await pty.shows('shell>');
  return pty;
}

export function historyIn(home) {
  return readFileSync(join(home, 'history.jsonl'), 'utf8').trim().split('\n').map(JSON.parse);
}
