import {spawnSync} from 'node:child_process';
import {mkdtempSync, rmSync, truncateSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {afterAll, afterEach, expect, test, vi} from 'vitest';
import {command} from '../../scripts/lib/pty.ts';
import {readListFile, timeLimited} from '../../source/hosts/node/list-reading.ts';
import {fileOf} from '../../source/lists/formats/file.ts';
import {findAtOnce, findInWorker} from '../../source/lists/guard.ts';
import {ListError} from '../../source/lists/refusal.ts';
import {lists} from '../../source/messages/en/lists.ts';
import {brief, read} from './reading.ts';
import {xlsxOf} from './zips.ts';

const folder = mkdtempSync(join(tmpdir(), 'word-kraken-'));
afterAll(() => rmSync(folder, {recursive: true}));

afterEach(() => vi.useRealTimers());

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test('a workbook is read from the disk in parts', async () => {
  expect(brief(await readListFile(saved('a.xlsx', xlsxOf({A: [['cat']]})), {}, lists))).toEqual(['cat']);
});

test('a problem names the file, and has status 1', async () => {
  const huge = saved('huge.txt', 'cat');
  truncateSync(huge, 33 * 2 ** 20);
  for (const [path, cause] of [
    [huge, 'is larger than 32 MB'],
    [folder, 'is a folder'],
    [join(folder, 'none'), 'no such file'],
  ]) {
    const failure = expect.objectContaining({
      status: 1,
      message: expect.stringContaining(`${path}: ${cause}`),
    });
    await expect(readListFile(path, {}, lists)).rejects.toEqual(failure);
    await expect(readListFile(path, {raw: 'runs'}, lists)).rejects.toEqual(failure);
  }
});

test('an unknown encoding has status 2', async () => {
  await expect(readListFile(saved('a.txt', 'cat'), {encoding: 'morse'}, lists)).rejects.toMatchObject({
    status: 2,
  });
});

function checked(path) {
  const env = {...process.env, WORD_KRAKEN_HOME: folder};
  return spawnSync(process.execPath, [command, 'check', path, '--language', 'en'], {env, encoding: 'utf8'});
}

test('a list of 100,000 rows is read, by a worker', () => {
  const rows = Array.from({length: 100_000}, (_, index) => `word${index},clue number ${index}`);
  expect(checked(saved('long.csv', `Word,Clue\n${rows.join('\n')}`)).stdout).toContain('100000 words');
});

test.each([
  ['endless-view.apkg', 'is damaged'],
  ['repeated-cells.ods', 'is larger than 100 MB'],
])('%s, which is small but costly, is refused with its name and the reason', (name, reason) => {
  const {status, stderr} = checked(join(import.meta.dirname, '../fixtures/lists/costly', name));
  expect([status, stderr]).toEqual([1, expect.stringContaining(`${name}: ${reason}`)]);
});

test('so are a long text that many cells share, and a mass of empty JSON', async () => {
  const cells = '<row><c t="s"><v>0</v></c></row>'.repeat(2000);
  const book = xlsxOf({A: cells}, {'xl/sharedStrings.xml': `<si><t>${'a'.repeat(100_000)}</t></si>`});
  await expect(read(book)).rejects.toThrow('100 MB');
  await expect(read(`[${'{},'.repeat(1_400_000)}{}]`, {}, 'a.json')).rejects.toThrow('100 MB');
});

test('a small file whose reading is cut short is left to a worker', async () => {
  const timed = () => {
    throw new ListError('tooCostly');
  };
  for (const [name, bytes] of [
    ['a.txt', Buffer.from('cat')],
    ['a.xlsx', xlsxOf({A: [['cat']]})],
  ])
    expect(await findAtOnce(fileOf(name, bytes), {}, timed)).toBeNull();
});

test("work that never ends is cut short even in the game's own thread", () => {
  const timed = timeLimited();
  expect(timed(() => 'done')).toBe('done');
  expect(() => timed(() => /^(a+)+$/.test(`${'a'.repeat(80)}b`))).toThrow('tooCostly');
});

function stuckRead() {
  vi.useFakeTimers();
  const [stop, report, controller] = [vi.fn(), vi.fn(), new AbortController()];
  const start = (hear) => {
    hear({rows: 5000});
    return stop;
  };
  const outcome = findInWorker('a.csv', lists, start, {signal: controller.signal, report}).catch(
    (error) => error,
  );
  return {stop, report, controller, outcome};
}

test('a worker that never ends shows its progress, and is stopped within ten seconds', async () => {
  const {stop, report, outcome} = stuckRead();
  await vi.advanceTimersByTimeAsync(2000);
  expect(report).toHaveBeenLastCalledWith('Reading a.csv: 5000 rows, 2 s');
  expect(stop).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(7000);
  expect([(await outcome).refusal, stop.mock.calls.length]).toEqual([['tooCostly'], 1]);
});

test('a worker is stopped when the player gives up', async () => {
  const {stop, controller, outcome} = stuckRead();
  controller.abort('Esc');
  await vi.advanceTimersByTimeAsync(200);
  expect([await outcome, stop.mock.calls.length]).toEqual(['Esc', 1]);
});
