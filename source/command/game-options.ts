import {modeCommands} from '../menus/home.ts';
import type {Content, GameOptions, Services} from '../play/context.ts';
import {changing, home, type Next} from '../play/step.ts';
import {Failure} from '../storage/failure.ts';
import {everydayLanguage, everydayLanguages, everydaySubjects, languageName} from '../words/everyday.ts';
import {isCalled, type Subject} from '../words/subject.ts';
import {tidy} from '../words/text.ts';
import type {Invocation} from './invocation.ts';
import {servicesOf} from './services.ts';

const maxNamesListed = 40;

async function findSubject(
  name: string,
  content: Content,
  services: Services,
): Promise<Pick<GameOptions, 'content'> & {subject: Subject}> {
  const isMeant = (subject: Content['subjects'][number]): boolean => isCalled(subject, name);
  // Reading the player's lists takes time, so it is put off unless the name may be one of theirs.
  if (!content.hasOwnLists && !content.subjects.some(isMeant))
    return findSubject(name, await services.withOwnLists(content), services);
  const {subjects, say} = content;
  const subject =
    subjects.find(isMeant) ??
    subjects.find((each) => each.kind === 'own' && isCalled({...each, name: each.ownName ?? ''}, name));
  if (subject?.kind === 'broken') throw new Failure(1, subject.problem);
  if (subject) return {content, subject};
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
  return asked.command === 'play' && isCalled({id: 'practice', name: say.menus.practice}, asked.subject ?? '')
    ? {...invocation, asked: {...asked, command: 'practice', subject: undefined}}
    : invocation;
}

/** With `previews` off, a doubtful list is taken as it was guessed, and the first step warns of its doubts. */
export async function gameOptionsOf(given: Invocation, previews = true): Promise<GameOptions> {
  const invocation = leadingToPractice(given);
  const {asked, host, settings, settingsFault, say} = invocation;
  const {services, content: shipped} = servicesOf(invocation);
  const command = modeCommands.get(asked.command);
  // The full screen draws the home menu before it reads a long history, if it is told that the game opens there.
  const opensAtHome = asked.command === 'play' && !asked.difficulty;
  const start = command && !opensAtHome ? command.start : home;

  /** A list on the command line takes the place of every other subject. */
  async function wordsToPlay(list?: Subject[]): Promise<Pick<GameOptions, 'content' | 'flags'>> {
    const offered = list ? {...shipped, subjects: list, hasOwnLists: true} : shipped;
    const {content, subject} =
      asked.subject === undefined
        ? {content: offered, subject: wordsToLearn(invocation)}
        : await findSubject(asked.subject, offered, services);
    const flags = {...asked, subject, list: list?.[0]};
    const refusal = command?.refusal?.(flags, say);
    if (refusal) throw new Failure(2, refusal);
    return {content, flags};
  }

  const named =
    asked.words === undefined
      ? undefined
      : await (await import('./named-list.ts')).namedList(asked.words, invocation, services);
  const options = {
    settings,
    settingsFault,
    services,
    venue: host.venue,
    launchSeed: Math.floor(Math.random() * 2 ** 31),
  };
  if (named?.preview && previews) {
    const firstStep = named.preview(async (list) => changing(await wordsToPlay(list), start));
    return {...options, content: shipped, flags: {}, firstStep};
  }
  const withNews: Next = (context) => {
    const step = start(context);
    return {...step, warning: step.warning ?? named?.news};
  };
  const firstStep = named?.news ? withNews : start;
  return {...options, ...(await wordsToPlay(named?.subjects())), firstStep};
}
