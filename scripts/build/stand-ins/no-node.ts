// In a page, this takes the place of every module by which Ink would reach Node or a real terminal.

const nothing = (): void => {};

export const env = {};
export const cwd = (): string => '/';
export const Buffer = {isBuffer: (): boolean => false};
export class Stream {}
export const existsSync = (): boolean => false;
export const readFileSync = nothing;

/** Called, it is signal-exit, which gives its own undoing. With `new`, it is stack-utils. */
function standIn(): () => void {
  return Object.assign(nothing, {parseLine: nothing});
}

const members = ['on', 'once', 'off', 'hide', 'show', 'nodeInternals'].map((name) => [name, nothing]);

export default Object.assign(standIn, {env}, Object.fromEntries(members));
