import {withoutEscapes} from '../../words/text.ts';
import {ListError} from '../error.ts';
import {type Context, excerpt, type Table} from '../rows.ts';
import {decodeText} from './decode.ts';
import type {ListFile} from './file.ts';
import {maxTextMegabytes, megabyte} from './limits.ts';
import {isZip, refuseOtherFormats} from './signatures.ts';
import {textTable} from './text.ts';

// Each format's code and library load only when a file needs them.

/** A library that cannot make sense of a file throws an error that means nothing to its user. */
async function orDamaged(read: () => Promise<Table[]> | Table[], {say}: Context): Promise<Table[]> {
  try {
    return await read();
  } catch (error) {
    // An error from the system, such as a failing disk, has a `syscall` field.
    if (error instanceof ListError || (error instanceof Error && 'syscall' in error)) throw error;
    throw new ListError(say.refuse.damaged);
  }
}

async function zipTables(file: ListFile, context: Context): Promise<Table[]> {
  const {refuse} = context.say;
  const zip = (await import('./zip.ts')).openZip(file, context.say);
  if (zip.has('xl/workbook.xml')) return (await import('./xlsx.ts')).excelTables(zip, context);
  if (zip.has('META-INF/manifest.xml') || zip.has('content.xml'))
    return (await import('./ods.ts')).openDocumentTables(zip, context);
  if (zip.has('word/document.xml') || zip.has('word/document2.xml'))
    return (await import('./docx.ts')).wordTables(zip, context);
  if (['2', '21', '21b'].some((version) => zip.has(`collection.anki${version}`)))
    return (await import('./apkg.ts')).deckTables(zip, context);
  throw new ListError(zip.has('xl/workbook.bin') ? refuse.oldSpreadsheet : refuse.archive);
}

function textOf(file: ListFile, {options, say, log}: Context): string {
  if (file.size > maxTextMegabytes * megabyte) throw new ListError(say.file.tooLarge(maxTextMegabytes));
  const bytes = file.read(0, file.size);
  refuseOtherFormats(bytes, say);
  const {text, encoding, sure} = decodeText(bytes, say, options.encoding);
  if (sure) log.note(say.note.encoding(excerpt(encoding)));
  else
    log.guess(
      say.guess.encoding(encoding, excerpt(/\p{L}{0,15}[^\0-\x7f]\p{L}{0,15}/u.exec(text)?.[0] ?? '')),
    );
  // Colour codes hold semicolons, so they go before any splitting, with the invisible marks that joining files leaves.
  return withoutEscapes(text)
    .replace(/\r\r?\n|[\r\v\x85\u2028\u2029]/g, '\n')
    .replace(/[\ufeff\u200b\x1a]/g, '')
    .replaceAll('\xa0', ' ');
}

const markdownTable: RegExp = /^ *\|? *:?-+:? *\|[-:| ]*$/m;
// Two keys that each have the same key nested below them, or two items that start with the same key.
const yaml: readonly RegExp[] = [
  /^%YAML|^\S.{0,80}:\n +(?:- )?([a-z_]+): [\s\S]*?^\S.{0,80}:\n +(?:- )?\1: /m,
  /^ *- ([a-z_]+): .*\n +[a-z_]+:[\s\S]*?^ *- \1: /m,
];
const code: RegExp =
  /^(?:(?:export|const|let|var) [^=\n]{1,60}|[\w.]{1,40} ?)= ?[[({]\s*['"[{]|^export default [[{]|^\[\s*'[^'\n]*',/m;
const markdownLink: RegExp = /^(?:[-*] |\d+\. |!|\[!)\[[^\]\n]*\]\(/m;

/** Turns a file of any format into tables, going by what it holds before what it is called. */
export async function tablesOf(file: ListFile, context: Context): Promise<Table[]> {
  const {options, say} = context;
  if (isZip(file.read(0, 8))) return orDamaged(() => zipTables(file, context), context);
  const text = textOf(file, context);
  const start = text.slice(0, 4000).trimStart();
  const extension = /\.(\w+)$/.exec(file.name)?.[1]?.toLowerCase() ?? '';
  if (start.startsWith('<') && start.includes('<kvtml')) {
    const {kvtmlTable} = await import('./kvtml.ts');
    return orDamaged(() => [kvtmlTable(text, context)], context);
  }
  const isJson = /^json/.test(extension)
    ? /^\s*[[{]/m
    : /^(?:\[\s*(?:"[^"]*"\s*[,\]]|[{[])|\{\s*"[^"]*"\s*:)/;
  if (isJson.test(start) && (extension.startsWith('json') || !options.onePerLine))
    return (await import('./json.ts')).jsonTables(text, context);
  // In a text file "#" starts a comment, so only a table or a link shows it to be Markdown.
  const looksMarked =
    markdownTable.test(start) || markdownLink.test(start) || (extension === '' && /^## /m.test(start));
  if (
    /^(?:mdx?|markdown)$/.test(extension) ||
    (looksMarked && !options.onePerLine && !/^[ct]sv$/.test(extension))
  )
    return (await import('./markdown.ts')).markdownTables(text, context);
  if (!options.onePerLine) {
    if (/^<(?:\?xml|!doctype|html|table|\w+>\s*<)/i.test(start)) throw new ListError(say.refuse.webPage);
    if (/^ya?ml$/.test(extension) || yaml.some((shape) => shape.test(start)))
      throw new ListError(say.refuse.yaml);
    if (code.test(start)) throw new ListError(say.refuse.code);
  }
  return [textTable(text, context)];
}
