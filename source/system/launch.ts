import {readdirSync} from 'node:fs';
import {basename, extname, join} from 'node:path';
import {lists} from '../messages/en/lists.ts';
import {practiceName, practiceSubject} from '../state/practice.ts';
import type {Launch, Store, World} from '../state/session.ts';
import {
  type BrokenSubject,
  isCalled,
  ownSubjects,
  type Subject,
  titleOf,
  withDistinctNames,
} from '../words/subject.ts';
import {shorten, tidy} from '../words/text.ts';
import {Failure, messageOf} from './failure.ts';
import {openStore} from './history.ts';
import type {Options} from './options.ts';
import type {Shipped} from './shipped.ts';

/** What editors and file managers leave beside a list. */
const litter = /^[.~]|~$|^(desktop\.ini|thumbs\.db)$/i;

const maxNamesListed = 40;

function nameOf(path: string): string {
  return shorten(titleOf(tidy(basename(path, extname(path)))).trim(), 40) || 'My list';
}

async function subjectsIn(path: string, answerColumn?: number): Promise<[Subject, ...Subject[]]> {
  const {readListFile} = await import('./list-file.ts');
  return ownSubjects(nameOf(path), (await readListFile(path, {answerColumn}, lists)).entries);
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
async function droppedSubjects(folder: string): Promise<Array<Subject | BrokenSubject>> {
  const lists = listsIn(folder).map((path) =>
    subjectsIn(path).catch(
      (error: unknown): BrokenSubject => ({
        name: nameOf(path),
        kind: 'broken',
        problem: messageOf(error).replace(join(folder, '/'), ''),
      }),
    ),
  );
  return (await Promise.all(lists)).flat();
}

function findSubject(subjects: World['subjects'], name: string, store: Store): Subject {
  const subject =
    subjects.find((candidate) => isCalled(candidate, name)) ??
    (isCalled({name: practiceName}, name) ? practiceSubject(store.read()) : null);
  if (subject?.kind === 'broken') throw new Failure(1, subject.problem);
  if (subject) return subject;
  const names = subjects.slice(0, maxNamesListed).map((candidate) => candidate.name.toLowerCase());
  const more = subjects.length > maxNamesListed ? ', and more' : '';
  throw new Failure(2, `There is no subject "${tidy(name)}".\nChoose from: ${names.join(', ')}${more}.`);
}

export async function prepareLaunch(options: Options, shipped: Shipped, dataFolder: string): Promise<Launch> {
  const {dictionary, calendar, vocabulary} = shipped;
  const store = openStore(dataFolder);
  const own = options.words === undefined ? undefined : await subjectsIn(options.words, options.answerColumn);
  const subjects = withDistinctNames(
    own ?? [...shipped.subjects(), dictionary, ...(await droppedSubjects(join(dataFolder, 'subjects')))],
  );
  // A list with subjects of its own still has a menu to ask, unless the flags name a whole game.
  const wholeList = own?.length === 1 || options.difficulty ? own?.[0] : undefined;
  return {
    store,
    vocabulary,
    world: {
      subjects,
      dictionary,
      calendar,
      captions: shipped.captions(),
      seed: options.seed,
      seedGiven: options.seedGiven,
      overrides: {lives: options.lives, hints: options.hints},
    },
    preset: {
      subject: options.subject === undefined ? wholeList : findSubject(subjects, options.subject, store),
      difficulty: options.difficulty,
      daily: options.command === 'daily' ? options.date : undefined,
    },
  };
}
