import type {Messages} from '../../messages/messages.ts';
import type {Desk} from '../../play/desk.ts';
import {Failure} from '../../storage/failure.ts';
import {printable, tidy} from '../../words/text.ts';
import {create} from './dom.ts';

/** A larger file can still be read as a list, which is done in parts. */
const mostMegabytes = 64;

/** The files that were picked or dropped. A page sees no others, so a file's name is its path. */
const given = new Map<string, {readonly file: File; readonly bytes?: Uint8Array}>();

/** Gives the file's path. */
export async function receive(file: File): Promise<string> {
  const buffer = file.size > mostMegabytes * 2 ** 20 ? undefined : await file.arrayBuffer();
  given.set(tidy(file.name), {file, bytes: buffer && new Uint8Array(buffer)});
  return tidy(file.name);
}

export const fileAt = (path: string): File => given.get(path)?.file ?? new File([], path);

function open(typed: string, _: string, say: Messages): string {
  const path = typed.replace(/^\.\//, '');
  if (given.has(path)) return path;
  throw new Failure(1, `${printable(path)}: ${say.errors.missing}`);
}

export const desk: Desk = {
  open,
  pick: () =>
    new Promise((resolve) => {
      // Safari forgets a picker that is not in the document.
      const picker = document.body.appendChild(create('input', {type: 'file', hidden: true}));
      for (const event of ['change', 'cancel'])
        picker.addEventListener(event, () => {
          resolve(picker.files?.[0] ? receive(picker.files[0]) : null);
          picker.remove();
        });
      picker.click();
    }),
  placeOf: (path) => (given.has(path) ? path : undefined),
  read(path, say) {
    const bytes = given.get(open(path, '', say))?.bytes;
    if (bytes) return bytes;
    throw new Failure(1, `${printable(path)}: ${say.errors.tooLarge(mostMegabytes)}`);
  },
  save(name, content, say) {
    const href = URL.createObjectURL(new Blob([content as BlobPart], {type: 'application/octet-stream'}));
    create('a', {href, download: name}).click();
    return say.page.downloaded(printable(name));
  },
};
