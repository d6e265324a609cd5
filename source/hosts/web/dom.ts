/** An element of shell.template. */
export const element = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

/** The old command, as `navigator.clipboard` is missing on a school's plain http server. */
export function copy(text: string): void {
  const focused = document.activeElement as HTMLElement | null;
  const source = document.body.appendChild(
    create('textarea', {value: text, readOnly: true, className: 'unseen'}),
  );
  source.select();
  if (!document.execCommand('copy')) void navigator.clipboard?.writeText(text);
  source.remove();
  focused?.focus();
}
