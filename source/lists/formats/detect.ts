import {printable, withoutEscapes} from '../../words/text.ts';
import type {Contents, Context} from '../blocks.ts';
import {ListError} from '../refusal.ts';
import {decodeText, westernText} from './decode.ts';
import {type ListFile, maxTextMegabytes, megabyte} from './file.ts';
import {isZip, refuseOtherFormats, refuseOtherText} from './signatures.ts';
import {textBlock} from './text.ts';

// Each format's code and library load only when a file needs them.

async function zipContents(file: ListFile, context: Context): Promise<Contents> {
  const {pace} = context;
  const zip = (await import('./zip.ts')).openZip(file, pace);
  if (zip.has('xl/workbook.xml')) return (await import('./xlsx.ts')).excelContents(zip, pace);
  if (zip.has('META-INF/manifest.xml') || zip.has('content.xml'))
    return (await import('./ods.ts')).openDocumentContents(zip, pace);
  if (zip.has('word/document.xml') || zip.has('word/document2.xml'))
    return (await import('./docx.ts')).wordContents(zip, pace);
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
  const {options, pace} = context;
  const start = text.slice(0, 4000).trimStart();
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  const goesByLook = !options.onePerLine && !options.raw && options.separator === undefined;
  if (start.startsWith('<') && start.includes('<kvtml'))
    return (await import('./kvtml.ts')).kvtmlContents(text, context);
  if (extension.startsWith('json') ? /^\s*[[{]/m.test(start) : goesByLook && json.test(start))
    return (await import('./json.ts')).jsonContents(text, pace);
  const looksMarked = markdown.test(start) || (extension === '' && /^## /m.test(start));
  if (/^(?:mdx?|markdown)$/.test(extension) || (looksMarked && goesByLook && !/^[ct]sv$/.test(extension)))
    return (await import('./markdown.ts')).markdownContents(text, pace);
  if (goesByLook) refuseOtherText(start, extension);
  return {format: 'text', blocks: [await textBlock(text, context)]};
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
