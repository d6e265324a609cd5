import {join} from 'node:path';
import {isLanguage, type Language, loadMessages} from '../messages/languages.ts';
import type {Messages} from '../messages/messages.ts';
import {type Content, type GameOptions, newContext} from '../modes/context.ts';
import {modeCommands} from '../modes/home.ts';
import {practiceId, practiceSubject} from '../modes/practice.ts';
import {home} from '../modes/step.ts';
import {dayOf} from '../progress/progress.ts';
import {isCalled, type Subject, withDistinctNames} from '../words/subject.ts';
import {fold, tidy} from '../words/text.ts';
import {Failure} from './failure.ts';
import type {Invocation} from './invocation.ts';
import {savedSubjects, subjectsIn} from './own-lists.ts';
import {artIn, openShipped, type Shipped} from './shipped.ts';
import {openStore} from './store.ts';

// The flag reader gets these from here. Importing modes/ itself would split the first frame's code into more files.
export {modeCommands};

const maxNamesListed = 40;

/** Reading the player's lists takes time, so it is put off unless `--subject` may mean one of them. */
function mayNameOwnList(name: string | undefined, {subjects}: Content): boolean {
  return name !== undefined && !subjects.some((subject) => !subject.comesLast && isCalled(subject, name));
}

function findSubject(name: string, options: GameOptions): Subject {
  const {content, services, settings} = options;
  const {subjects, say} = content;
  const called = subjects.filter((subject) => isCalled(subject, name));
  const isPractice = isCalled({id: practiceId, name: say.menus.practice}, name);
  const subject =
    called.find(({comesLast}) => !comesLast) ??
    called[0] ??
    (isPractice ? practiceSubject(newContext(options, services.store.read(settings.player))) : null);
  if (subject?.kind === 'broken') throw new Failure(1, subject.problem);
  if (subject) return subject;
  const names = subjects.slice(0, maxNamesListed).map((candidate) => candidate.name.toLowerCase());
  const choose = subjects.length > maxNamesListed ? say.usage.chooseFromFirst : say.usage.chooseFrom;
  throw new Failure(2, `${say.usage.noSubject(tidy(name))}\n${choose(names)}`);
}

export async function gameOptionsOf({
  asked,
  root,
  folder,
  isInteractive,
  settings,
  settingsFault,
  say,
}: Invocation): Promise<GameOptions> {
  const list =
    asked.words === undefined ? undefined : withDistinctNames(await subjectsIn(asked.words, asked, say));
  const opened = new Map<string, Shipped>();
  const art = artIn(root);
  let current = say;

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
    opened.set(language, {...shipped, vocabulary: opened.get(language)?.vocabulary ?? shipped.vocabulary});
    current = messages;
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

  const command = modeCommands.get(asked.command);
  const content = contentOf(settings.language, say);
  const options: GameOptions = {
    content: mayNameOwnList(asked.subject, content) ? await withOwnLists(content) : content,
    flags: {...asked, subject: undefined, list: list?.[0]},
    settings,
    settingsFault,
    isInteractive,
    luck: Math.floor(Math.random() * 2 ** 31),
    firstStep: command?.start ?? home,
    services: {
      store: openStore(folder, () => current),
      loadContent: async (language) => contentOf(language, await loadMessages(language)),
      withOwnLists,
      listFiles: async () => (await import('./list-files.ts')).openListFiles(join(folder, 'subjects')),
      today: () => dayOf(new Date()),
    },
  };
  const subject = asked.subject === undefined ? undefined : findSubject(asked.subject, options);
  const flags = {...options.flags, subject};
  const refusal = command?.refusal?.(flags, say);
  if (refusal) throw new Failure(2, refusal);
  return {...options, flags};
}
