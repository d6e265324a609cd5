import {join} from 'node:path';
import type {Invocation} from '../command/invocation.ts';
import {isLanguage, type Language} from '../messages/languages.ts';
import type {Messages} from '../messages/messages.ts';
import type {Content} from '../play/context.ts';
import {type Subject, withDistinctNames} from '../words/subject.ts';
import {fold} from '../words/text.ts';
import {savedSubjects, subjectsIn} from './own-lists.ts';
import {artIn, openShipped, type Shipped} from './shipped.ts';

type Library = {
  /** The whole of the list that the command line names. */
  readonly list?: Subject;
  readonly contentOf: (language: Language, messages: Messages) => Content;
  readonly withOwnLists: (content: Content) => Promise<Content>;
};

/** Gathers the game's words and pictures. A list on the command line takes the place of every other subject. */
export async function openLibrary({asked, root, folder, isInteractive, say}: Invocation): Promise<Library> {
  const list =
    asked.words === undefined ? undefined : withDistinctNames(await subjectsIn(asked.words, asked, say));
  const opened = new Map<string, Shipped>();
  const art = artIn(root);

  function shippedIn(tag: string): Shipped | undefined {
    const [language = ''] = tag.split('-');
    if (isLanguage(language) && !opened.has(language)) opened.set(language, openShipped(root, language));
    return opened.get(language);
  }

  function shippedSubject(language: string, id: string): Subject | undefined {
    const shipped = shippedIn(language);
    return (
      shipped &&
      [...shipped.subjects(), shipped.dictionary, shipped.firstWords].find((each) => each.id === id)
    );
  }

  function contentOf(language: Language, messages: Messages): Content {
    const shipped = openShipped(root, language, messages.menus.subjectNames);
    opened.set(language, shipped);
    // Files are listed by their English ids, and a menu goes by the names that it shows.
    const themed =
      language === 'en'
        ? shipped.subjects()
        : shipped.subjects().toSorted((a, b) => (fold(a.name) < fold(b.name) ? -1 : 1));
    const subjects = list ?? [...themed, shipped.dictionary, shipped.firstWords];
    return {
      ...shipped,
      language,
      say: messages,
      art,
      vocabulary: (tag) => shippedIn(tag)?.vocabulary ?? null,
      shippedSubject,
      themed,
      subjects,
      hasOwnLists: list !== undefined,
    };
  }

  async function withOwnLists(content: Content): Promise<Content> {
    if (list) return content;
    const own = await savedSubjects(join(folder, 'subjects'), asked, isInteractive, content.say);
    const shipped = content.subjects.filter(({kind}) => kind === 'shipped');
    return {...content, subjects: withDistinctNames([...shipped, ...own]), hasOwnLists: true};
  }

  return {list: list?.[0], contentOf, withOwnLists};
}
