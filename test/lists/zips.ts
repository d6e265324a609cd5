import {strToU8, zipSync} from 'fflate';

// The smallest files that the office formats allow. A cell that starts with "!" is in bold.

export function zipOf(parts) {
  const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
  const files = Object.entries(parts).map(([name, content]) => [name, bytesOf(content)]);
  return zipSync(Object.fromEntries(files), {mtime: '2020-01-01'});
}

const xml = (text) => text.replace(/^!/, '').replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const each = (items, write) => items.map(write).join('');

/** A sheet is its rows, or else its XML. */
export function xlsxOf(sheets, parts = {}) {
  const names = Object.keys(sheets);
  const cell = (text) =>
    `<c t="inlineStr" s="${Number(text.startsWith('!'))}"><is><t>${xml(text)}</t></is></c>`;
  const sheetOf = (rows) =>
    typeof rows === 'string' ? rows : each(rows, (row) => `<row>${each(row, cell)}</row>`);
  const stateOf = (name) => (name === 'Hidden' ? 'hidden' : 'visible');
  return zipOf({
    'xl/workbook.xml': `<workbook>${each(names, (name, id) => `<sheet name="${name}" state="${stateOf(name)}" r:id="r${id}"/>`)}</workbook>`,
    'xl/_rels/workbook.xml.rels': each(names, (_, id) => `<Relationship Id="r${id}" Target="${id}.xml"/>`),
    'xl/styles.xml': '<font/><font><b/></font><xf fontId="0"/><xf fontId="1"/><xf numFmtId="14"/>',
    ...Object.fromEntries(
      names.map((name, id) => [`xl/${id}.xml`, `<worksheet>${sheetOf(sheets[name])}</worksheet>`]),
    ),
    ...parts,
  });
}

export function odsOf(sheets) {
  const cell = (text) =>
    `<table:table-cell table:style-name="${text.startsWith('!') ? 'b' : ''}"><text:p>${xml(text)}</text:p></table:table-cell>`;
  const sheetOf = (rows) =>
    typeof rows === 'string'
      ? rows
      : each(rows, (row) => `<table:table-row>${each(row, cell)}</table:table-row>`);
  const tables = each(
    Object.entries(sheets),
    ([name, rows]) =>
      `<table:table table:name="${name}" table:style-name="${name}">${sheetOf(rows)}</table:table>`,
  );
  const styles =
    '<style name="b"><text-properties fo:font-weight="bold"/></style><style name="Hidden"><table-properties display="false"/></style>';
  return zipOf({'content.xml': `<document>${styles}${tables}</document>`});
}

export const run = (text) =>
  `<w:r>${text.startsWith('!') ? '<w:rPr><w:b/></w:rPr>' : ''}<w:t>${xml(text).replaceAll('\t', '</w:t><w:tab/><w:t>')}</w:t></w:r>`;
export const paragraph = (...texts) => `<w:p>${each(texts, run)}</w:p>`;
export const styled = (style, text) => `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${run(text)}</w:p>`;
export const item = (text, depth = 0) =>
  `<w:p><w:pPr><w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="1"/></w:numPr></w:pPr>${run(text)}</w:p>`;

export function wordTable(rows) {
  const cell = (text) => `<w:tc>${each(text.split('\n'), (line) => paragraph(line))}</w:tc>`;
  return `<w:tbl>${each(rows, (row) => `<w:tr>${each(row, cell)}</w:tr>`)}</w:tbl>`;
}

export function docxOf(...blocks) {
  return zipOf({
    'word/document.xml': `<w:document><w:body>${blocks.join('')}</w:body></w:document>`,
    'word/styles.xml': '<w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style>',
  });
}
