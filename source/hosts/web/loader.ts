import {bytesOf} from './base64.ts';
import type {Parts} from './parts.ts';

// The page's own script, which its workers run too. It runs each piece of the code when that is first used.

type Module = {exports: object};
type Piece = (module: Module, require: (name: string) => object) => void;

declare function importScripts(url: string): void;

/** Each piece's script puts its function here. The build puts those that are needed at once before this script. */
declare const pieces: Record<string, Piece>;

export type Page = {
  /** Until the page `isWhole`, most have only their names. */
  readonly parts: Parts;
  readonly isWhole: Promise<unknown>;
  readonly text: (path: string) => string | undefined;
};

type Loader = Pick<Page, 'text'> & {readonly load: <Exports extends object>(name: string) => Exports};

function open(parts: Parts, unpacked: Map<string, string>, run: (script: string) => void): Loader {
  const loaded = new Map<string, Module>();

  function text(path: string): string | undefined {
    const packed = parts[path];
    if (packed === undefined || unpacked.has(path)) return unpacked.get(path);
    return load<typeof import('./parts.ts')>('./parts.js').unpack(packed);
  }

  function pathOf(name: string): string {
    const paths = ['early', 'game', 'reader'].map((folder) => folder + name.slice('.'.length));
    return paths.find((path) => path in parts) ?? name;
  }

  /** The build has each dynamic import wait for this. */
  async function ready(name: string): Promise<void> {
    const path = pathOf(name);
    if (!pieces[name] && !unpacked.has(path)) unpacked.set(path, await gunzip(parts[path]));
  }

  function load<Exports extends object>(name: string): Exports {
    const module = loaded.get(name) ?? {exports: {}};
    if (!loaded.has(name)) {
      loaded.set(name, module);
      if (!pieces[name]) run(text(pathOf(name)) ?? '');
      (pieces[name] as Piece)(module, loadOnUse);
    }
    return module.exports as Exports;
  }

  /** Stands for a piece until one of its exports is read. From then on it inherits them, with no proxy between. */
  function loadOnUse(name: string): object {
    const get = (_: object, key: PropertyKey): unknown => Object.setPrototypeOf(view, load(name))[key];
    const view: object = Object.create(new Proxy({}, {get}));
    return view;
  }

  loadOnUse.ready = ready;
  return {text, load};
}

/** The browser's own is the quickest. Fed by hand, it settles without waiting for the rest of the page to be read. */
async function gunzip(packed = ''): Promise<string> {
  const {writable, readable} = new DecompressionStream('gzip');
  const [writer, reader, decoder] = [writable.getWriter(), readable.getReader(), new TextDecoder()];
  void writer.write(bytesOf(packed));
  void writer.close();
  let text = '';
  for (let read = await reader.read(); !read.done; read = await reader.read())
    text += decoder.decode(read.value, {stream: true});
  return text;
}

async function startPage(isRead: Promise<unknown>): Promise<void> {
  const textOf = (id: string): string => document.getElementById(id)?.textContent ?? '';
  // The content security policy lists the hash of each of these scripts.
  const run = (text: string): void =>
    document.head.append(Object.assign(document.createElement('script'), {text}));
  document.documentElement.className = location.hash === '#plain' ? 'plain' : 'full';
  const parts: Parts = JSON.parse(textOf('early'));
  const isWhole = isRead.then(() => Object.assign(parts, JSON.parse(textOf('late'))));
  const {text, load} = open(parts, new Map(JSON.parse(await gunzip(parts.cover))), run);
  const {main} = load<typeof import('./main.ts')>('./main.js');
  await Promise.all([isWhole, main({parts, isWhole, text})]);
}

if (typeof document === 'undefined') {
  const run = (text: string): void =>
    importScripts(URL.createObjectURL(new Blob([text], {type: 'text/javascript'})));
  self.onmessage = ({data}) =>
    open(data.parts, new Map(), run).load<typeof import('./worker.ts')>('./worker.js').main(data.job);
} else {
  const isRead = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  startPage(isRead).catch(async (error: unknown) => {
    await isRead;
    document.documentElement.className = '';
    document.getElementById('cause')?.append(String(error));
  });
}
