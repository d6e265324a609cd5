import {isLanguage, type Language} from '../messages/languages.ts';
import type {Messages} from '../messages/messages.ts';
import type {Content} from '../play/context.ts';
import {everydayParts, everydaySubject} from '../words/everyday.ts';
import type {ShippedFiles} from '../words/shipped.ts';
import type {Subject} from '../words/subject.ts';
import {fold} from '../words/text.ts';
import {openShipped, type Shipped} from './shipped.ts';

/** Gives the shipped words and pictures in any language. It keeps what it has read when the language changes. */
export function openContent(files: ShippedFiles): (language: Language, say: Messages) => Content {
  const opened = new Map<string, Shipped>();
  const art = (path: string): string | undefined => files.text(`art/${path}`);

  function shippedIn(tag: string): Shipped | undefined {
    const [language = ''] = tag.split('-');
    if (isLanguage(language) && !opened.has(language)) opened.set(language, openShipped(files, language));
    return opened.get(language);
  }

  function shippedSubject(language: string, id: string): Subject | undefined {
    const shipped = shippedIn(language);
    return (
      shipped &&
      [...shipped.subjects(), shipped.dictionary, shipped.firstWords].find((each) => each.id === id)
    );
  }

  return (language, say) => {
    const named = openShipped(files, language, say.menus.subjectNames);
    const shipped = {...named, vocabulary: (opened.get(language) ?? named).vocabulary};
    opened.set(language, shipped);
    const pairs = new Map<string, Subject | undefined>();
    const everyday = (id: string): Subject | undefined =>
      pairs.get(id) ?? pairs.set(id, everydaySubject(files, id, say)).get(id);
    // Files are listed by their English ids, and a menu goes by the names that it shows.
    const themed =
      language === 'en'
        ? shipped.subjects()
        : shipped.subjects().toSorted((a, b) => (fold(a.name) < fold(b.name) ? -1 : 1));
    return {
      ...shipped,
      language,
      say,
      shipped: files,
      art,
      vocabulary: (tag) => shippedIn(tag)?.vocabulary ?? null,
      shippedSubject: (tag, id) => (everydayParts(id) ? everyday(id) : shippedSubject(tag, id)),
      themed,
      subjects: [...themed, shipped.dictionary, shipped.firstWords],
      hasOwnLists: false,
    };
  };
}
