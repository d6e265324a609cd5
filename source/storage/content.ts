import {getOrCreate} from '../engine/collections.ts';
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

  const shippedIn = (language: Language): Shipped =>
    getOrCreate(opened, language, () => openShipped(files, language));

  function shippedFor(tag: string): Shipped | undefined {
    const [language] = tag.split('-');
    return isLanguage(language) ? shippedIn(language) : undefined;
  }

  return (language, say) => {
    const {subjects, dictionary, firstWords, calendar, letters} = shippedIn(language);
    const names: Readonly<Record<string, string>> = say.menus.subjectNames;
    const named = (subject: Subject): Subject => ({...subject, name: names[subject.id] ?? subject.name});
    const pairs = new Map<string, Subject | undefined>();

    function shippedSubject(tag: string, id: string): Subject | undefined {
      if (everydayParts(id)) return getOrCreate(pairs, id, () => everydaySubject(files, id, say));
      const other = shippedFor(tag);
      const subject =
        other && [...other.subjects(), other.dictionary, other.firstWords].find((each) => each.id === id);
      return subject && named(subject);
    }

    const wholeDictionary = named(dictionary);
    const themed = subjects().map(named);
    // Files are listed by their English ids, and a menu goes by the names that it shows.
    if (language !== 'en') themed.sort((a, b) => (fold(a.name) < fold(b.name) ? -1 : 1));
    return {
      language,
      say,
      shipped: files,
      art: (path) => files.text(`art/${path}`),
      calendar,
      letters,
      vocabulary: (tag) => shippedFor(tag)?.vocabulary ?? null,
      shippedSubject,
      themed,
      dictionary: wholeDictionary,
      subjects: [...themed, wholeDictionary, named(firstWords)],
      hasOwnLists: false,
    };
  };
}
