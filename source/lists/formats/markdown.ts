import MarkdownIt, {type Token} from 'markdown-it';
import type {Contents, Context, Row} from '../blocks.ts';
import {documentOf} from './document.ts';
import {withoutHtml} from './markup.ts';

type Inline = {text: string; boldStart?: string; isIndex: boolean};

const parser: MarkdownIt = new MarkdownIt({html: true});
const unseen: RegExp = /^---\n(?:[\w-]+:.*\n)(?:.*\n){0,50}?---\n|<!--(?:(?!<!--)[\s\S])*?-->/g;
// An index links to the parts of its own page, or to the pages beside it.
const inward: RegExp = /^#|^(?!https?:).*(?:\.md|\/)(?:#.*)?$/i;

/** The lines of a paragraph, without their markup. Pictures and badges leave nothing. */
function linesOf({content}: Token, references: object): Inline[] {
  if (!/[^\p{L}\d ,.'-]/u.test(content)) return [{text: content, isIndex: false}];
  const lines: Inline[] = [{text: '', isIndex: true}];
  let [link, boldFrom] = ['', -1];
  for (const token of parser.parseInline(content, references)[0]?.children ?? []) {
    const line = lines.at(-1) as Inline;
    const kind = token.type === 'html_inline' ? token.content.toLowerCase() : token.type;
    // A link with no letter in it is a button, such as a loudspeaker or an arrow.
    if (/^(?:text|code_inline)$/.test(kind) && (!link || /[\p{L}\d]/u.test(token.content))) {
      line.text += token.content;
      line.isIndex &&= inward.test(link) || !/\p{L}/u.test(token.content);
    }
    if (/break$|^<br/.test(kind)) lines.push({text: '', isIndex: true});
    if (kind.startsWith('link_')) link = token.attrGet('href') ?? '';
    if (/^strong_open|^<(?:b|strong)>/.test(kind)) boldFrom = line.text.trim().length;
    if (/^strong_close|^<\/(?:b|strong)>/.test(kind) && boldFrom === 0) line.boldStart ??= line.text.trim();
  }
  return lines.map((line) => Object.assign(line, {text: line.text.trim()}));
}

/** HTML is read as lines, with tabs between a table's cells. */
function htmlRows(html: string, line: number): Row[] {
  const pieces = html.split(/<tr\b/i.test(html) ? /(?=<tr\b)/i : /(?=<(?:li|br|p|h\d)\b)|\n/i);
  return pieces.map((piece) => {
    const cells = piece.split(/(?=<t[dh]\b)/i).map((cell) => withoutHtml(cell).trim());
    const heading = /<(?:h\d|summary)/i.test(piece) ? Number(/<h(\d)/i.exec(piece)?.[1] ?? 6) : undefined;
    const marker = /<(?:li|dt|tr)\b/i.test(piece) ? '' : undefined;
    return {line, cells: [cells.join('\t').trim()], heading, marker};
  });
}

export function contentsIn(text: string, {pace}: Context): Contents {
  const source = text.replace(unseen, (part) => part.replace(/[^\n]/g, ''));
  const sourceLines = source.split('\n');
  pace(sourceLines);
  // Only the blocks are parsed at once, as all their contents would take twice the memory.
  const [tokens, references]: [Token[], object] = [[], {}];
  parser.block.parse(source, parser, references, tokens);
  const pieces: Array<Row | Row[]> = [];
  let [line, depth] = [1, -1];
  let [marker, cells]: [string?, Inline[][]?] = [];
  for (const [index, token] of tokens.entries()) {
    const {type, map, content} = token;
    if (map) line = map[0] + 1;
    if (/_list_(?:open|close)$/.test(type)) depth += token.nesting;
    if (type === 'list_item_open') marker = `${token.info}${token.markup} `;
    if (type === 'table_open') pieces.push([]);
    if (type === 'tr_open') cells = [];
    if (type === 'inline') cells?.push(linesOf(token, references));
    if (type === 'tr_close' && cells) {
      const [table, filled] = [pieces.at(-1) as Row[], cells.flat().filter(({text}) => /\p{L}/u.test(text))];
      const isBold = table.length === 0 || filled.every(({text, boldStart}) => boldStart === text);
      const isIndex = filled.length > 0 && filled.every((cell) => cell.isIndex);
      // Markdown takes a note that touches a table for one more row.
      const fault = isIndex ? 'aside' : sourceLines[line - 1]?.includes('|') ? undefined : 'prose';
      table.push({line, cells: cells.map((lines) => lines.map(({text}) => text).join('\n')), isBold, fault});
      cells = undefined;
    }
    const lines = type === 'inline' && !cells ? linesOf(token, references) : [];
    // A rule under a run of words makes Markdown take them all for one heading.
    const heading = lines[1] ? undefined : Number(tokens[index - 1]?.tag.replace('h', '')) || undefined;
    for (const [offset, {text, boldStart, isIndex}] of lines.entries()) {
      const item = depth >= 0 && !heading && {marker, depth: depth * 2 + (marker ? 0 : 2)};
      const fault = isIndex && !heading && /\p{L}/u.test(text) ? 'aside' : undefined;
      const word = text.replace(/^\[[ xX]\] /, '');
      pieces.push({line: line + offset, cells: [word], heading, boldStart, fault, ...item});
      marker = undefined;
    }
    for (const row of type === 'html_block' ? htmlRows(content, line) : []) pieces.push(row);
    for (const [offset, code] of /^(?:fence|code_block)$/.test(type) ? content.split('\n').entries() : [])
      pieces.push({line: line + offset + Number(type === 'fence'), cells: [code], isCode: true});
  }
  return documentOf('markdown', pieces);
}
