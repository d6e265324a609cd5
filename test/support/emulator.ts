import xterm from '@xterm/headless';

export function emulator(columns, rows) {
  const terminal = new xterm.Terminal({cols: columns, rows, allowProposedApi: true});
  const write = (text) => new Promise((resolve) => terminal.write(text, resolve));

  /** What a person would see of each cell: the ink of a blank does not show. */
  const cells = () =>
    Array.from({length: rows * columns}, (_, index) => {
      const cell = terminal.buffer.active.getLine(Math.floor(index / columns)).getCell(index % columns);
      const character = cell.getChars().trim();
      const ink = character || cell.isInverse() ? [cell.getFgColor(), !!cell.isBold()] : [];
      return [character, cell.getBgColor(), !!cell.isInverse(), ...ink].join();
    });

  return {write, cells};
}

/** A frame as it looks when simply printed on an empty screen. */
export async function printed(frame, columns, rows) {
  const {write, cells} = emulator(columns, rows);
  await write(frame.replaceAll('\n', '\x1b[m\r\n'));
  return cells();
}
