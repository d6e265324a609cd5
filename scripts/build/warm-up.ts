import {spawnSync} from 'node:child_process';
import {dirname} from 'node:path';

const timeLimit = 10_000;

/** Runs the game once in each of its forms. Each run saves the code that it compiled as it ends. */
export async function warmUp(command: string): Promise<void> {
  // Windows' pseudo-terminal rewrites what the game draws, so the end of a frame cannot be seen there.
  if (process.platform === 'win32') return;
  // Imported late, as the pseudo-terminal is a native module that some systems cannot load.
  const {frameEnd, keystrokes, startGame} = await import('../lib/pty.ts');
  // V8 refuses a cache that was made under other flags.
  const env = {NODE_OPTIONS: '', WORD_KRAKEN_WARM_UP: '1'};
  const pty = startGame(['--seed', '1'], {command, env, cwd: dirname(command)});
  const timer = setTimeout(() => pty.process.kill(), timeLimit);
  const watcher = pty.process.onData(() => {
    if (!pty.output.includes(frameEnd)) return;
    watcher.dispose();
    // Through the menus and a whole round, and then Ctrl-C.
    pty.type(keystrokes('\r\r\reaoritnslcupdhgmbfywkvxzjq\r\x03'));
  });
  await pty.exited;
  clearTimeout(timer);
  const guesses = [...'eaoritnslcupdhgmbfywkvxzjq'].join('\n');
  for (const [args, input] of [
    [['--plain', '--subject', 'dictionary'], `\n${guesses}`],
    [['seeded'], `17\n${guesses}`],
    [['dictionary'], `2\n${guesses}`],
  ] as const) {
    spawnSync(process.execPath, [command, ...args], {
      env: {...process.env, ...env, WORD_KRAKEN_HOME: pty.home},
      input,
      timeout: timeLimit,
    });
  }
  await pty.close();
}
