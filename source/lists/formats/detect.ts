import {printable, withoutEscapes} from '../../words/text.ts';
import type {Contents, Context, Pace} from '../blocks.ts';
import {ListError} from '../refusal.ts';
import {decodeText, westernText} from './decode.ts';
import {type ListFile, maxTextMegabytes, megabyte} from './file.ts';
import {isZip, refuseOtherFormats, refuseOtherText} from './signatures.ts';
import {textBlock} from './text.ts';
import type {Zip} from './zip.ts';

// Each format's code and library load only when a file needs them.

async function zipContents(file: ListFile, context: Context): Promise<Contents> {
  const {pace, timed} = context;
  const zip = (await import('./zip.ts')).openZip(file, pace);
  const read = ({contentsIn}: {contentsIn: (zip: Zip, pace: Pace) => Contents}): Contents =>
    timed(() => contentsIn(zip, pace));
  if (zip.has('xl/workbook.xml')) return (await import('./xlsx.ts')).contentsIn(zip, context);
  if (zip.has('META-INF/manifest.xml') || zip.has('content.xml')) return read(await import('./ods.ts'));
  if (zip.has('word/document.xml') || zip.has('word/document2.xml')) return read(await import('./docx.ts'));
  // Beside a newer collection, the oldest holds only a note that says to update Anki.
  const deck = ['21b', '21', '2'].map((version) => `collection.anki${version}`).find(zip.has);
  if (deck === undefined) throw new ListError(zip.has('xl/workbook.bin') ? 'oldSpreadsheet' : 'archive');
  // No size foretells what a database costs, so even the smallest counts as large.
  pace(megabyte);
  return {format: 'anki', blocks: await (await import('./apkg.ts')).deckBlocks(zip, deck, context)};
}

// In a text file "#" starts a comment, so only a table or a link shows it to be Markdown.
const markdown: RegExp = /^ *\|? *:?-+:? *\|[-:| ]*$|^(?:[-*] |\d+\. |!|\[!)\[[^\]\n]*\]\(/m;
const json: RegExp = /^(?:\[\s*(?:"[^"]*"\s*[,\]]|[{[])|\{\s*"[^"]*"\s*:)/;

async function textContents(text: string, name: string, context: Context): Promise<Contents> {
  const {options, timed} = context;
  const read = ({contentsIn}: {contentsIn: (text: string, context: Context) => Contents}): Contents =>
    timed(() => contentsIn(text, context));
  const start = text.slice(0, 4000).trimStart();
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  const goesByLook = !options.onePerLine && !options.raw && options.separator === undefined;
  const looksMarked =
    goesByLook && timed(() => markdown.test(start) || (extension === '' && /^## /m.test(start)));
  if (start.startsWith('<') && start.includes('<kvtml')) return read(await import('./kvtml.ts'));
  if (extension.startsWith('json') ? /^[[{]/m.test(start) : goesByLook && json.test(start))
    return read(await import('./json.ts'));
  if (/^(?:mdx?|markdown)$/.test(extension) || (looksMarked && !/^[ct]sv$/.test(extension)))
    return read(await import('./markdown.ts'));
  if (goesByLook) timed(() => refuseOtherText(start, extension));
  const withoutHtml = /[<&[]/.test(text) ? (await import('./html.ts')).withoutHtml : String;
  return {format: 'text', blocks: [timed(() => textBlock(text, withoutHtml, context))]};
}

/** As C++ reads a text with `>>`: every run of characters between white space, none dropped. */
function runsIn(text: string, {pace}: Context): Contents {
  const rows = Array.from(text.matchAll(/[^ \t-\r]+/g), ([run]) => {
    pace([run]);
    return {line: 0, cells: [printable(run).normalize()]};
  });
  if (rows.length === 0) throw new ListError('noWords');
  return {format: 'text', blocks: [{kind: 'lines', rows}]};
}

/** Turns a file of any format into blocks, going by what it holds before what it is called. */
export async function contentsOf(file: ListFile, context: Context): Promise<Contents> {
  const {options, pace} = context;
  if (isZip(file.read(0, 8)) && options.raw !== 'runs') return zipContents(file, context);
  if (file.size > maxTextMegabytes * megabyte) throw new ListError('tooLarge', maxTextMegabytes);
  pace(file.size);
  const bytes = file.read(0, file.size);
  refuseOtherFormats(bytes);
  const decoded = await decodeText(bytes, options.encoding);
  if (options.raw === 'runs') return runsIn(await westernText(bytes, decoded), context);
  // Colour codes hold semicolons, so they go before any splitting, with the invisible marks that joining files leaves.
  const text = withoutEscapes(decoded.text)
    .replace(/\r\r?\n|[\r\v\x85\u2028\u2029]/g, '\n')
    .replace(/[\ufeff\u200b\x1a]/g, '')
    .replaceAll('\xa0', ' ');
  return {...(await textContents(text, file.name, context)), decoded};
}
