import {printable, withoutEscapes} from '../../words/text.ts';
import type {Contents, Context} from '../blocks.ts';
import {ListError} from '../refusal.ts';
import {decodeText, westernText} from './decode.ts';
import {type ListFile, maxTextMegabytes, megabyte} from './file.ts';
import {textBlock} from './text.ts';
import type {Zip} from './zip.ts';

/** Each format's code and library load only when a file needs them. */
type Adapter<Source> = Promise<{contentsIn(source: Source, context: Context): Contents | Promise<Contents>}>;

function adapterOfZip({has}: Zip, {pace}: Context): Adapter<Zip> {
  if (has('xl/workbook.xml')) return import('./xlsx.ts');
  if (has('META-INF/manifest.xml') || has('content.xml')) return import('./ods.ts');
  if (has('word/document.xml') || has('word/document2.xml')) return import('./docx.ts');
  if (!['21b', '21', '2'].some((version) => has(`collection.anki${version}`)))
    throw new ListError(has('xl/workbook.bin') ? 'oldSpreadsheet' : 'archive');
  // No size foretells what a database costs, so even the smallest counts as large.
  pace(megabyte);
  return import('./apkg.ts');
}

// In a text file "#" starts a comment, so only a table or a link shows it to be Markdown.
const markdown: RegExp = /^ *\|? *:?-+:? *\|[-:| ]*$|^(?:[-*] |\d+\. |!|\[!)\[[^\]\n]*\]\(/m;
const json: RegExp = /^(?:\[\s*(?:"[^"]*"\s*[,\]]|[{[])|\{\s*"[^"]*"\s*:)/;
// Two keys that each have the same key nested below them, or two items that start with the same key.
const yaml: RegExp =
  /^%YAML|^\S.{0,80}:\n +(?:- )?([a-z_]+): [\s\S]*?^\S.{0,80}:\n +(?:- )?\1: |^ *- ([a-z_]+): .*\n +[a-z_]+:[\s\S]*?^ *- \2: /m;
const code: RegExp =
  /^(?:(?:export|const|let|var) [^=\n]{1,60}|[\w.]{1,40} ?)= ?[[({]\s*['"[{]|^export default [[{]|^\[\s*'[^'\n]*',/m;

/** Gives undefined for plain text. */
function adapterOfText(start: string, name: string, {options}: Context): Adapter<string> | undefined {
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  const look = options.onePerLine || options.raw || options.separator !== undefined ? '' : start;
  const looksMarked = markdown.test(look) || (extension === '' && /^## /m.test(look));
  if (start.startsWith('<') && start.includes('<kvtml')) return import('./kvtml.ts');
  if (extension.startsWith('json') ? /^[[{]/m.test(start) : json.test(look)) return import('./json.ts');
  if (/^(?:mdx?|markdown)$/.test(extension) || (looksMarked && !/^[ct]sv$/.test(extension)))
    return import('./markdown.ts');
  if (/^<(?:\?xml|!doctype|html|table|\w+>\s*<)/i.test(look)) throw new ListError('webPage');
  if (look && (/^ya?ml$/.test(extension) || yaml.test(look))) throw new ListError('yaml');
  if (code.test(look)) throw new ListError('code');
  return undefined;
}

/** Refuses a file that belongs to another program, with the way to get the words out of it. */
function refuseOtherFormats(signature: string, bytes: Uint8Array): void {
  if (signature.startsWith('%PDF-')) throw new ListError('pdf');
  if (signature.startsWith('{\\rtf')) throw new ListError('rtf');
  if (!/^PK\x03\x04|^\xd0\xcf\x11\xe0/.test(signature)) return;
  // Office's older container names its parts in UTF-16. A new file with a password is wrapped in one too.
  const inside = new TextDecoder('utf-16le').decode(bytes);
  if (inside.includes('EncryptedPackage')) throw new ListError('password');
  if (inside.includes('WordDocument')) throw new ListError('oldDocument');
  throw new ListError(inside.includes('Workbook') ? 'oldSpreadsheet' : 'archive');
}

/** As C++ reads a text with `>>`: every run of characters between white space, none dropped. */
function runsIn(text: string, {pace}: Context): Contents {
  const rows = Array.from(text.matchAll(/[^ \t-\r]+/g), ([run]) => {
    pace([run]);
    return {line: 0, cells: [printable(run).normalize()]};
  });
  return {format: 'text', blocks: [{kind: 'lines', rows}]};
}

/** Turns a file of any format into blocks, going by what it holds before what it is called. */
export async function contentsOf(file: ListFile, context: Context): Promise<Contents> {
  const {options, pace, timed} = context;
  const signature = String.fromCharCode(...file.read(0, 8));
  if (signature.startsWith('PK\x03\x04') && options.raw !== 'runs') {
    const zip = (await import('./zip.ts')).openZip(file, pace);
    const {contentsIn} = await adapterOfZip(zip, context);
    return timed(() => contentsIn(zip, context));
  }
  if (file.size > maxTextMegabytes * megabyte) throw new ListError('tooLarge', maxTextMegabytes);
  pace(file.size);
  const bytes = file.read(0, file.size);
  refuseOtherFormats(signature, bytes);
  const decoded = await decodeText(bytes, options.encoding);
  if (options.raw === 'runs') return runsIn(await westernText(bytes, decoded), context);
  // Colour codes hold semicolons, so they go before any splitting, with the invisible marks that joining files leaves.
  const text = withoutEscapes(decoded.text)
    .replace(/\r\r?\n|[\r\v\x85\u2028\u2029]/g, '\n')
    .replace(/[\ufeff\u200b\x1a]/g, '')
    .replaceAll('\xa0', ' ');
  const adapter = await timed(() => adapterOfText(text.slice(0, 4000).trimStart(), file.name, context));
  if (adapter) return {...(await timed(() => adapter.contentsIn(text, context))), decoded};
  const withoutHtml = /[<&[]/.test(text) ? (await import('./markup.ts')).withoutHtml : String;
  return {format: 'text', blocks: [timed(() => textBlock(text, withoutHtml, context))], decoded};
}
