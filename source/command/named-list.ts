import {listOptionsOf} from '../lists/layout.ts';
import type {Reading, ReadOptions} from '../lists/read-list.ts';
import type {Services} from '../play/context.ts';
import {type Next, quit} from '../play/step.ts';
import {checksumOf} from '../progress/kept.ts';
import {decoder, encodeRecord, isText} from '../progress/records.ts';
import {unlessRefused} from '../storage/failure.ts';
import {followRecords} from '../storage/files.ts';
import {subjectsIn} from '../storage/own-lists.ts';
import type {Subject} from '../words/subject.ts';
import {printable} from '../words/text.ts';
import type {Invocation} from './invocation.ts';

const readingsFile = 'readings.jsonl';

/** A line of readings.jsonl: how the player chose to have a doubtful file read. */
type Accepted = {readonly file: string; readonly check: number; readonly options: ReadOptions};

const decodeAccepted = decoder<Accepted>(({file, options}) => isText(file) && options instanceof Object);

/** The list that the command line names. */
type NamedList = {
  readonly subjects: () => Subject[];
  /** How it was read: one line, or else its doubts. */
  readonly news?: string;
  /** Set while a person has yet to see its doubts. */
  readonly preview?: (play: (subjects: Subject[]) => Promise<Next>) => Next;
};

export async function namedList(
  path: string,
  {asked, host, say}: Invocation,
  services: Services,
): Promise<NamedList> {
  const flags = listOptionsOf(asked);
  const guessed = await services.readList(path, flags, say.lists);
  const file = host.desk.placeOf(path);
  const subjectsOf = (reading: Reading): Subject[] =>
    subjectsIn([{path: file ?? path, column: flags.answerColumn, reading}], host, services);
  const named = (line: string): string => `${printable(path)}: ${line}`;
  const settled = (reading: Reading): NamedList => ({
    subjects: () => subjectsOf(reading),
    // A script hears only of what it could not have expected.
    news: host.venue.isAttended || (reading.language && !flags.letters) ? reading.summary : undefined,
  });
  if (guessed.doubts.length === 0) return settled(guessed);

  const doubtful = {
    subjects: () => subjectsOf(guessed),
    news: [...guessed.doubts.map(named), say.errors.seeCheck(printable(path))].join('\n'),
  };
  if (!host.venue.remembersChoices || file === undefined) return doubtful;

  const check = checksumOf(JSON.stringify([flags, guessed.entries.map(({answer}) => answer)]));
  const last = unlessRefused(followRecords(host.data, readingsFile, decodeAccepted))?.findLast(
    (line) => line.file === file,
  );
  if (last?.check === check) return settled(await services.readList(path, last.options, say.lists));
  // A file that has changed is shown again with the last choices, but for its rows, whose numbers may have moved.
  const choices = {...last?.options, rows: undefined, ...flags};

  const menus = await import('../menus/lists/preview.ts');
  const preview: NamedList['preview'] = (play) =>
    menus.preview({
      path,
      options: choices,
      use: 'play',
      done: (reading, options) => () => ({
        kind: 'task',
        run() {
          const line = encodeRecord({file, check, options}, host.now().toISOString());
          unlessRefused(() => host.data.append(readingsFile, [line]));
          return play(subjectsOf(reading));
        },
      }),
      back: quit,
    });
  return {...doubtful, preview};
}
