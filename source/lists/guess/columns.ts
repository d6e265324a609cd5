import {checkAnswer, maxAnswerLength} from '../../words/answer.ts';
import {fold} from '../../words/text.ts';
import {excerpt, filledCells, type Row} from '../blocks.ts';
import {meaningOf, type Name, nameIn} from '../column-names.ts';
import type {ReadOptions, Role} from '../layout.ts';
import {isPartOfSpeech} from '../parts-of-speech.ts';
import type {Doubt} from '../refusal.ts';
import {isDescription, isWordLike, most, nearlyAll, share, wordCount} from './looks.ts';

type Cells = readonly string[];
type Profile = {
  readonly index: number;
  readonly name?: Name;
  /** Its name, or else its first cell. */
  readonly label: string;
  /** The part of the rows that fill it, and its different values as a part of all its values. */
  readonly fill: number;
  readonly variety: number;
  readonly words: number;
  /** Not numbers, dates, links or pronunciations. */
  readonly isText: boolean;
  readonly isPlayable: boolean;
  readonly isPos: boolean;
  readonly describes: boolean;
};

export type Table = {
  readonly rows: readonly Cells[];
  readonly names: Cells;
  readonly width: number;
  /** The form of the lines itself puts the word first, so that only strong signs can say otherwise. */
  readonly isWordFirst: boolean;
  readonly keyColumn?: number;
};

