import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {type IPty, spawn} from '@lydell/node-pty';
import xterm, {type Terminal} from '@xterm/headless';

export const root: string = join(import.meta.dirname, '../..');
export const command: string = join(root, 'dist/word-kraken.cjs');

export const keys = {up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D', esc: '\x1b'} as const;

/** Many keys in one write would be taken for a paste. This parts them with a code that the game ignores. */
export const keystrokes = (text: string): string => [...text].join('\x1b[I');

/** What the game writes last in each frame. */
export const frameEnd: string = '\x1b[?2026l';

export type PtyOptions = {
  readonly columns?: number;
  readonly rows?: number;
  readonly env?: NodeJS.ProcessEnv;
  readonly cwd?: string;
  /** For `startGame`: another build of the game. */
  readonly command?: string;
};

export type Exit = {readonly exitCode: number; readonly signal?: number};

/** A program in a real pseudo-terminal, with an emulator to read its screen. It has a data folder of its own. */
export class Pty {
  readonly terminal: Terminal;
  readonly process: IPty;
  readonly home: string = mkdtempSync(join(tmpdir(), 'word-kraken-'));
  readonly startedAt: number;
  readonly exited: Promise<Exit>;
  /** Every byte that the program has written. */
  output = '';
  /** Not a number until the program has ended. */
  exitedAt = Number.NaN;

  constructor(file: string, args: readonly string[], {columns = 80, rows = 24, env, cwd}: PtyOptions = {}) {
    this.terminal = new xterm.Terminal({cols: columns, rows, allowProposedApi: true});
    const {NO_COLOR, FORCE_COLOR, NODE_DISABLE_COLORS, ...inherited} = process.env;
    const settings = {
      ...inherited,
      TERM: 'xterm-256color',
      LC_CTYPE: 'C.UTF-8',
      WORD_KRAKEN_HOME: this.home,
      ...env,
    };
    this.startedAt = performance.now();
    this.process = spawn(file, [...args], {
      name: settings.TERM,
      cols: columns,
      rows,
      cwd,
      env: settings,
    });
    this.process.onData((data) => {
      this.output += data;
      this.terminal.write(data);
    });
    this.exited = new Promise((resolve) => {
      this.process.onExit((exit) => {
        this.exitedAt = performance.now();
        this.terminal.write('', () => resolve(exit));
      });
    });
  }

  get lines(): string[] {
    const {active} = this.terminal.buffer;
    // After the window narrows, the emulator keeps cells beyond its edge.
    return Array.from(
      {length: this.terminal.rows},
      (_, row) => active.getLine(active.baseY + row)?.translateToString(true, 0, this.terminal.cols) ?? '',
    );
  }

  get screen(): string {
    return this.lines.join('\n');
  }

  type(text: string): void {
    this.process.write(text);
  }

  resize(columns: number, rows: number): void {
    this.terminal.resize(columns, rows);
    this.process.resize(columns, rows);
  }

  /** Resolves with the screen once it shows what is wanted. Fails at the time limit, or if the program ends first. */
  shows(wanted: string | RegExp | ((screen: string) => boolean), limit = 20_000): Promise<string> {
    const holds = (screen: string): boolean => {
      if (typeof wanted === 'function') return wanted(screen);
      return typeof wanted === 'string' ? screen.includes(wanted) : wanted.test(screen);
    };
    return new Promise((resolve, reject) => {
      const check = (): void => {
        if (this.terminal.modes.synchronizedOutputMode || !holds(this.screen)) return;
        stop();
        resolve(this.screen);
      };
      const fail = (): void => {
        check();
        stop();
        reject(new Error(`Never showed ${wanted}:\n${this.screen}`));
      };
      const timer = setTimeout(fail, limit);
      const watchers = [
        this.terminal.onWriteParsed(check),
        this.process.onExit(() => this.terminal.write('', fail)),
      ];
      const stop = (): void => {
        clearTimeout(timer);
        for (const watcher of watchers) watcher.dispose();
      };
      check();
    });
  }

  press(text: string, wanted: Parameters<Pty['shows']>[0]): Promise<string> {
    this.type(text);
    return this.shows(wanted);
  }

  async close(): Promise<void> {
    if (Number.isNaN(this.exitedAt)) this.process.kill('SIGKILL');
    await this.exited;
    rmSync(this.home, {recursive: true, force: true});
  }
}

export function startGame(args: readonly string[] = [], options?: PtyOptions): Pty {
  return new Pty(process.execPath, [options?.command ?? command, ...args], options);
}
