import {join} from 'node:path';
import {modeCommands} from '../menus/home.ts';
import {loadMessages} from '../messages/languages.ts';
import {practiceId, practiceSubject} from '../modes/practice.ts';
import {type Content, type GameOptions, newContext} from '../play/context.ts';
import {home} from '../play/step.ts';
import {dayOf} from '../progress/progress.ts';
import {openLibrary} from '../storage/content.ts';
import {Failure} from '../storage/failure.ts';
import {openStore} from '../storage/store.ts';
import {isCalled, type Subject} from '../words/subject.ts';
import {tidy} from '../words/text.ts';
import type {Invocation} from './invocation.ts';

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

export async function gameOptionsOf(invocation: Invocation): Promise<GameOptions> {
  const {asked, folder, isInteractive, settings, settingsFault, say} = invocation;
  const {list, contentOf, withOwnLists} = await openLibrary(invocation);
  let messagesInUse = say;
  const command = modeCommands.get(asked.command);
  const content = contentOf(settings.language, say);
  const options: GameOptions = {
    content: mayNameOwnList(asked.subject, content) ? await withOwnLists(content) : content,
    flags: {...asked, subject: undefined, list},
    settings,
    settingsFault,
    isInteractive,
    launchSeed: Math.floor(Math.random() * 2 ** 31),
    firstStep: command?.start ?? home,
    services: {
      store: openStore(folder, () => messagesInUse),
      async loadContent(language) {
        messagesInUse = await loadMessages(language);
        return contentOf(language, messagesInUse);
      },
      withOwnLists,
      listFiles: async () => (await import('../hosts/node/desk.ts')).openListFiles(join(folder, 'subjects')),
      today: () => dayOf(new Date()),
    },
  };
  const subject = asked.subject === undefined ? undefined : findSubject(asked.subject, options);
  const flags = {...options.flags, subject};
  const refusal = command?.refusal?.(flags, say);
  if (refusal) throw new Failure(2, refusal);
  return {...options, flags};
}
