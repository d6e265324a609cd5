export const page = {
  plain: 'Plain text, for screen readers',
  pictures: 'Play with pictures',
  licences: 'Licences',
  screen: 'The game. Shift-Tab leaves it, and leads to the plain text.',
  reply: 'Your reply',
  send: 'Enter',
  copy: 'Copy',
  cannotRun:
    'Word Kraken cannot run here. Open this file in an up-to-date browser, with JavaScript and WebAssembly on.',
  downloaded: (name: string) => `Sent to your downloads: ${name}`,
  needsOut: 'Name the file to write, as in: word-kraken page --out word-kraken.html',
  needsList: 'Those flags are for the page of a lesson. Name a list or a subject too.',
};
