import {dirname} from 'node:path';
import {version} from '../package.json';
import type {Console} from './line/console.ts';
import {english as say} from './messages/en/index.ts';
import {type Command, type CommandLine, emptyCommandLine} from './system/command-line.ts';
import {causeOf, codeOf, Failure, messageOf} from './system/failure.ts';
import {hasTerminal, inputLines, warn, write} from './system/stdio.ts';

// Each command imports only what it needs: most of a short run is spent loading code.

const root: string = dirname(import.meta.dirname);
const io: Console = {write, warn, lines: inputLines()};

async function play(options: CommandLine): Promise<void> {
  const game = await (await import('./system/game-options.ts')).gameOptionsOf(options, root, say);
  if (options.plain || !(await hasTerminal())) return (await import('./line/plain.ts')).playPlain(game, io);
  const {openTerminal} = await import('./system/terminal.ts');
  const {runGame} = await import('./ui/run.tsx');
  await runGame({options: game, animated: options.animation}, openTerminal);
}

async function stats({json}: CommandLine): Promise<void> {
  const {dataFolder} = await import('./system/data-folder.ts');
  const {readProgress} = await import('./system/history.ts');
  const {statsJson, statsText} = await import('./line/stats.ts');
  write((json ? statsJson : statsText)(readProgress(dataFolder(), say), say));
}

async function check({words = '', answerColumn, json}: CommandLine): Promise<void> {
  const {readListFile} = await import('./system/list-file.ts');
  const {describeReading} = await import('./lists/report.ts');
  const {lists} = await import('./messages/en/lists.ts');
  const reading = await readListFile(words, {answerColumn}, lists);
  const {entries, skipped} = reading;
  write(`${json ? JSON.stringify({entries, skipped}) : describeReading(words, reading, lists).trimEnd()}\n`);
}

async function seeded({words, demo}: CommandLine): Promise<void> {
  if (demo) return write((await import('./line/demo.ts')).demoText());
  const list =
    words === undefined
      ? (await import('./system/shipped.ts')).openShipped(root).sevenLetterWords()
      : (await import('./system/list-file.ts')).readWordsFile(
          words,
          (await import('./messages/en/lists.ts')).lists,
        );
  (await import('./line/seeded.ts')).playSeeded(list, io);
}

async function dictionary({words, answerColumn, seed}: CommandLine): Promise<void> {
  const entries =
    words === undefined
      ? (await import('./system/shipped.ts')).openShipped(root).dictionary.pool('all')
      : (
          await (
            await import('./system/list-file.ts')
          ).readListFile(
            words,
            {answerColumn, keepRepeats: true},
            (
              await import('./messages/en/lists.ts')
            ).lists,
          )
        ).entries;
  (await import('./line/dictionary.ts')).playDictionary(entries, seed, io);
}

const commands: Record<Command, (options: CommandLine) => Promise<void>> = {
  play,
  daily: play,
  stats,
  check,
  seeded,
  dictionary,
  help: async () => write(say.help),
  version: async () => write(`${version}\n`),
};

async function main(argv: readonly string[]): Promise<void> {
  const options =
    argv.length === 0 ? emptyCommandLine() : (await import('./system/flags.ts')).readFlags(argv, say);
  await commands[options.command](options);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  const isOutput = codeOf(error) !== undefined && (error as NodeJS.ErrnoException).syscall === 'write';
  warn(`word-kraken: ${isOutput ? say.errors.cannotWrite(causeOf(error, say)) : messageOf(error)}`);
  process.exitCode = error instanceof Failure ? error.status : 1;
});
