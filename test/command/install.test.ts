import {execFileSync} from 'node:child_process';
import {cpSync, readFileSync, symlinkSync} from 'node:fs';
import {join} from 'node:path';
import {expect, inject, test} from 'vitest';
import {keystrokes, Pty, root} from '../../scripts/lib/pty.ts';
import {closing} from '../support/command.ts';
import {scratchFolder} from '../support/scratch.ts';

const env = {...process.env, ...inject('neededByNpm')};
const npm = (cwd, ...args) =>
  execFileSync('npm', args, {cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe']});

test('the tarball holds only the game, installs, plays, reads a workbook and writes a page', async () => {
  // Packing builds, so it is done on a copy: other tests are running the bundle here.
  const copy = scratchFolder();
  cpSync(root, copy, {
    recursive: true,
    filter: (path) => !/^[\\/](node_modules|dist|\.git)$/.test(path.slice(root.length)),
  });
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  const [{filename, files}] = JSON.parse(npm(copy, 'pack', '--json', '--silent'));
  const paths = files.map(({path}) => path);
  const expected =
    /^(dist\/([\w-]+\.cjs|notices\.txt|page\.json|cache\/[\w-]+\.cjs\.v[\w.-]+)|art\/.+\.txt|words\/.+\.(tsv|txt)|package\.json|readme\.md|license)$/;
  expect(paths.filter((path) => !expected.test(path))).toEqual([]);
  expect(paths).toEqual(
    expect.arrayContaining([
      'dist/notices.txt',
      expect.stringMatching(`^dist/cache/small-\\w+.cjs.${process.version}-${process.arch}$`),
      'words/en/notices.txt',
      'license',
    ]),
  );

  const prefix = scratchFolder();
  npm(
    prefix,
    'install',
    '--global',
    '--prefix',
    prefix,
    '--engine-strict',
    '--prefer-offline',
    '--no-audit',
    join(copy, filename),
  );
  const pty = closing(new Pty(join(prefix, 'bin/word-kraken'), [], {cwd: scratchFolder()}));
  await pty.shows(/█[\s\S]*> Play/);
  expect(await pty.press(keystrokes('\r\r\rabcdefghijklmnopqrstuvwxyz'), 'Par:')).toContain('The answer:');

  const [workbook, page] = [
    join(root, 'test/fixtures/data-1.1-school/subjects/Kitchen.xlsx'),
    join(prefix, 'page.html'),
  ];
  const installed = (args, input) =>
    execFileSync(join(prefix, 'bin/word-kraken'), args, {
      input,
      encoding: 'utf8',
      env: {...process.env, WORD_KRAKEN_HOME: pty.home},
    });
  expect(installed(['lesson', workbook, '--in-order'], 'spoon\n')).toContain('You win!');
  installed(['page', '--out', page]);
  expect(readFileSync(page, 'utf8')).toMatch(
    /"cover":"H4sI.*"reader\/worker\.js".*"words\/en\/vocabulary\.txt"/,
  );
});
