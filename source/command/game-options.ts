import {modeCommands} from '../menus/home.ts';
import {loadMessages} from '../messages/languages.ts';
import type {Content, GameOptions, Services} from '../play/context.ts';
import {home} from '../play/step.ts';
import {freeLabel} from '../progress/lists.ts';
import {dayOf} from '../progress/progress.ts';
import {openContent} from '../storage/content.ts';
import {Failure} from '../storage/failure.ts';
import {openStore} from '../storage/store.ts';
import {everydayLanguage, everydayLanguages, everydaySubjects, languageName} from '../words/everyday.ts';
import {isCalled, type Subject} from '../words/subject.ts';
import {tidy} from '../words/text.ts';
import type {Invocation} from './invocation.ts';

const maxNamesListed = 40;

async function findSubject(name: string, {content, services}: GameOptions): Promise<Subject> {
  const isMeant = (subject: Content['subjects'][number]): boolean => isCalled(subject, name);
  // Reading the player's lists takes time, so it is put off unless the name may be one of theirs.
  const {subjects, say} = content.subjects.some(isMeant) ? content : await services.withOwnLists(content);
  const subject = subjects.find(isMeant);
  if (subject?.kind === 'broken') throw new Failure(1, subject.problem);
  if (subject) return subject;
  const names = subjects.slice(0, maxNamesListed).map((candidate) => candidate.name.toLowerCase());
  const choose = subjects.length > maxNamesListed ? say.usage.chooseFromFirst : say.usage.chooseFrom;
  throw new Failure(2, `${say.usage.noSubject(tidy(name))}\n${choose(names)}`);
}

/** The everyday words that `--learn` and `--from` ask for. */
function wordsToLearn({asked, host: {shipped}, settings: {language}, say}: Invocation): Subject | undefined {
  if (asked.learn === undefined) return undefined;
  const [learn = '', from = ''] = [asked.learn, asked.from ?? language].map((typed) => {
    const tag = everydayLanguage(shipped, typed, say);
    if (tag === undefined) throw new Failure(2, say.learn.unknown(tidy(typed), everydayLanguages(shipped)));
    return tag;
  });
  if (learn === from) throw new Failure(2, say.learn.fromItself(languageName(learn, language)));
  return everydaySubjects(shipped, {learn, from}, say)[0];
}

/** Practice is a mode, which `--subject` can name too. */
function leadingToPractice(invocation: Invocation): Invocation {
  const {asked, say} = invocation;
  return isCalled({id: 'practice', name: say.menus.practice}, asked.subject ?? '')
    ? {...invocation, asked: {...asked, command: 'practice', subject: undefined}}
    : invocation;
}

export async function gameOptionsOf(given: Invocation): Promise<GameOptions> {
  const invocation = leadingToPractice(given);
  const {asked, host, settings, settingsFault, say} = invocation;
  let messagesInUse = say;
  const store = openStore(host.data, () => messagesInUse, host.now);
  const shippedContent = openContent(host.shipped);
  const list = asked.words === undefined ? undefined : await namedList(asked.words, invocation, store);
  // A list on the command line takes the place of every other subject.
  const withList = (content: Content): Content =>
    list ? {...content, subjects: list, hasOwnLists: true} : content;

  const services: Services = {
    store,
    say: () => messagesInUse,
    async loadContent(language) {
      messagesInUse = await loadMessages(language);
      return withList(shippedContent(language, messagesInUse));
    },
    async withOwnLists(content) {
      if (list) return content;
      const {shelvedSubjects} = await import('../storage/own-lists.ts');
      const shipped = content.subjects.filter(({kind}) => kind === 'shipped');
      const taken = new Set(
        [...shipped.map(({name}) => name), content.say.menus.practice].map((name) => name.toLowerCase()),
      );
      const own = (await shelvedSubjects(host, store, asked.letters, content.say)).map((subject) => {
        const name = freeLabel(subject.name, [content.say.home.ownList], taken);
        taken.add(name.toLowerCase());
        return {...subject, name};
      });
      return {...content, subjects: [...shipped, ...own], hasOwnLists: true};
    },
    shelf: async () => (await import('../storage/shelf.ts')).openShelf(host),
    backups: async () => (await import('../storage/backup.ts')).openBackups(host.data),
    desk: host.desk,
    readList: host.readList,
    page: host.page,
    today: () => dayOf(host.now()),
  };
  const command = modeCommands.get(asked.command);
  const options: GameOptions = {
    content: withList(shippedContent(settings.language, say)),
    flags: {...asked, subject: undefined, list: list?.[0]},
    settings,
    settingsFault,
    venue: host.venue,
    launchSeed: Math.floor(Math.random() * 2 ** 31),
    firstStep: command?.start ?? home,
    services,
  };
  const subject =
    asked.subject === undefined ? wordsToLearn(invocation) : await findSubject(asked.subject, options);
  const flags = {...options.flags, subject};
  const refusal = command?.refusal?.(flags, say);
  if (refusal) throw new Failure(2, refusal);
  const content = subject?.kind === 'own' ? await services.withOwnLists(options.content) : options.content;
  return {...options, content, flags};
}

async function namedList(
  path: string,
  {asked, host, say}: Invocation,
  store: Services['store'],
): Promise<Subject[]> {
  const reading = await host.readList(path, asked, say.lists);
  const {subjectsIn} = await import('../storage/own-lists.ts');
  return subjectsIn(
    [
      {
        place: host.desk.placeOf(path) ?? path,
        reading: {...reading, language: asked.letters ?? reading.language},
      },
    ],
    host,
    store,
    say,
  );
}
