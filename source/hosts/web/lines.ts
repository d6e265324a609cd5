import type {Console} from '../../line/console.ts';
import type {Messages} from '../../messages/messages.ts';
import {copy, create, element} from './dom.ts';

/** The plain game's console: a log that a screen reader follows, and one text box. */
export function openLines(say: () => Messages): Console {
  const [log, reply] = [element('log'), element<HTMLInputElement>('reply')];
  const typed: string[] = [];
  let lastEcho: HTMLElement | undefined;
  let wake = (): void => {};

  function add<Added extends HTMLElement>(added: Added): Added {
    log.append(added);
    reply.scrollIntoView({block: 'nearest'});
    return added;
  }

  function write(text: string): void {
    if (text.trim() !== '') add(create('p', {textContent: text.replace(/^\n+|\n+$/g, '')}));
  }

  element('form').addEventListener('submit', (event) => {
    event.preventDefault();
    typed.push(reply.value);
    reply.value = '';
    reply.focus();
    wake();
  });
  element('form').hidden = false;
  reply.focus();

  async function next(): Promise<IteratorResult<string, undefined>> {
    if (typed.length === 0) await new Promise<void>((resolve) => (wake = resolve));
    const value = typed.shift() ?? '';
    // A screen reader has just heard it typed.
    lastEcho = add(create('p', {textContent: `> ${value}`, ariaHidden: 'true'}));
    return {value};
  }

  return {
    write,
    warn: write,
    hideLastLine: () => lastEcho?.remove(),
    offerCopy: (text) =>
      void add(create('button', {textContent: say().page.copy, onclick: () => copy(text)})),
    lines: {next},
  };
}
