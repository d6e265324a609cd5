import {dirname} from 'node:path';
import {lineCommandOf} from './command/commands.ts';
import {type Invocation, invocationOf} from './command/invocation.ts';
import {dataFolder, nodeHost} from './hosts/node/host.ts';
import {inputLines, isInteractive, warn, write} from './hosts/node/stdio.ts';
import type {BlockingConsole} from './line/console.ts';
import {venues} from './play/venue.ts';
import {causeOf, Failure, messageOf} from './storage/failure.ts';

const {env} = process;

async function play(invocation: Invocation, io: BlockingConsole): Promise<void> {
  const {asked, host} = invocation;
  const options = await (await import('./command/game-options.ts')).gameOptionsOf(invocation);
  if (asked.plain || host.venue === venues.pipe || env.TERM === 'dumb')
    return (await import('./line/plain.ts')).playPlain(options, io);
  const {openTerminal} = await import('./hosts/node/tty.ts');
  const {runGame} = await import('./ui/run.tsx');
  await runGame(options, (whenIdle) => openTerminal(whenIdle, {colour: asked.color !== false}));
}

async function main(argv: readonly string[]): Promise<void> {
  const isTerminal = await isInteractive();
  const venue = isTerminal ? venues.terminal : venues.pipe;
  const host = nodeHost({root: dirname(import.meta.dirname), folder: await dataFolder(env), venue, env});
  const request =
    argv.length === 0 ? undefined : await (await import('./command/parse.ts')).parse(argv, host);
  const invocation = await invocationOf(host, request);
  const hideLastLine = isTerminal ? () => write('\x1b[A\x1b[2K') : undefined;
  try {
    const run = (await lineCommandOf(invocation.asked.command)) ?? play;
    await run(invocation, {write, warn, hideLastLine, lines: inputLines()});
  } catch (error) {
    const {say} = invocation;
    const isOutput = (error as NodeJS.ErrnoException).syscall === 'write';
    throw isOutput ? new Failure(1, say.errors.cannotWrite(causeOf(error, say))) : error;
  }
}

main(process.argv.slice(2)).catch((error: unknown) => {
  warn(`word-kraken: ${messageOf(error)}`);
  process.exitCode = error instanceof Failure ? error.status : 1;
});
