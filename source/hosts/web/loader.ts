import {type Parts, unpack} from './parts.ts';

// The page's only script, which its worker runs too. It unpacks each piece of the code when that is first needed.

type Module = {exports: object};
type Piece = (module: Module, require: (name: string) => unknown) => void;

/** Each piece's script puts its function here. */
declare const piece: Piece;
declare function importScripts(url: string): void;

/** Runs the main function of a bundle's entry. */
function start(parts: Parts, entry: string, run: (script: string) => void, ...values: unknown[]): unknown {
  const loaded = new Map<string, Module>();
  function load(name: string): unknown {
    const module = loaded.get(name) ?? {exports: {}};
    if (!loaded.has(name)) {
      loaded.set(name, module);
      const file = name.slice('./'.length);
      run(unpack(parts[`game/${file}`] ?? parts[`reader/${file}`] ?? ''));
      piece(module, load);
    }
    return module.exports;
  }
  return (load(entry) as {main: (...values: unknown[]) => unknown}).main(...values);
}

async function startPage(): Promise<void> {
  const own = document.currentScript?.textContent;
  const parts: Parts = JSON.parse(document.getElementById('early')?.textContent ?? '');
  // The content security policy lists the hash of every piece, and lets nothing else run.
  const run = (text: string): void =>
    document.head.append(Object.assign(document.createElement('script'), {text}));
  await start(parts, './main.js', run, parts, own);
}

if (typeof document === 'undefined') {
  const run = (text: string): void =>
    importScripts(URL.createObjectURL(new Blob([text], {type: 'text/javascript'})));
  self.onmessage = ({data}) => start(data.parts, './worker.js', run, data.job);
} else {
  startPage().catch((error: unknown) => {
    document.documentElement.className = '';
    document.getElementById('cause')?.append(String(error));
  });
}
