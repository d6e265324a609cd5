import {dirname} from 'node:path';
import {version} from '../package.json';
import {courseLetters, dictionaryEntries, seededWords} from './command/course-words.ts';
import {type Invocation, invocationOf} from './command/invocation.ts';
import {dataFolder} from './hosts/node/data-folder.ts';
import {inputLines, isInteractive, warn, write} from './hosts/node/stdio.ts';
import type {BlockingConsole} from './line/console.ts';
import {causeOf, Failure, messageOf} from './storage/failure.ts';

// Each command imports only what it needs: most of a short run is spent loading code.

const root: string = dirname(import.meta.dirname);
const io: BlockingConsole = {write, warn, lines: inputLines()};

async function play(invocation: Invocation): Promise<void> {
  const {asked} = invocation;
  const options = await (await import('./command/game-options.ts')).gameOptionsOf(invocation);
  if (asked.plain || !invocation.isInteractive || process.env.TERM === 'dumb')
    return (await import('./line/plain.ts')).playPlain(options, io);
  const {openTerminal} = await import('./hosts/node/tty.ts');
  const {runGame} = await import('./ui/run.tsx');
  await runGame(options, (whenIdle) => openTerminal(whenIdle, {colour: asked.color !== false}));
}

async function stats({asked, folder, settings, say}: Invocation): Promise<void> {
  const {readProgress} = await import('./storage/history.ts');
  const {statsJson, statsText} = await import('./line/stats.ts');
  const progress = readProgress(folder, settings.player, say);
  write(asked.json ? statsJson(progress, new Date()) : statsText(progress, new Date(), say));
}

/** Only the flag picks a player: a teacher's saved name must not hide the class. */
async function report({asked, folder, say}: Invocation): Promise<void> {
  const {readRounds} = await import('./storage/history.ts');
  const {reportedRounds} = await import('./progress/report.ts');
  const {reportCsv, reportJson, reportText} = await import('./line/report.ts');
  const rounds = reportedRounds(readRounds(folder, say), asked.player);
  if (!asked.csv && !asked.json) return write(reportText(rounds, say, asked.player));
  for (const piece of asked.csv ? reportCsv(rounds) : reportJson(rounds)) write(piece);
}

async function check({asked, say}: Invocation): Promise<void> {
  const {words = '', json} = asked;
  const {describeReading} = await import('./lists/report.ts');
  const reading = await (await import('./hosts/node/list-reading.ts')).readListFile(words, asked, say.lists);
  const {entries, skipped} = reading;
  write(
    `${json ? JSON.stringify({entries, skipped}) : describeReading(words, reading, say.lists).trimEnd()}\n`,
  );
}

async function seeded(invocation: Invocation): Promise<void> {
  if (invocation.asked.demo) return write((await import('./line/demo.ts')).demoText());
  const words = await seededWords(invocation);
  (await import('./line/seeded.ts')).playSeeded(words, await courseLetters(words, invocation.asked), io);
}

async function dictionary(invocation: Invocation): Promise<void> {
  const {asked} = invocation;
  const {seed = Math.floor(Math.random() * 2 ** 31)} = asked;
  const entries = await dictionaryEntries(invocation);
  const letters = await courseLetters(
    entries.map(({answer}) => answer),
    asked,
  );
  (await import('./line/dictionary.ts')).playDictionary(entries, letters, seed, io);
}

/** Every other command is a mode of the game. */
const commands: Record<string, (invocation: Invocation) => Promise<void>> = {
  stats,
  report,
  check,
  seeded,
  dictionary,
  help: async ({say}) => write(say.help),
  version: async () => write(`${version}\n`),
};

async function main(argv: readonly string[]): Promise<void> {
  const machine = {root, folder: dataFolder(), isInteractive: await isInteractive(), env: process.env};
  const invocation = await invocationOf(argv, machine);
  const {asked, say} = invocation;
  try {
    await (commands[asked.command] ?? play)(invocation);
  } catch (error) {
    const isOutput = (error as NodeJS.ErrnoException).syscall === 'write';
    throw isOutput ? new Failure(1, say.errors.cannotWrite(causeOf(error, say))) : error;
  }
}

main(process.argv.slice(2)).catch((error: unknown) => {
  warn(`word-kraken: ${messageOf(error)}`);
  process.exitCode = error instanceof Failure ? error.status : 1;
});
