import {createHash} from 'node:crypto';
import {readdirSync, readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {root} from '../../scripts/lib/pty.ts';
import {clueFaults} from '../../scripts/words/clue-rules.ts';
import {dailyWord, isDate} from '../../source/words/daily.ts';
import {readShipped} from '../../source/words/shipped.ts';
import {ownSubjects} from '../../source/words/subject.ts';
import {read} from '../lists/reading.ts';
import {banana, shipped} from '../support/words.ts';

const files = [
  'dictionary.tsv',
  'daily.tsv',
  ...readdirSync(`${root}/words/en/subjects`).map((name) => `subjects/${name}`),
];

test.for(files)('the quick reader and the general one agree on %s', async (file) => {
  const bytes = readFileSync(`${root}/words/en/${file}`);
  const {entries, skipped} = await read(bytes);
  expect(skipped).toEqual([]);
  expect(readShipped(bytes.toString()).map(({familiarity, misses, ...entry}) => entry)).toEqual(entries);
});

test.for([...shipped.subjects(), shipped.dictionary])('the pools of $name rise in hardness', ({pool}) => {
  const mean = (name) => pool(name).reduce((sum, {misses}) => sum + misses, 0) / pool(name).length;
  expect(pool('easier').length).toBeGreaterThanOrEqual(20);
  expect(pool('easier').filter(({familiarity}) => familiarity !== 1)).toEqual([]);
  expect(Math.max(mean('easier'), mean('middle'))).toBeLessThan(mean('harder'));
  expect(new Set([...pool('middle'), ...pool('harder')]).size).toBe(pool('all').length);
});

describe("a user's subjects", () => {
  const namesOf = (...subjects) =>
    ownSubjects(
      'List',
      subjects.map((subject) => ({...banana, subject})),
    ).map(({name, pool}) => `${name} ${pool('easier').length}`);

  test('are the whole list, then each value of its subject column', () => {
    expect(namesOf(null, null)).toEqual(['List 2']);
    expect(namesOf('Fruit', 'fruit')).toEqual(['Fruit 2']);
    expect(namesOf('Fruit', 'Nuts', null)).toEqual(['List 3', 'Fruit 1', 'Nuts 1']);
  });
});

describe('the daily word', () => {
  const calendar = shipped.calendar();

  test('its calendar never changes, as that would change the word of every date', () => {
    const answers = calendar.map(({answer}) => answer).join(' ');
    expect(createHash('sha256').update(answers).digest('hex').slice(0, 16)).toBe('afbd27046fd67170');
    expect(dailyWord(calendar, '2026-12-25').answer).toBe('sausage');
  });

  test('does not repeat within three years', () => {
    const dates = Array.from({length: 1096}, (_, day) =>
      new Date(Date.UTC(2026, 11, day)).toISOString().slice(0, 10),
    );
    expect(new Set(dates.map((date) => dailyWord(calendar, date).answer)).size).toBe(1096);
  });

  test('its clues keep the rules', () => {
    expect(calendar.flatMap(({answer, clue}) => clueFaults(answer, clue))).toEqual([]);
  });

  test('a date is a real one', () => {
    expect(['2028-02-29', '1900-01-01'].filter(isDate)).toHaveLength(2);
    expect(['2027-02-29', '2026-13-01', '2026-1-1', 'today', ''].filter(isDate)).toEqual([]);
  });
});
