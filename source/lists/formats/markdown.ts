import MarkdownIt, {type Token} from 'markdown-it';
import type {Contents, Pace, Row} from '../blocks.ts';
import {documentOf} from './document.ts';
import {withoutHtml} from './html.ts';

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
function htmlBlocks(html: string, firstLine: number): Array<Row | Row[]> {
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
      return {line, cells, isBold: !/<td\b/i.test(piece)};
    });
    return [rows];
  }
  return pieces.flatMap(({line, piece}) => {
    const text = withoutHtml(piece).trim();
    const heading = /<(?:h\d|summary)/i.test(piece) ? Number(/<h(\d)/i.exec(piece)?.[1] ?? 6) : undefined;
    return text === ''
      ? []
      : {line, cells: [text], heading, marker: /<(?:li|dt)\b/i.test(piece) ? '' : undefined};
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

export function markdownContents(text: string, pace: Pace): Contents {
  const blank = (part: string): string => part.replace(/[^\n]/g, '');
  const sourceLines = closeGaps(text.replace(frontMatter, blank).replace(comment, blank).split('\n'));
  pace({cells: sourceLines.length});
  const tokens = parser.parse(sourceLines.join('\n'), {});
  const pieces: Array<Row | Row[]> = [];
  let rows: Row[] = [];
  let cells: Inline[][] | undefined;
  let [line, depth] = [1, -1];
  let marker: string | undefined;

  function addParagraph(token: Token, opening: Token | undefined): void {
    const lines = linesOf(token);
    // A rule under a run of words makes Markdown take them all for one heading.
    const heading =
      opening?.type === 'heading_open' && lines.length === 1 ? Number(opening.tag[1]) : undefined;
    for (const [index, {text, bold, onlyLinks}] of lines.entries()) {
      if (text === '') continue;
      const item = depth < 0 || heading ? {} : {marker, depth: depth * 2 + (marker ? 0 : 2)};
      const look = {heading, boldStart: bold, isBold: bold === text, ...item};
      const fault = onlyLinks && !heading && /\p{L}/u.test(text) ? 'aside' : undefined;
      pieces.push({line: line + index, cells: [text.replace(/^\[[ xX]\] /, '')], fault, ...look});
      marker = undefined;
    }
  }

  function addRow(found: Inline[][]): void {
    const filled = found.flat().filter(({text}) => /\p{L}/u.test(text));
    const isBold = rows.length === 0 || filled.every(({text, bold}) => bold === text);
    const isIndex = filled.length > 0 && filled.every(({onlyLinks}) => onlyLinks);
    // Markdown takes a note that touches a table for one more row.
    const fault = isIndex ? 'aside' : sourceLines[line - 1]?.includes('|') ? undefined : 'prose';
    rows.push({line, cells: found.map((lines) => lines.map(({text}) => text).join('\n')), isBold, fault});
  }

  for (const [index, token] of tokens.entries()) {
    const {type, map, content} = token;
    pace();
    if (map) line = map[0] + 1;
    if (type.endsWith('_list_open') || type.endsWith('_list_close')) depth += token.nesting;
    if (type === 'list_item_open') marker = `${token.info}${token.markup} `;
    if (type === 'table_open') rows = [];
    if (type === 'tr_open') cells = [];
    if (type === 'inline' && cells) cells.push(linesOf(token));
    else if (type === 'inline') addParagraph(token, tokens[index - 1]);
    if (type === 'tr_close') {
      addRow(cells ?? []);
      cells = undefined;
    }
    if (type === 'table_close') pieces.push(rows);
    if (type === 'html_block') for (const piece of htmlBlocks(content, line)) pieces.push(piece);
    for (const [offset, code] of /^(?:fence|code_block)$/.test(type) ? content.split('\n').entries() : [])
      pieces.push({line: line + offset + Number(type === 'fence'), cells: [code], isCode: true});
  }
  return documentOf('markdown', pieces);
}
