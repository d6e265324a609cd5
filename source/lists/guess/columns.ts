import {checkAnswer, maxAnswerLength} from '../../words/answer.ts';
import {excerpt, filledCells, type Row} from '../blocks.ts';
import {meaningOf, type Name, nameIn} from '../column-names.ts';
import type {ReadOptions, Role} from '../layout.ts';
import {isPartOfSpeech} from '../parts-of-speech.ts';
import type {Doubt} from '../refusal.ts';
import {isDescription, isWordLike, most, share, wordCount} from './looks.ts';

export type Table = {
  readonly rows: ReadonlyArray<readonly string[]>;
  readonly names: readonly string[];
  readonly width: number;
  /** The form of the lines itself puts the word first and the clue second. */
  readonly isWordFirst: boolean;
  readonly keyColumn?: number;
};

const notText: RegExp =
  /^(?:[#\p{L}]{0,2}[-.]?\d+|\d{4}-\d\d-\d\d.*|true|false|https?:.*|\/.*\/|\S+\.(?:png|jpe?g|gif|svg|mp3))$/iu;
const isText = (cell: string): boolean => /\p{L}/u.test(cell) && !notText.test(cell.trim());
const unnamed: Name = {meaning: 'vague', rank: 0, isExact: false, isWeak: false};

function profileOf(rows: Table['rows'], header: string, index: number) {
  const values = rows.map((cells) => cells[index]?.trim() ?? '').filter(Boolean);
  const name = nameIn(header) ?? unnamed;
  return {
    // "Short name" says even less than "Name".
    ...(name.meaning === 'answer' && name.isWeak && !name.isExact ? unnamed : name),
    index,
    label: excerpt(header || (values[0] ?? ''), 20),
    fill: values.length / Math.max(1, rows.length),
    variety: new Set(values).size / Math.max(1, values.length),
    words: values.reduce((sum, value) => sum + wordCount(value), 0) / Math.max(1, values.length),
    isText: share(values, isText) > 0.3,
    isPlayable: share(values, (value) => isText(value) && 'answer' in checkAnswer(value)) > 0.2,
    isPos: most(values, isPartOfSpeech),
    describes: share(values, (value) => isDescription(value) || value.length > maxAnswerLength) >= 0.5,
  };
}

type Profile = ReturnType<typeof profileOf>;

/** The column that passes the first test which tells it from the others, or else the leftmost. */
function best(
  profiles: readonly Profile[],
  ...tests: Array<(profile: Profile) => number | boolean>
): Profile | undefined {
  return profiles.toSorted(
    (a, b) => tests.map((test) => Number(test(b)) - Number(test(a))).find(Boolean) ?? 0,
  )[0];
}

/** Gives each column its role: by the user's choice, else by its name, else by its cells. */
export function guessColumns(table: Table, {answerColumn, clueColumn}: ReadOptions): [Role[], Doubt[]] {
  const {names, width, isWordFirst, keyColumn} = table;
  const rows = [...new Map(table.rows.map((cells) => [cells.join(), cells])).values()].filter((cells) =>
    cells.some(isText),
  );
  const profiles = Array.from({length: width}, (_, index) => profileOf(rows, names[index] ?? '', index));
  const roles = profiles.map(
    ({index}): Role => (index + 1 === answerColumn ? 'answer' : index + 1 === clueColumn ? 'clue' : 'unused'),
  );
  const free = (test: (profile: Profile) => unknown): Profile[] =>
    profiles.filter((each) => roles[each.index] === 'unused' && test(each));
  const give = (role: Role, profile: Profile | undefined): void => {
    if (profile && !roles.includes(role)) roles[profile.index] = role;
  };
  const isNamed = (meaning: string) => (profile: Profile) => profile.meaning === meaning && !profile.isWeak;
  const fewest = Math.min(...free((each) => each.isPlayable && each.fill > 0.5).map(({words}) => words));
  const isFirm = isWordFirst || names.length > 0;
  // JSON's keys are subjects, unless each has a record or descriptions under it.
  const isKeyed = (key: Profile): boolean =>
    key.index === keyColumn && (names.length > 0 ? key.variety > 0.8 : profiles[0]?.describes === true);
  const answer = best(
    free(() => true),
    (each) => isNamed('answer')(each) && each.isText && 1 / (each.rank + 1),
    ({meaning, isText}) => !/other|subject|pos/.test(meaning) && (isText || rows.length === 0),
    (each) => each.isPlayable && each.fill > 0.5 && (each.index !== keyColumn || isKeyed(each)),
    // "to eat" and "a piece of cake" start as clues do, so clues must also be long.
    ({describes, words}) => !describes || words < Math.max(isFirm ? 5 : 2.5, fewest * 2),
    ({isPos}) => !isPos || isWordFirst,
    ({meaning}) => meaning === 'answer',
    isKeyed,
    ({meaning}) => meaning !== 'clue',
    ({variety}) => variety > (isFirm ? 0.5 : 0.7),
  );
  give('answer', answer);
  give(
    'pos',
    best(
      free((each) => each.meaning === 'pos' || (each.isPos && !/clue|other/.test(each.meaning))),
      isNamed('pos'),
    ),
  );
  give(
    'subject',
    best(
      free((each) => each.meaning === 'subject' || each.index === keyColumn),
      ({rank}) => -rank,
    ),
  );
  const clues = free(
    (each) =>
      each.meaning === 'clue' ||
      (!/other|subject/.test(each.meaning) && (each.isText || (isWordFirst && !names[each.index]))),
  );
  const fullest = Math.max(...clues.map(({fill}) => fill));
  const clue = best(
    clueColumn === undefined ? clues : [],
    (each) => each.fill >= fullest / (isNamed('clue')(each) ? 4 : 2),
    (each) => isNamed('clue')(each) && 1 / (each.rank + 1),
    ({variety}) => variety > 0.5,
    // An example is a poorer clue than a column that the header does not explain.
    ({meaning}) => meaning !== 'clue',
    ({words}) => Math.min(words, 3),
  );
  give('clue', clue);
  const doubts = free((each) => each.isText && clueColumn === undefined).map(
    ({index, label}): Doubt => ['unusedColumn', index + 1, label],
  );
  const passedOver = profiles
    .slice(0, answer?.index)
    .some((each) => each.isText && each.meaning === 'vague' && !each.isPos);
  if (answer && !answerColumn && passedOver && answer.meaning !== 'answer')
    doubts.unshift(['answerColumn', answer.index + 1, answer.label]);
  return [roles, doubts];
}

/** Three or more short, different words on each line are all answers, unless a header says otherwise. */
export function areAllAnswers(rows: readonly Row[], header: Row | undefined): boolean {
  const names = header ? filledCells(header) : [];
  // "Red group,Blue group" and "Easy words,Hard words".
  const nameLists =
    /^(subject|answer)(?:,\1)+$/.test(names.map(meaningOf).join()) &&
    names.every((name) => name.includes(' '));
  const words = rows.map((row) => filledCells(row).filter(isText));
  const cells = words.flat();
  const isWord = (cell: string): boolean =>
    cell.split('\n').every(isWordLike) && (cell.length < 2 || !isPartOfSpeech(cell));
  const isWide =
    names.length > 2 || share(words, (row) => row.length > 2 || /^\d+[.)]/.test(row[1] ?? '')) >= 0.5;
  if (rows.length === 1 && !header)
    return (
      cells.length > 3 || (cells.length > (/[,;]/.test(rows[0]?.text ?? '') ? 1 : 2) && cells.every(isWord))
    );
  const areWords =
    share(cells, isWord) >= 0.9 &&
    most(cells, (cell) => wordCount(cell.replace(/^\d+\W+/, '')) === 1 || !!header);
  return (
    areWords && (nameLists || (isWide && !names.some(meaningOf))) && new Set(cells).size >= cells.length * 0.8
  );
}
