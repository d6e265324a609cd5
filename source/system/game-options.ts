import {readdirSync} from 'node:fs';
import {basename, extname, join} from 'node:path';
import type {Messages} from '../messages/messages.ts';
import {type GameOptions, newContext} from '../modes/context.ts';
import {dailyWordOf} from '../modes/daily.ts';
import {practiceSubject} from '../modes/practice.ts';
import {soloAtOnce} from '../modes/solo.ts';
import {
  type BrokenSubject,
  isCalled,
  ownSubjects,
  type Subject,
  titleOf,
  withDistinctNames,
} from '../words/subject.ts';
import {shorten, tidy} from '../words/text.ts';
import {today} from './clock.ts';
import type {CommandLine} from './command-line.ts';
import {dataFolder} from './data-folder.ts';
import {Failure, messageOf} from './failure.ts';
import {openStore} from './history.ts';
import {openShipped} from './shipped.ts';

/** What editors and file managers leave beside a list. */
const litter = /^[.~]|~$|^(desktop\.ini|thumbs\.db)$/i;

const maxNamesListed = 40;

function nameOf(path: string, say: Messages): string {
  return shorten(titleOf(tidy(basename(path, extname(path)))).trim(), 40) || say.errors.unnamedList;
}

async function subjectsIn(
  path: string,
  say: Messages,
  answerColumn?: number,
): Promise<[Subject, ...Subject[]]> {
  const {readListFile} = await import('./list-file.ts');
  return ownSubjects(nameOf(path, say), (await readListFile(path, {answerColumn}, say.lists)).entries);
}

function listsIn(folder: string): string[] {
  try {
    return readdirSync(folder, {withFileTypes: true})
      .filter((file) => (file.isFile() || file.isSymbolicLink()) && !litter.test(file.name))
      .map(({name}) => join(folder, name))
      .sort();
  } catch {
    // Most players have no such folder.
    return [];
  }
}

/** One bad file must not keep the others, or the game, from the player. */
async function droppedSubjects(folder: string, say: Messages): Promise<Array<Subject | BrokenSubject>> {
  const lists = listsIn(folder).map((path) =>
    subjectsIn(path, say).catch(
      (error: unknown): BrokenSubject => ({
        name: nameOf(path, say),
        kind: 'broken',
        problem: messageOf(error).replace(join(folder, '/'), ''),
      }),
    ),
  );
  return (await Promise.all(lists)).flat();
}

function findSubject(name: string, options: GameOptions): Subject {
  const {subjects, say} = options.content;
  const subject =
    subjects.find((candidate) => isCalled(candidate, name)) ??
    (isCalled({name: say.menus.practice}, name)
      ? practiceSubject(newContext(options, options.store.read()))
      : null);
  if (subject?.kind === 'broken') throw new Failure(1, subject.problem);
  if (subject) return subject;
  const names = subjects.slice(0, maxNamesListed).map((candidate) => candidate.name.toLowerCase());
  const choose = subjects.length > maxNamesListed ? say.usage.chooseFromFirst : say.usage.chooseFrom;
  throw new Failure(2, `${say.usage.noSubject(tidy(name))}\n${choose(names)}`);
}

export async function gameOptionsOf(asked: CommandLine, root: string, say: Messages): Promise<GameOptions> {
  const shipped = openShipped(root);
  const {dictionary} = shipped;
  const own = asked.words === undefined ? undefined : await subjectsIn(asked.words, say, asked.answerColumn);
  const subjects = withDistinctNames(
    own ?? [
      ...shipped.subjects(),
      dictionary,
      ...(await droppedSubjects(join(dataFolder(), 'subjects'), say)),
    ],
  );
  const options: GameOptions = {
    content: {...shipped, say, subjects, captions: shipped.captions()},
    flags: {...asked, subject: undefined},
    firstStep: asked.command === 'daily' ? dailyWordOf(asked.date) : soloAtOnce,
    store: openStore(dataFolder(), say),
    today,
  };
  // A list with subjects of its own still has a menu to ask, unless the flags name a whole game.
  const wholeList = own?.length === 1 || asked.difficulty ? own?.[0] : undefined;
  const subject = asked.subject === undefined ? wholeList : findSubject(asked.subject, options);
  return {...options, flags: {...options.flags, subject}};
}
