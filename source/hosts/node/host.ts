import {resolve} from 'node:path';
import type {Venue} from '../../play/venue.ts';
import type {Host} from '../../storage/host.ts';
import {desk} from './desk.ts';
import {filesIn, shippedIn} from './files.ts';

/** Undefined for a user who has no home folder and has named no other. */
export async function dataFolder({WORD_KRAKEN_HOME}: NodeJS.ProcessEnv): Promise<string | undefined> {
  if (WORD_KRAKEN_HOME) return resolve(WORD_KRAKEN_HOME);
  try {
    // Even loading this asks for the home folder.
    return resolve((await import('env-paths')).default('word-kraken', {suffix: ''}).data);
  } catch {
    return undefined;
  }
}

/** By the variables that gettext reads, in its order. */
function localesOf(env: NodeJS.ProcessEnv): string[] {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  // Windows sets none of them.
  const wanted =
    locale === undefined && process.platform === 'win32'
      ? new Intl.DateTimeFormat().resolvedOptions().locale
      : (locale ?? '');
  return /^(C|POSIX)$/.test(wanted) ? [] : [...(env.LANGUAGE?.split(':') ?? []), wanted];
}

type Machine = {
  /** The folder that holds art/, words/ and dist/. */
  readonly root: string;
  readonly folder: string | undefined;
  readonly venue: Venue;
  readonly env: NodeJS.ProcessEnv;
};

export function nodeHost({root, folder, venue, env}: Machine): Host {
  return {
    data: filesIn(folder),
    shipped: shippedIn(root),
    desk,
    venue,
    readList: async (...asked) => (await import('./list-reading.ts')).readListFile(...asked),
    page: async (lesson) => (await import('./page.ts')).pageIn(root, lesson),
    locales: () => localesOf(env),
    now: () => new Date(),
  };
}
