import xterm from '@xterm/headless';

/** What a person would see of a cell: the ink of a blank does not show. */
function lookOf(cell) {
  const character = cell.getChars().trim();
  const marks = `${cell.isInverse() ? 'i' : ''}${cell.isUnderline() ? 'u' : ''}`;
  const ink =
    character || marks ? `${cell.getFgColor()}${cell.isBold() ? 'b' : ''}${cell.isDim() ? 'd' : ''}` : '';
  return `${character},${cell.getBgColor()},${marks},${ink}`;
}

/** The look of every cell of a terminal. Each row is one string, which is far quicker to compare. */
export function cellsOf({buffer: {active}, cols, rows}) {
  const cell = active.getNullCell();
  return Array.from({length: rows}, (_, row) => {
    const line = active.getLine(row);
    return Array.from({length: cols}, (_, column) => lookOf(line.getCell(column, cell))).join(' ');
  });
}

export function emulator(columns, rows) {
  const terminal = new xterm.Terminal({cols: columns, rows, allowProposedApi: true});
  const write = (text) => new Promise((resolve) => terminal.write(text, resolve));
  return {write, cells: () => cellsOf(terminal)};
}

/** A frame as it looks when simply printed on an empty screen. */
export async function printed(frame, columns, rows) {
  const {write, cells} = emulator(columns, rows);
  await write(frame.replaceAll('\n', '\x1b[m\r\n'));
  return cells();
}