const notText: RegExp =
  /^(?:[#\p{L}]{0,2}[-.]?\d+|\d{4}-\d\d-\d\d.*|true|false|https?:.*|\/.*\/|\S+\.(?:png|jpe?g|gif|svg|mp3))$/iu;

function profilesOf({rows, names, width}: Table): Profile[] {
  const distinct = new Map(rows.map((cells) => [cells.join('\t').toLowerCase(), cells]));
  const filled = [...distinct.values()].filter((cells) =>
    cells.some((cell) => /\p{L}/u.test(cell) && !notText.test(cell)),
  );
  return Array.from({length: width}, (_, index) => {
    const values = (filled.length > 0 ? filled : rows)
      .map((cells) => cells[index]?.trim() ?? '')
      .filter(Boolean);
    const isText = share(values, (value) => /\p{L}/u.test(value) && !notText.test(value)) > 0.3;
    const name = nameIn(names[index] ?? '');
    return {
      index,
      // "Short name" says even less than "Name".
      name: name?.meaning === 'answer' && name.isWeak && !name.isExact ? undefined : name,
      label: excerpt(names[index]?.trim() || (values[0] ?? ''), 20),
      fill: values.length / Math.max(1, filled.length),
      variety: new Set(values.map(fold)).size / values.length,
      words: values.reduce((sum, value) => sum + wordCount(value), 0) / values.length,
      isText,
      isPlayable: isText && share(values, (value) => 'answer' in checkAnswer(value)) > 0.2,
      isPos: most(values, isPartOfSpeech),
      describes: share(values, (value) => isDescription(value) || value.length > maxAnswerLength) >= 0.5,
    };
  });
}

/** The best of some columns, by the first of the measures that tells them apart. Lower is better. */
function best(
  profiles: readonly Profile[],
  measures: (profile: Profile) => Array<number | boolean>,
): Profile | undefined {
  const compare = (a: Profile, b: Profile): number => {
    const other = measures(b);
    return (
      measures(a)
        .map((value, index) => Number(value) - Number(other[index]))
        .find(Boolean) ?? 0
    );
  };
  return profiles.toSorted(compare)[0];
}

const named = (profiles: readonly Profile[], meaning: Name['meaning']): Profile | undefined =>
  best(
    profiles.filter(({name}) => name?.meaning === meaning),
    ({isText, name}) => [!isText, name?.rank ?? 0],
  );

/** The column that is named for the answers; or else the first full one of words, unless it repeats or describes. */
function answersAmong(
  profiles: readonly Profile[],
  {isWordFirst, names, keyColumn}: Table,
): [Profile?, boolean?] {
  const byName = named(profiles, 'answer');
  if (byName && !byName.name?.isWeak) return [byName, true];
  // JSON's keys are subjects if each has several words under it. Otherwise they are the words.
  const key = profiles[keyColumn ?? -1];
  const isKeyed =
    key?.isPlayable && (key.variety > 0.8 ? profiles.some(({name}) => name) : profiles[0]?.describes);
  if (!byName && (isKeyed || (key?.isPlayable && key.variety > 0.5 && profiles[0]?.describes)))
    return [key, true];
  const usable = profiles.filter(
    (each) => each.isText && each !== key && !/other|subject|pos/.test(each.name?.meaning ?? ''),
  );
  // In a grammar lesson, "noun" and "verb" are themselves the answers.
  const hasWords = !isWordFirst && usable.some(({isPos, describes}) => !isPos && !describes);
  const ranked = usable
    .filter(({isPos}) => !(isPos && hasWords))
    .sort((a, b) => Number(b === byName) - Number(a === byName))
    .sort((a, b) => Number(a.name?.meaning === 'clue') - Number(b.name?.meaning === 'clue'));
  const [first = ranked[0], ...others] = ranked.filter(({isPlayable, fill}) => isPlayable && fill > 0.5);
  const second = others.find(({describes, variety}) => !describes && variety >= 0.7);
  if (first === undefined || second === undefined) return [first, first === ranked[0]];
  const isFirm = isWordFirst || names.length > 0;
  // "to eat" and "a piece of cake" start as clues do, so clues must also be long.
  const holdsClues = first.describes && first.words >= Math.max(isFirm ? 5 : 2.5, second.words * 2);
  const repeats = first.variety <= (isFirm || second.words >= 4 ? 0.5 : 0.7);
  return holdsClues || repeats ? [second, false] : [first, first === ranked[0]];
}

/** A full column beats a nearly empty one. Then its name counts, and then how much its cells say. */
function cluesAmong(free: readonly Profile[], {isWordFirst}: Table): Profile | undefined {
  const mayBe = ({name, isText, fill}: Profile): boolean =>
    fill > 0 &&
    (name?.meaning === 'clue' ||
      (name ? isText && !/other|subject/.test(name.meaning) : isText || isWordFirst));
  const candidates = free.filter(mayBe);
  const fullest = Math.max(...candidates.map(({fill}) => fill));
  return best(candidates, ({fill, name, variety, words}) => {
    const isNamed = name?.meaning === 'clue' && !name.isWeak;
    const isSparse = fill < fullest / (isNamed ? 4 : 2);
    return [
      isSparse,
      isNamed ? name.rank : 1000,
      variety < 0.3,
      name?.meaning === 'clue',
      name?.meaning === 'language' && variety < 0.7,
      -Math.min(words, 3),
    ];
  });
}

/** Gives each column its role: by the user's choice, else by its name, else by its cells. */
export function guessColumns(
  table: Table,
  {answerColumn, clueColumn}: ReadOptions,
): {columns: Role[]; doubts: Doubt[]} {
  const profiles = profilesOf(table);
  const columns = profiles.map((): Role => 'unused');
  const free = (): Profile[] => profiles.filter(({index}) => columns[index] === 'unused');
  const give = (role: Role, index: number = -1): void => {
    if (index in columns) columns[index] = role;
  };
  if (clueColumn !== undefined) give('clue', clueColumn - 1);
  const [answer = free()[0], isSure] = answerColumn === undefined ? answersAmong(free(), table) : [];
  give('answer', answerColumn === undefined ? answer?.index : answerColumn - 1);
  give(
    'pos',
    (named(free(), 'pos') ?? free().find(({isPos, name}) => isPos && !/clue|other/.test(name?.meaning ?? '')))
      ?.index,
  );
  give('subject', (named(free(), 'subject') ?? free().find(({index}) => index === table.keyColumn))?.index);
  if (clueColumn === undefined) give('clue', cluesAmong(free(), table)?.index);
  const unused = clueColumn === undefined ? free().filter(({isText}) => isText) : [];
  const doubts = unused.map(({index, label}): Doubt => ['unusedColumn', index + 1, label]);
  if (answerColumn === undefined && answer && !isSure && profiles.length > 1 && table.rows.length > 0)
    doubts.unshift(['answerColumn', answer.index + 1, answer.label]);
  return {columns, doubts};
}

/** Three or more columns of short, different words, with no name that says otherwise, are all answers. */
export function areAllAnswers(body: readonly Row[], names: Cells): boolean {
  const rows = body.map(filledCells);
  const cells = rows.flat().filter((cell) => /\p{L}/u.test(cell));
  const meanings = names.filter((name) => name.trim() !== '').map(meaningOf);
  // "Red group,Blue group" and "Easy words,Hard words".
  const nameLists =
    meanings.length > 1 &&
    /^(?:subject,?)+$|^(?:answer,?)+$/.test(meanings.join()) &&
    names.every((name) => wordCount(name) !== 1);
  if (meanings.some(Boolean) && !nameLists) return false;
  const isNumbered = (row: string[]): boolean =>
    row.length > 1 && row.filter((cell) => /^\d+(?:[.)]|$)/.test(cell)).length * 2 >= Math.max(4, row.length);
  if (most(rows, isNumbered) && nearlyAll(cells, isWordLike) && cells.length > rows.length * 1.5) return true;
  if (body.length === 1 && names.length === 0) {
    const [, second = ''] = cells;
    if (cells.length < 6 && isPartOfSpeech(second)) return false;
    return (
      cells.length > 3 ||
      (cells.length > (/[,;]/.test(body[0]?.text ?? '') ? 1 : 2) && cells.every(isWordLike))
    );
  }
  const isWord = (cell: string): boolean =>
    cell.split('\n').every(isWordLike) &&
    'answer' in checkAnswer(cell) &&
    (cell.length === 1 || !isPartOfSpeech(cell));
  const isWide =
    nameLists ||
    meanings.length > 2 ||
    share(rows, (row) => row.filter((cell) => /\p{L}/u.test(cell)).length > 2) >= 0.5;
  const areShort = meanings.length > 0 || most(cells, (cell) => wordCount(cell) === 1);
  return isWide && areShort && share(cells, isWord) >= 0.9 && new Set(cells).size >= cells.length * 0.8;
}
