import {readdirSync, statSync} from 'node:fs';
import {basename, extname, join} from 'node:path';
import type {ListFlags} from '../command/command-line.ts';
import {playableLanguage} from '../engine/alphabet.ts';
import type {Messages} from '../messages/messages.ts';
import {type BrokenSubject, ownSubjects, type Subject, titleOf} from '../words/subject.ts';
import {printable, shorten, tidy} from '../words/text.ts';
import {Failure, messageOf} from './failure.ts';

/** What editors and file managers leave beside a list. */
export const junkFileName: RegExp = /^[.~]|~$|^(desktop\.ini|thumbs\.db)$/i;

/** Version 1.0 gave these no number in the plain menu, so they must not push other lists down. */
const packedFormats = /\.(xlsx|xlsm|ods|docx|apkg)$/i;

export function listNameOf(path: string, say: Messages): string {
  return shorten(titleOf(tidy(basename(path, extname(path)))).trim(), 40) || say.errors.unnamedList;
}

export async function subjectsIn(path: string, flags: ListFlags, say: Messages): Promise<Subject[]> {
  const {readListFile} = await import('../hosts/node/list-reading.ts');
  const {entries, skippedCount, guesses, language} = await readListFile(path, flags, say.lists);
  const letters = flags.letters ?? (language === null ? undefined : playableLanguage(language));
  const notice =
    skippedCount > 0 || guesses.length > 0 ? say.errors.listNotice(skippedCount, printable(path)) : undefined;
  return ownSubjects(listNameOf(path, say), entries, letters).map((subject) => ({...subject, notice}));
}

/** People expect Week 2 before Week 10. A script keeps the order that its menu numbers were written for. */
function listsIn(folder: string, isForPeople: boolean): string[] {
  try {
    const names = readdirSync(folder, {withFileTypes: true})
      .filter((file) => (file.isFile() || file.isSymbolicLink()) && !junkFileName.test(file.name))
      .map(({name}) => name)
      .sort();
    return isForPeople && names.length > 1
      ? names.sort(new Intl.Collator('en', {numeric: true}).compare)
      : names;
  } catch {
    // Most players have no such folder.
    return [];
  }
}

/** The lists in the subjects folder. One bad file must not keep the others, or the game, from the player. */
export async function savedSubjects(
  folder: string,
  flags: ListFlags,
  isForPeople: boolean,
  say: Messages,
): Promise<Array<Subject | BrokenSubject>> {
  const subjects: Array<Subject | BrokenSubject> = [];
  for (const name of listsIn(folder, isForPeople)) {
    const path = join(folder, name);
    const comesLast = !isForPeople && packedFormats.test(name);
    try {
      // Opening a pipe would wait for ever.
      if (statSync(path, {throwIfNoEntry: false})?.isFile() === false)
        throw new Failure(1, say.errors.notAFile(printable(name)));
      for (const subject of await subjectsIn(path, {letters: flags.letters}, say))
        subjects.push({...subject, comesLast});
    } catch (error) {
      subjects.push({
        id: `broken:${name}`,
        name: listNameOf(path, say),
        kind: 'broken',
        problem: messageOf(error).replace(join(folder, '/'), ''),
      });
    }
  }
  return subjects;
}
