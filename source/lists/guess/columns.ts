import {checkAnswer, maxAnswerLength} from '../../words/answer.ts';
import {excerpt, filledCells, type Row} from '../blocks.ts';
import type {Role} from '../layout.ts';
import {isPartOfSpeech, meaningOf, type Name, nameIn} from '../names.ts';
import {most, share} from './lines.ts';
import {description, isWordLike, wordCount} from './looks.ts';

/** `fill` is the part of the rows that fill a column, and `variety` the part of its values that differ. */
type Measures = {index: number; fill: number; variety: number; words: number; label: string};
type Profile = Name & Measures & Record<'isText' | 'isPlayable' | 'isPos' | 'describes', boolean>;
type Test = (profile: Profile) => number | boolean;

const notText: RegExp =
  /^(?:[#\p{L}]{0,2}[-.]?\d+|\d{4}-\d\d-\d\d.*|true|false|https?:.*|\/.*\/|\S+\.(?:png|jpe?g|gif|svg|mp3))$/iu;
const isText = (cell: string): boolean => /\p{L}/u.test(cell) && !notText.test(cell.trim());
const unnamed: Name = {meaning: 'vague', rank: 0, isExact: false, isWeak: false};

export function profilesOf(sample: readonly Row[], names: readonly string[], width: number): Profile[] {
  const distinct = new Map(sample.map(({cells}) => [cells.join(), cells]));
  const full = [...distinct.values()].filter((cells) => cells.some(isText));
  return Array.from({length: width}, (_, index) => {
    const end = index === width - 1 ? undefined : index + 1;
    const values = full.flatMap((cells) => cells.slice(index, end).join(' ').trim().slice(0, 300) || []);
    return {
      ...(nameIn(names[index] ?? '') ?? unnamed),
      index,
      label: excerpt(names[index] || (values[0] ?? ''), 20),
      fill: values.length / (full.length || 1),
      variety: new Set(values).size / (values.length || 1),
      words: wordCount(values.slice(0, 9).join(' ')) / (Math.min(9, values.length) || 1),
      isText: share(values, isText) > 0.3,
      isPlayable: share(values, (value) => isText(value) && 'answer' in checkAnswer(value)) > 0.3,
      isPos: most(values, isPartOfSpeech),
      describes: share(values, (value) => description.test(value) || value.length > maxAnswerLength) >= 0.5,
    };
  });
}

const isNamed = (meaning: Name['meaning'], {rank, isWeak, ...profile}: Profile): number =>
  profile.meaning === meaning && !isWeak ? 1 / (rank + 1) : 0;

/**
 * Gives each role to the column that passes the first test which tells it from the others, or else the leftmost.
 * `isWordFirst` says that the form of the lines itself puts the word first and the clue second.
 */
export function guessColumns(profiles: readonly Profile[], isWordFirst: boolean, keyColumn?: number): Role[] {
  const roles = profiles.map((): Role => 'unused');
  function give(role: Role, mayBe: Test, tests: readonly Test[] = []): void {
    const free = profiles.filter((each) => roles[each.index] === 'unused' && mayBe(each));
    const [best] = free.sort((a, b) => tests.map((test) => +test(b) - +test(a)).find(Boolean) ?? 0);
    if (best) roles[best.index] = role;
  }
  const isFull: Test = ({isPlayable, fill}) => isPlayable && fill > 0.5;
  const fewest = Math.min(...profiles.filter(isFull).map(({words}) => words));
  const hasNames = profiles.some(({isExact}) => isExact);
  // JSON's keys are subjects, unless each has a record or descriptions under it.
  const areKeysWords =
    hasNames || keyColumn !== 1 ? (profiles[keyColumn ?? -1]?.variety ?? 0) > 0.8 : profiles[0]?.describes;
  give('answer', Boolean, [
    (each) => isNamed('answer', each) * Number(each.isText || each.fill === 0),
    ({index, isText}) => (index !== keyColumn ? 0 : areKeysWords && isText ? 1 : -1),
    ({meaning}) => !/other|subject|pos/.test(meaning),
    isFull,
    // "to eat" and "a piece of cake" start as clues do, so clues must also be long.
    ({describes, words}) => !describes || words < Math.max(isWordFirst || hasNames ? 5 : 2.5, fewest * 2),
    ({isPos}) => !isPos || isWordFirst,
    ({meaning, isExact}) => (meaning === 'clue' ? -1 : meaning === 'answer' && isExact),
    ({variety}) => variety > (isWordFirst || hasNames ? 0.5 : 0.7),
  ]);
  give('pos', ({meaning, isPos}) => meaning === 'pos' || (isPos && !/clue|other/.test(meaning)));
  give('subject', ({meaning, index}) => meaning === 'subject' || index === keyColumn, [({rank}) => -rank]);
  const mayBeClue: Test = ({meaning, isText}) =>
    meaning === 'clue' || (!/other|subject/.test(meaning) && (isText || (isWordFirst && !hasNames)));
  give('clue', mayBeClue, [
    // A full column beats a nearly empty one.
    (each) => each.fill >= (isNamed('clue', each) ? 0.25 : 0.5),
    (each) => isNamed('clue', each),
    ({variety}) => variety > 0.5,
    // An example is a poorer clue than a column that the header does not explain.
    ({meaning}) => meaning !== 'clue',
    ({words}) => Math.min(words, 3),
  ]);
  return roles;
}

/** Three or more short, different words on each line are all answers, unless a header says otherwise. */
export function areAllAnswers(rows: readonly Row[], header: Row | undefined): boolean {
  const names = header ? filledCells(header) : [];
  const words = rows.map((row) => filledCells(row).filter(isText));
  const cells = words.flat().flatMap((cell) => cell.replace(/^\d+\W+/, '').split('\n'));
  const isWord = (cell: string): boolean => isWordLike(cell) && (cell.length < 2 || !isPartOfSpeech(cell));
  if (rows.length === 1 && !header) return cells.length > 3 || (cells.length > 2 && cells.every(isWord));
  // "Red group,Blue group" and "Easy words,Hard words".
  const nameLists = /^(subject|answer)(,\1)+$/.test(`${names.map(meaningOf)}`) && / .*,.* /.test(`${names}`);
  const isWide = names[2] || share(words, (row) => row.length > 2 || /^\d+[.)]/.test(row[1] ?? '')) >= 0.5;
  const areWords = share(cells, isWord) >= 0.9 && (!!header || most(cells, (cell) => wordCount(cell) === 1));
  const differ = new Set(cells).size >= cells.length * 0.8;
  return areWords && differ && (nameLists || (!!isWide && !names.some(meaningOf)));
}
