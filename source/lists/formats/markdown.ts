import {Parser} from 'htmlparser2';
import MarkdownIt, {type Token} from 'markdown-it';
import type {Context, Row, Table} from '../rows.ts';
import {documentTables} from './document.ts';
import {checkSize} from './limits.ts';
import type {Line} from './line.ts';

type Inline = {text: string; bold?: string; onlyLinks: boolean};

const frontMatter: RegExp = /^---\n(?:[\w-]+:.*\n)(?:.*\n){0,50}?---\n/;
// An index links to the parts of its own page, or to the pages beside it.
const inward: RegExp = /^#|^(?!https?:).*(?:\.md|\/)(?:#.*)?$/i;

/** The lines of a paragraph, without their markup. Pictures and badges leave nothing. */
function linesOf({children}: Token): Inline[] {
  const lines: Inline[] = [{text: '', onlyLinks: true}];
  let link: string | null = null;
  let boldFrom = -1;
  for (const token of children ?? []) {
    const line = lines.at(-1) as Inline;
    const html = token.type === 'html_inline' ? token.content.toLowerCase() : '';
    if (token.type === 'text' || token.type === 'code_inline') {
      // A link with no letter in it is a button, such as a loudspeaker or an arrow.
      const isButton = link !== null && !/[\p{L}\d]/u.test(token.content);
      if (!isButton) line.text += token.content;
      if (!inward.test(link ?? '') && /\p{L}/u.test(token.content)) line.onlyLinks = false;
    }
    if (token.type.endsWith('break') || /^<(?:br|li)\b/.test(html)) lines.push({text: '', onlyLinks: true});
    if (token.tag === 'a') link = token.attrGet('href');
    if (token.type === 'strong_open' || /^<(?:b|strong)>/.test(html)) boldFrom = line.text.trim().length;
    const closesBold = token.type === 'strong_close' || /^<\/(?:b|strong)>/.test(html);
    if (closesBold && boldFrom === 0) line.bold ??= line.text.trim();
  }
  return lines.map((line) => ({...line, text: line.text.trim()}));
}

/** Tables, lists and headings that are written in HTML. */
function htmlBlocks(html: string, firstLine: number): Line[] {
  const blocks: Line[] = [];
  let rows: Row[] | undefined;
  let cells: string[] = [];
  let text = '';
  let look: Partial<Line> = {};
  let [line, counted] = [firstLine, 0];
  const flush = (): void => {
    for (const part of text.split('\n'))
      if (part.trim() !== '') blocks.push({...look, line, text: part.trim()});
    text = '';
  };
  const parser: Parser = new Parser({
    onopentagname(name) {
      if (!/^(?:table|tr|t[dh]|h\d|li|p|br|div|summary|d[td])$/.test(name)) return;
      if (rows === undefined) flush();
      for (; counted < parser.startIndex; counted++) if (html[counted] === '\n') line++;
      if (name === 'table') rows ??= [];
      if (name === 'tr') cells = [];
      text = /^t[dh]$/.test(name) ? '' : `${text}\n`;
      if (/^h\d|summary/.test(name)) look = {heading: Number(name[1]) || 6};
      if (name === 'li' || name === 'dt') look = {marker: ''};
      if (name === 'th') look = {bold: ''};
    },
    ontext(part) {
      text += rows ? part.replaceAll('\n', ' ') : part;
    },
    onclosetag(name) {
      if (rows && /^t[dh]$/.test(name)) cells.push(text.trim());
      if (name === 'tr') rows?.push({line, cells, bold: look.bold !== undefined && rows.length === 0});
      if (name === 'table' && rows) blocks.push({line: rows[0]?.line ?? line, text: '', rows});
      if (name === 'table') [rows, text] = [undefined, ''];
      if (!rows && /^(?:table|h\d|li|dt|summary)$/.test(name)) {
        flush();
        look = {};
      }
    },
  });
  parser.end(html);
  flush();
  return blocks;
}

/** A blank line ends a table, though its writer may only have meant to space out its rows. */
function closeGaps(lines: readonly string[]): string[] {
  const isRule = (text: string = ''): boolean =>
    /^[-:| ]*-[-:| ]*$/.test(text.slice(0, 200)) && text.includes('|');
  let inTable = false;
  return lines.map((text, index) => {
    const goesOn = text.trim() === '' && lines[index + 1]?.includes('|') && !isRule(lines[index + 2]);
    if (inTable && goesOn) return '| |';
    inTable = isRule(text) || (inTable && text.includes('|'));
    return text;
  });
}

