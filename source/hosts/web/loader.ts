import {bytesOf, type Parts, unpack} from './parts.ts';

// The page's own script, which its workers run too. It unpacks each piece of the code when that is first needed.

type Module = {exports: object};
type Piece = (module: Module, require: (name: string) => unknown) => void;

declare function importScripts(url: string): void;

/** Each piece's script puts its function here. */
const pieces: Record<string, Piece> = {};
Object.assign(self, {pieces});

const urlOf = (script: BlobPart): string =>
  URL.createObjectURL(new Blob([script], {type: 'text/javascript'}));

/** Runs the main function of a bundle's entry. */
function start(parts: Parts, entry: string, run: (script: string) => void, ...values: unknown[]): unknown {
  const loaded = new Map<string, Module>();
  function load(name: string): unknown {
    const module = loaded.get(name) ?? {exports: {}};
    if (!loaded.has(name)) {
      loaded.set(name, module);
      const file = name.slice('./'.length);
      if (!pieces[name]) run(unpack(parts[`game/${file}`] ?? parts[`reader/${file}`] ?? ''));
      (pieces[name] as Piece)(module, load);
    }
    return module.exports;
  }
  return (load(entry) as {main: (...values: unknown[]) => unknown}).main(...values);
}

async function startPage(isRead: Promise<unknown>): Promise<void> {
  const textOf = (id: string): string => document.getElementById(id)?.textContent ?? '';
  const addScript = (properties: Partial<HTMLScriptElement>): void =>
    document.head.append(Object.assign(document.createElement('script'), properties));
  document.documentElement.className = location.hash === '#plain' ? 'plain' : 'full';
  const first = textOf('first');
  const unpacked = new Blob([bytesOf(first) as BlobPart])
    .stream()
    .pipeThrough(new DecompressionStream('gzip'));
  const src = urlOf(await new Response(unpacked).blob());
  await new Promise((onload, onerror) => addScript({src, onload, onerror}));
  await isRead;
  const parts: Parts = {...JSON.parse(textOf('parts')), first};
  // The content security policy lists the hash of each of these scripts.
  await start(parts, './main.js', (text) => addScript({text}), parts, textOf('loader'));
}

if (typeof document === 'undefined') {
  self.onmessage = ({data}) =>
    start(data.parts, './worker.js', (text) => importScripts(urlOf(text)), data.job);
} else {
  const isRead = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  startPage(isRead).catch(async (error: unknown) => {
    await isRead;
    document.documentElement.className = '';
    document.getElementById('cause')?.append(String(error));
  });
}
