import MarkdownIt, {type Token} from 'markdown-it';
import type {Context, Row, Table} from '../rows.ts';
import {documentTables} from './document.ts';
import {withoutHtml} from './html.ts';
import {checkSize} from './limits.ts';
import type {Line} from './line.ts';

type Inline = {text: string; bold?: string; onlyLinks: boolean};

const parser: MarkdownIt = new MarkdownIt({html: true});

const comment: RegExp = /<!--(?:(?!<!--).)*?-->/gs;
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

/** A table that is written in HTML, or else the lines of the text. */
function htmlBlocks(html: string, firstLine: number): Line[] {
  let line = firstLine;
  const isTable = /<tr\b/i.test(html);
  const pieces = html.split(isTable ? /(?=<tr\b)/i : /(?=<(?:li|br|p|h\d)\b)|(?<=\n)/i).map((piece) => {
    const place = {line, piece};
    line += piece.split('\n').length - 1;
    return place;
  });
  if (isTable) {
    const rows = pieces.map(({line, piece}): Row => {
      const cells = piece
        .replaceAll('\n', ' ')
        .split(/(?=<t[dh]\b)/i)
        .slice(1)
        .map(withoutHtml);
      return {line, cells, bold: !/<td\b/i.test(piece)};
    });
    return [{line: firstLine, text: '', rows}];
  }
  return pieces.flatMap(({line, piece}) => {
    const text = withoutHtml(piece).trim();
    const heading = /<(?:h\d|summary)/i.test(piece) ? Number(/<h(\d)/i.exec(piece)?.[1] ?? 6) : undefined;
    return text === '' ? [] : {line, text, heading, marker: /<(?:li|dt)\b/i.test(piece) ? '' : undefined};
  });
}

/** A blank line ends a table, though its writer may only have meant to space out its rows. */
function closeGaps(lines: readonly string[]): string[] {
  const isRule = (text: string = ''): boolean => /^[-:| ]*$/.test(text) && /-.?.?\||\|.?.?-/.test(text);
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
  const tokens = parser.parse(sourceLines.join('\n'), {});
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
      const item = depth < 0 || heading ? {} : {marker, depth: depth * 2 + (marker ? 0 : 2)};
      if (onlyLinks && !options.onePerLine && !heading && /\p{L}/u.test(text))
        log.skip(at, text, say.skip.aside);
      else blocks.push({line: at, text: text.replace(/^\[[ xX]\] /, ''), bold, heading, ...item});
      marker = undefined;
    }
  }

  function addRow(found: Inline[]): void {
    const texts = found.map(({text}) => text);
    const filled = found.filter(({text}) => /\p{L}/u.test(text));
    const bold = line === tableLine || filled.every(({text, bold}) => bold === text);
    const isIndex = filled.length > 0 && filled.every(({onlyLinks}) => onlyLinks);
    // Markdown takes a note that touches a table for one more row.
    if (!sourceLines[line - 1]?.includes('|')) log.skip(line, texts.join(' '), say.skip.prose);
    else if (isIndex) log.skip(line, texts.join(' '), say.skip.aside);
    else if (texts.some(Boolean)) rows.push({line, cells: texts, bold});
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
    // A head with no rows left below it belonged to an index.
    const isBareHead = line > tableLine + 1 && rows.at(-1)?.line === tableLine;
    if (type === 'table_close' && !isBareHead) blocks.push({line: tableLine, text: '', rows});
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
  const blank = (part: string): string => part.replace(/[^\n]/g, '');
  const source = text.replace(frontMatter, blank).replace(comment, blank);
  return documentTables(blocksOf(source, context), context);
}
