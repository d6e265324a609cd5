import {spawnSync} from 'node:child_process';
import {cpSync, mkdirSync, mkdtempSync, readdirSync, symlinkSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {frameEnd, Pty, type PtyOptions} from '../lib/pty.ts';

/** A built checkout. It is run from copies, so the benchmark never writes to the checkout itself. */
export class Build {
  readonly command: string;
  private readonly env: NodeJS.ProcessEnv;

  constructor(
    private readonly checkout: string,
    private readonly node: string,
    private readonly scratch: string,
  ) {
    this.env = {XDG_CACHE_HOME: this.folder()};
    this.command = this.install();
  }

  /** A new scratch folder that holds these files. */
  folder(files: Record<string, string | Uint8Array> = {}): string {
    const folder = mkdtempSync(join(this.scratch, 'folder-'));
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), {recursive: true});
      writeFileSync(join(folder, name), content);
    }
    return folder;
  }

  file(name: string, content: string | Uint8Array): string {
    return join(this.folder({[name]: content}), name);
  }

  /** Gives the command of a fresh copy. */
  install({keepCache = true} = {}): string {
    const folder = this.folder();
    const filter = (path: string): boolean => keepCache || !path.endsWith('cache');
    for (const name of readdirSync(this.checkout)) {
      const [from, to] = [join(this.checkout, name), join(folder, name)];
      if (name === 'dist') cpSync(from, to, {recursive: true, filter});
      else symlinkSync(from, to);
    }
    return join(folder, 'dist/word-kraken.cjs');
  }

  start(args: readonly string[], options: PtyOptions = {}): Pty {
    return this.startNode([options.command ?? this.command, ...args], options);
  }

  /** Plays in a terminal from the first word on, and closes the terminal afterwards. */
  async playing<T>(
    args: readonly string[],
    options: PtyOptions,
    play: (pty: Pty) => Promise<T> | T,
  ): Promise<T> {
    const pty = this.start(args, options);
    try {
      await pty.shows('Life:');
      return await play(pty);
    } finally {
      // Ctrl-C lets the game save its code cache.
      pty.type('\x03');
      await pty.exited;
      await pty.close();
    }
  }

  /** Milliseconds to the first whole frame. */
  async timeFirstFrame(args: readonly string[], options: PtyOptions = {}): Promise<number> {
    const pty = this.start(args, options);
    const drawn = new Promise((resolve) =>
      pty.process.onData(() => pty.output.includes(frameEnd) && resolve(0)),
    );
    await Promise.race([drawn, pty.exited]);
    const time = performance.now() - pty.startedAt;
    pty.type('\x03');
    await pty.exited;
    await pty.close();
    if (!pty.output.includes(frameEnd)) throw new Error(pty.output);
    return time;
  }

  /** Milliseconds that `node -e 0` takes in a terminal. */
  async timeBareNode(): Promise<number> {
    const pty = this.startNode(['-e', '0'], {});
    await pty.exited;
    const time = pty.exitedAt - pty.startedAt;
    await pty.close();
    return time;
  }

  /** Milliseconds for a whole run of Node on pipes. */
  timeOnPipe(nodeArgs: readonly string[], home: string, input = ''): number {
    const env = {...process.env, ...this.env, WORD_KRAKEN_HOME: home};
    const start = performance.now();
    const {status, stderr} = spawnSync(this.node, nodeArgs, {input, env, maxBuffer: Infinity});
    if (status !== 0) throw new Error(`${stderr}`);
    return performance.now() - start;
  }

  private startNode(args: readonly string[], options: PtyOptions): Pty {
    return new Pty(this.node, args, {...options, env: {...this.env, ...options.env}});
  }
}