function blocksOf(source: string, {options, say, log}: Context): Line[] {
  const sourceLines = closeGaps(source.split('\n'));
  checkSize(sourceLines.length * 20, say);
  const tokens = new MarkdownIt({html: true}).parse(sourceLines.join('\n'), {});
  const blocks: Line[] = [];
  const code: Line[] = [];
  let rows: Row[] = [];
  let cells: Inline[] | undefined;
  let [line, depth] = [1, -1];
  let marker: string | undefined;

  function addParagraph(token: Token, opening: Token | undefined): void {
    const lines = linesOf(token);
    // A rule under a run of words makes Markdown take them all for one heading.
    const heading =
      opening?.type === 'heading_open' && lines.length === 1 ? Number(opening.tag[1]) : undefined;
    const lastLine = token.map?.[1] ?? line;
    for (const [index, {text, bold, onlyLinks}] of lines.entries()) {
      const at = Math.min(line + index, lastLine);
      if (text === '') continue;
      if (onlyLinks && !options.onePerLine && !heading && /\p{L}/u.test(text))
        log.skip(at, text, say.skip.aside);
      else if (depth < 0 || heading) blocks.push({line: at, text, bold, heading});
      else
        blocks.push({
          line: at,
          text: text.replace(/^\[[ xX]\] /, ''),
          bold,
          marker,
          depth: depth * 2 + (marker ? 0 : 2),
        });
      marker = undefined;
    }
  }

  function addRow(found: Inline[]): void {
    const texts = found.map(({text}) => text);
    const filled = found.filter(({text}) => /\p{L}/u.test(text));
    // Markdown takes a note that touches a table for one more row.
    if (!sourceLines[line - 1]?.includes('|')) log.skip(line, texts.join(' '), say.skip.prose);
    else if (filled.length > 0 && filled.every(({onlyLinks}) => onlyLinks))
      log.skip(line, texts.join(' '), say.skip.aside);
    else if (texts.some(Boolean))
      rows.push({
        line,
        cells: texts,
        bold: line === tableLine || filled.every(({text, bold}) => bold === text),
      });
  }

  let tableLine = 0;
  for (const [index, token] of tokens.entries()) {
    const {type, map, content} = token;
    if (map) line = map[0] + 1;
    if (type.endsWith('_list_open') || type.endsWith('_list_close')) depth += token.nesting;
    if (type === 'list_item_open') marker = `${token.info}${token.markup} `;
    if (type === 'table_open') [rows, tableLine] = [[], line];
    if (type === 'tr_open') cells = [];
    if (type === 'inline' && cells) {
      const lines = linesOf(token);
      cells.push({
        text: lines.map(({text}) => text).join('\n'),
        bold: lines[0]?.bold,
        onlyLinks: lines.every(({onlyLinks}) => onlyLinks),
      });
    } else if (type === 'inline') addParagraph(token, tokens[index - 1]);
    if (type === 'tr_close') {
      addRow(cells ?? []);
      cells = undefined;
    }
    // A table heading with no rows left below it belonged to an index.
    if (
      type === 'table_close' &&
      rows.length > 0 &&
      (rows.length > 1 || line <= tableLine + 1 || rows[0]?.line !== tableLine)
    )
      blocks.push({line: tableLine, text: '', rows});
    if (type === 'html_block') for (const block of htmlBlocks(content, line)) blocks.push(block);
    if (type === 'fence' || type === 'code_block') {
      for (const [offset, text] of content.split('\n').entries()) {
        if (text.trim() !== '') code.push({line: line + offset + Number(type === 'fence'), text});
      }
    }
  }
  // Words may be kept in a block of code, but a few commands beside a list are not words.
  const size = blocks.reduce((sum, {rows, heading}) => sum + (rows?.length ?? (heading ? 0 : 1)), 0);
  if (code.length > size)
    return [...blocks, ...code.map((block) => ({...block, marker: ''}))].sort((a, b) => a.line - b.line);
  for (const {line, text} of code) log.skip(line, text, say.skip.prose);
  return blocks;
}

export function markdownTables(text: string, context: Context): Table[] {
  context.log.note(context.say.note.formats.markdown);
  const source = text.replace(frontMatter, (matter) => matter.replace(/[^\n]/g, ''));
  return documentTables(blocksOf(source, context), context);
}
