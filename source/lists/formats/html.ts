import {Parser} from 'htmlparser2';

const breaks: ReadonlySet<string> = new Set(['br', 'div', 'p', 'li', 'tr', 'td', 'hr']);
const unseen: ReadonlySet<string> = new Set(['style', 'script', 'rt']);
// Opening many tags without closing them costs the parser quadratic time.
const maxLength: number = 8000;

/** The words of a flash card's field, without its tags and sounds. */
export function withoutHtml(html: string): string {
  if (!/[<&[]/.test(html)) return html;
  let text = '';
  let hidden = false;
  const onTag = (name: string, opens: boolean): void => {
    if (breaks.has(name)) text += ' ';
    if (unseen.has(name)) hidden = opens;
  };
  new Parser({
    ontext: (part) => {
      if (!hidden) text += part;
    },
    onopentagname: (name) => onTag(name, true),
    onclosetag: (name) => onTag(name, false),
  }).end(html.slice(0, maxLength).replace(/\[sound:[^[\]]*\]/g, ''));
  return text;
}
