import {Parser} from 'htmlparser2';

const breaks: ReadonlySet<string> = new Set(['br', 'div', 'p', 'li', 'tr', 'td', 'hr']);
// Opening many tags without closing them costs the parser quadratic time.
const maxLength: number = 8000;

/** Older flash-card exports hold HTML without saying so. */
export function looksLikeHtml(text: string): boolean {
  return /<\/(?:b|i|u|div|span|p|em|strong)>|<br ?\/?>|&nbsp;/.test(text);
}

/** Makes a function that gives the words of a flash card's field, without its tags and sounds. */
export function htmlReader(): (html: string) => string {
  let text = '';
  let hidden = false;
  const onTag = (name: string, opens: boolean): void => {
    if (breaks.has(name)) text += ' ';
    if (name === 'style' || name === 'script') hidden = opens;
  };
  const parser = new Parser({
    ontext: (part) => {
      if (!hidden) text += part;
    },
    onopentagname: (name) => onTag(name, true),
    onclosetag: (name) => onTag(name, false),
  });
  return (html) => {
    if (!/[<&[]/.test(html)) return html;
    text = '';
    parser.parseComplete(html.slice(0, maxLength).replace(/\[sound:[^[\]]*\]/g, ''));
    return text;
  };
}
