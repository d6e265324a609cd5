import {getOrCreate} from '../engine/collections.ts';
import {isOwnId} from '../words/subject.ts';
import {printable} from '../words/text.ts';
import {groupOf, isDropped, type KnownLists, sourceOf, wordKeyOf} from './lists.ts';
import {dayOf} from './progress.ts';
import {hintsIn, missesIn, type RoundRecord} from './records.ts';
import {byName, type Player, type Register, type ReportedRound} from './report.ts';

/** How one try at a word went. */
export type Mark = {readonly won: boolean; readonly misses: number; readonly hints: number};

/** Only `won` is a full mark. */
export type Grade = 'won' | 'hinted' | 'lost';

export const gradeOf = ({won, hints}: Mark): Grade => (won ? (hints > 0 ? 'hinted' : 'won') : 'lost');

export const countOf = (grade: Grade, marks: Iterable<Mark | undefined>): number =>
  [...marks].filter((mark) => mark && gradeOf(mark) === grade).length;

export const markOf = (record: RoundRecord): Mark => ({
  won: record.won,
  misses: missesIn(record),
  hints: hintsIn(record),
});

/** The same for every try at one word of one list. A player's list is in one language, even if its letters are set anew. */
export function markKeyOf(record: RoundRecord, lists: KnownLists): string {
  const group = groupOf(record);
  return `${group}\n${isOwnId(group) ? record.answer.toLowerCase() : wordKeyOf(record, lists)}`;
}

/** One player's work on one list. */
export type Sheet = {
  readonly player: Player;
  /** The first try at each word, so that trying again cannot raise a mark. */
  readonly marks: Map<ListedWord, Mark>;
  /** The words of a lesson that they began, and have never played. */
  readonly unplayed: Set<ListedWord>;
  /** Lost at any try, and not won since without hints, in any list. */
  readonly stillLost: Set<ListedWord>;
};

/** `by` has the players by how their first try went. `record` is the word's latest. */
export type ListedWord = {
  readonly answer: string;
  readonly by: Record<Grade, Player[]>;
  record: RoundRecord;
};

export type ListReport = {
  readonly list: string;
  /** The local day. It is empty if no word was finished. */
  readonly lastPlayed: string;
  /** By name. */
  readonly sheets: readonly Sheet[];
  /** The hardest first. */
  readonly words: readonly ListedWord[];
};

/** A round, with the row and the column of its list's grid. */
type Placed = {readonly record: RoundRecord; readonly sheet: Sheet; readonly word: ListedWord};

export const missedBy = ({by}: ListedWord): number => by.lost.length + by.hinted.length;

/** Where lists name no language, the clue shows that it is one word. Release 1.0's Practice names no list. */
const isSameWord = (lost: RoundRecord, won: RoundRecord, lists: KnownLists): boolean =>
  wordKeyOf(lost, lists) === wordKeyOf(won, lists) ||
  (Boolean(won.clue) && lost.clue === won.clue && !(lost.letters && won.letters)) ||
  sourceOf(won) === 'practice';

function fillStillLost(rounds: readonly Placed[], lists: KnownLists): void {
  const losses = new Map<string, Placed[]>();
  for (const round of rounds) {
    const {record, sheet, word} = round;
    const key = `${sheet.player}\n${record.answer.toLowerCase()}`;
    if (!record.won && !sheet.stillLost.has(word)) {
      sheet.stillLost.add(word);
      getOrCreate(losses, key, () => []).push(round);
    }
    if (!record.won || hintsIn(record) > 0) continue;
    for (const loss of losses.get(key) ?? [])
      if (loss.word === word || isSameWord(loss.record, record, lists))
        loss.sheet.stillLost.delete(loss.word);
  }
}

/** The list played last comes last, where a terminal leaves it in view. */
export function listReports({rounds, set, lists}: Register<ReportedRound>): ListReport[] {
  const grids = new Map<string, {list: string; sheets: Map<Player, Sheet>; words: Map<string, ListedWord>}>();

  function place({record, player, listId, list}: ReportedRound): Placed {
    const {sheets, words} = getOrCreate(grids, listId, () => ({list, sheets: new Map(), words: new Map()}));
    const newSheet = (): Sheet => ({player, marks: new Map(), unplayed: new Set(), stillLost: new Set()});
    const newWord = (): ListedWord => ({
      answer: printable(record.answer),
      by: {won: [], hinted: [], lost: []},
      record,
    });
    const word = getOrCreate(words, markKeyOf(record, lists), newWord);
    return {record, sheet: getOrCreate(sheets, player, newSheet), word};
  }

  const counts = ({record}: ReportedRound): boolean => !isDropped(record, lists);
  const counted = rounds.filter(counts);
  const played = counted.map(place);
  for (const {record, sheet, word} of played) {
    word.record = record;
    if (!sheet.marks.has(word)) sheet.marks.set(word, markOf(record));
  }
  for (const {sheet, word} of set.filter(counts).map(place))
    if (!sheet.marks.has(word)) sheet.unplayed.add(word);
  fillStillLost(played, lists);

  const lastAt = new Map(counted.map(({listId}, at) => [listId, at]));
  return [...grids]
    .map(([id, grid]) => ({...grid, at: lastAt.get(id) ?? -1}))
    .sort((a, b) => a.at - b.at)
    .map(({list, at, ...grid}) => {
      const sheets = [...grid.sheets.values()].sort((a, b) => byName(a.player ?? '', b.player ?? ''));
      for (const {player, marks} of sheets)
        for (const [word, mark] of marks) word.by[gradeOf(mark)].push(player);
      const words = [...grid.words.values()].sort(
        (a, b) => missedBy(b) - missedBy(a) || b.by.lost.length - a.by.lost.length,
      );
      return {list, lastPlayed: dayOf(new Date(counted[at]?.record.date ?? '')), sheets, words};
    });
}

/** "3 of 20" for a player, whose unplayed words count among the 20. */
export const scoreOf = ({marks, unplayed}: Sheet): [won: number, words: number] => [
  countOf('won', marks.values()),
  marks.size + unplayed.size,
];

export const triedBy = (word: ListedWord): number => missedBy(word) + word.by.won.length;
