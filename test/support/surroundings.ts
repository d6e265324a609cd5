import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';

/** Runs once, before any test. It gives the tests, and all that they start, the same surroundings on every machine. */
export default function surround({provide}) {
  const {env} = process;
  const scratchRoot = mkdtempSync(join(tmpdir(), 'word-kraken-test-'));
  provide('scratchRoot', scratchRoot);
  provide('neededByNpm', {HOME: env.HOME, NODE_EXTRA_CA_CERTS: env.NODE_EXTRA_CA_CERTS});

  // Even a test that forgets to choose a folder cannot reach the user's data or cache.
  for (const name of [
    'WORD_KRAKEN_HOME',
    'HOME',
    'USERPROFILE',
    'XDG_DATA_HOME',
    'XDG_CACHE_HOME',
    'LOCALAPPDATA',
  ])
    env[name] = scratchRoot;

  for (const name of Object.keys(env)) if (/^(LC_|LANGUAGE$)/.test(name)) delete env[name];
  env.LANG = 'C.UTF-8';
  env.TZ = 'UTC';

  // Node reads these certificates at every start, which takes longer than most commands of the game do.
  delete env.NODE_EXTRA_CA_CERTS;

  return () => rmSync(scratchRoot, {recursive: true, force: true});
}
