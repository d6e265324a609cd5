import xterm from '@xterm/headless';

/** What a person would see of each cell of a terminal: the ink of a blank does not show. */
export function cellsOf({buffer, cols, rows}) {
  return Array.from({length: rows * cols}, (_, index) => {
    const cell = buffer.active.getLine(Math.floor(index / cols)).getCell(index % cols);
    const character = cell.getChars().trim();
    const marks = [!!cell.isInverse(), !!cell.isUnderline()];
    const ink = character || marks.includes(true) ? [cell.getFgColor(), !!cell.isBold(), !!cell.isDim()] : [];
    return [character, cell.getBgColor(), ...marks, ...ink].join();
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
