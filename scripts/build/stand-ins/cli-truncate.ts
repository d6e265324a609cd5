// Ink imports it for a way of wrapping that the game does not use. The real one, loaded on first use.
export default function cliTruncate(...args: unknown[]): string {
  return require('cli-truncate').default(...args);
}
