// Puts off loading cli-truncate until some text is too long for its box.
export default function cliTruncate(...args: unknown[]): string {
  return require('cli-truncate').default(...args);
}
