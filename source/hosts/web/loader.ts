import {bytesOf} from './base64.ts';
import type {Parts} from './parts.ts';

// The page's own script, which its workers run too. It compiles each piece of the code when that is first used.

type Module = {exports: object};
type Piece = (module: Module, require: (name: string) => object) => void;

declare function importScripts(url: string): void;

/** Each piece's script puts its function here. The build puts the one that unpacks the others before this script. */
declare const pieces: Record<string, Piece>;

export type Page = {
  /** Until the page `isWhole`, most have only their names. */
  readonly parts: Parts;
  readonly isWhole: Promise<unknown>;
  readonly text: (path: string) => string | undefined;
  /** The text of this script, which a worker needs. */
  readonly loader: string;
};

function open(parts: Parts, unpacked: ReadonlyMap<string, string>, run: (script: string) => void) {
  const loaded = new Map<string, Module>();

  function text(path: string): string | undefined {
    const packed = parts[path];
    if (packed === undefined) return unpacked.get(path);
    return load<typeof import('./parts.ts')>('./parts.js').unpack(packed);
  }

  function load<Exports extends object>(name: string): Exports {
    const module = loaded.get(name) ?? {exports: {}};
    if (!loaded.has(name)) {
      loaded.set(name, module);
      const file = name.slice('./'.length);
      if (!pieces[name]) run(text(`game/${file}`) ?? text(`reader/${file}`) ?? '');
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

  return {text, load};
}

/** Undoes `bundle`. A stream that is fed by hand settles without waiting for the rest of the page to be read. */
async function unbundle(packed = ''): Promise<Array<[path: string, text: string]>> {
  const {writable, readable} = new DecompressionStream('gzip');
  const [writer, reader, decoder] = [writable.getWriter(), readable.getReader(), new TextDecoder()];
  void writer.write(bytesOf(packed));
  void writer.close();
  let text = '';
  for (let read = await reader.read(); !read.done; read = await reader.read())
    text += decoder.decode(read.value, {stream: true});
  return text
    .split('\0')
    .map((file) => [file.slice(0, file.indexOf('\n')), file.slice(file.indexOf('\n') + 1)]);
}

async function startPage(isRead: Promise<unknown>): Promise<void> {
  const textOf = (id: string): string => document.getElementById(id)?.textContent ?? '';
  // The content security policy lists the hash of each of these scripts.
  const run = (text: string): void =>
    document.head.append(Object.assign(document.createElement('script'), {text}));
  document.documentElement.className = location.hash === '#plain' ? 'plain' : 'full';
  const parts: Parts = JSON.parse(textOf('early'));
  const isWhole = isRead.then(() => Object.assign(parts, JSON.parse(textOf('late'))));
  const {text, load} = open(
    parts,
    new Map([...(await unbundle(parts.code)), ...(await unbundle(parts.art))]),
    run,
  );
  const {main} = load<typeof import('./main.ts')>('./main.js');
  await Promise.all([isWhole, main({parts, isWhole, text, loader: textOf('loader')})]);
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
