import {isOwnId} from '../words/subject.ts';
import {fold, printable} from '../words/text.ts';
import {isDropped, sourceOf, wordKeyOf} from './lists.ts';
import {hintsIn, missesIn, type RoundRecord} from './records.ts';
import {getOrCreate, type Player, type Register, type ReportedRound} from './report.ts';

/** How one try at a word went. */
export type Mark = {readonly won: boolean; readonly misses: number; readonly hints: number};

/** Only `won` is a full mark. */
export type Grade = 'won' | 'hinted' | 'lost';

export const gradeOf = ({won, hints}: Mark): Grade => (won ? (hints > 0 ? 'hinted' : 'won') : 'lost');

export const countOf = (grade: Grade, marks: Iterable<Mark>): number =>
  [...marks].filter((mark) => gradeOf(mark) === grade).length;

export const markOf = (record: RoundRecord): Mark => ({
  won: record.won,
  misses: missesIn(record),
  hints: hintsIn(record),
});

/** One player's work on one list. */
export type Sheet = {
  readonly player: Player;
  /** The first try at each word, so that trying again cannot raise a mark. */
  readonly marks: Map<ListedWord, Mark>;
  /** The words of a lesson that they began, and have never played. */
  readonly unplayed: Set<ListedWord>;
  /** Lost at any try, and not won since without hints, in any list. */
  readonly stillLost: Set<ListedWord>;
  lastPlayed?: string;
};

/** `by` has the players by how their first try went. `record` is the word's latest. */
export type ListedWord = {
  readonly answer: string;
  readonly by: Record<Grade, Player[]>;
  record: RoundRecord;
};

export type ListReport = {
  readonly id: string;
  readonly list: string;
  readonly lastPlayed?: string;
  /** By name. */
  readonly sheets: readonly Sheet[];
  /** The hardest first. */
  readonly words: readonly ListedWord[];
};

type Tally = Pick<ListReport, 'id' | 'list'> & {
  readonly sheets: Map<Player, Sheet>;
  readonly words: Map<string, ListedWord>;
  lastAt: number;
  lastPlayed?: string;
};

/** A player's lost words in every list, by their answers in small letters. */
type Losses = Map<string, Array<{sheet: Sheet; word: ListedWord}>>;

export const missedBy = ({by}: ListedWord): number => by.lost.length + by.hinted.length;

/** The list played last comes last, where a terminal leaves it in view. */
export function listReports({rounds, set, lists}: Register<ReportedRound>): ListReport[] {
  const tallies = new Map<string, Tally>();
  const losses = new Map<Player, Losses>();
  const counts = ({record}: ReportedRound): boolean => !isDropped(record, lists);

  function placeOf({record, player, listId: id, list}: ReportedRound): [Tally, Sheet, ListedWord] {
    const tally = getOrCreate(
      tallies,
      id,
      (): Tally => ({id, list, sheets: new Map(), words: new Map(), lastAt: 0}),
    );
    const newSheet = (): Sheet => ({player, marks: new Map(), unplayed: new Set(), stillLost: new Set()});
    const newWord = (): ListedWord => ({
      answer: printable(record.answer),
      by: {won: [], hinted: [], lost: []},
      record,
    });
    // A player's list is in one language, even if its letters have been set anew.
    const key = isOwnId(id) ? record.answer.toLowerCase() : wordKeyOf(record, lists);
    return [tally, getOrCreate(tally.sheets, player, newSheet), getOrCreate(tally.words, key, newWord)];
  }

  /** Where lists name no language, the clue shows that it is one word. Release 1.0's Practice names no list. */
  const isSameWord = (lost: RoundRecord, won: RoundRecord): boolean =>
    wordKeyOf(lost, lists) === wordKeyOf(won, lists) ||
    (Boolean(won.clue) && lost.clue === won.clue && !(lost.letters && won.letters)) ||
    sourceOf(won) === 'practice';

  for (const [at, round] of rounds.filter(counts).entries()) {
    const {record, player} = round;
    const [tally, sheet, word] = placeOf(round);
    const mark = markOf(record);
    const [own, key] = [getOrCreate(losses, player, (): Losses => new Map()), record.answer.toLowerCase()];
    word.record = record;
    tally.lastAt = at;
    tally.lastPlayed = sheet.lastPlayed = record.date;
    if (!mark.won && !sheet.stillLost.has(word)) {
      sheet.stillLost.add(word);
      getOrCreate(own, key, () => []).push({sheet, word});
    }
    for (const loss of gradeOf(mark) === 'won' ? (own.get(key) ?? []) : [])
      if (loss.word === word || isSameWord(loss.word.record, record)) loss.sheet.stillLost.delete(loss.word);
    if (!sheet.marks.has(word)) sheet.marks.set(word, mark);
  }
  for (const [, sheet, word] of set.filter(counts).map(placeOf))
    if (!sheet.marks.has(word)) sheet.unplayed.add(word);

  return [...tallies.values()]
    .sort((a, b) => a.lastAt - b.lastAt)
    .map((tally) => {
      const sheets = [...tally.sheets.values()].sort((a, b) =>
        fold(a.player ?? '') < fold(b.player ?? '') ? -1 : 1,
      );
      for (const {player, marks} of sheets)
        for (const [word, mark] of marks) word.by[gradeOf(mark)].push(player);
      const words = [...tally.words.values()].sort(
        (a, b) => missedBy(b) - missedBy(a) || b.by.lost.length - a.by.lost.length,
      );
      return {...tally, sheets, words};
    });
}

/** "3 of 20" for a player, whose unplayed words count among the 20. */
export const scoreOf = ({marks, unplayed}: Sheet): [won: number, words: number] => [
  countOf('won', marks.values()),
  marks.size + unplayed.size,
];

export const triedBy = (word: ListedWord): number => missedBy(word) + word.by.won.length;
