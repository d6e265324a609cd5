import {fold} from '../words/text.ts';
import {getOrCreate, type Player, type ReportedRound} from './report.ts';

/** `words`, `won` and `misses` count the first try at each word, so that trying again cannot raise a mark. */
type PlayerResult = {
  readonly player: Player;
  readonly words: number;
  readonly won: number;
  readonly misses: number;
  /** Words lost at the first try and won since, in any list: Practice is a list of its own. */
  readonly wonLater: number;
  /** Words lost in this list, at any try, and not won since. */
  readonly stillLost: readonly string[];
};

/** `lostBy` names those who lost their first try, and `triedBy` counts all who had one. */
type LostWord = {
  readonly answer: string;
  readonly triedBy: number;
  readonly lostBy: readonly Player[];
};

export type ListReport = {
  readonly list: string;
  readonly lastPlayed: string | null;
  /** By name. */
  readonly players: readonly PlayerResult[];
  /** The words that most players lost, and how many others were lost too. */
  readonly mostLost: readonly LostWord[];
  readonly othersLost: number;
};

/** One player's rounds on one list. `firstTries` says of each word whether its first try was won. */
type Sheet = {player: Player; firstTries: Map<string, boolean>; everLost: Set<string>; misses: number};

const newSheet = (player: Player): Sheet => ({player, firstTries: new Map(), everLost: new Set(), misses: 0});

/** `notWonBack` holds the player's lost words from every list, in small letters. */
function resultOf(
  {player, firstTries, everLost, misses}: Sheet,
  notWonBack?: ReadonlySet<string>,
): PlayerResult {
  const stillLost = [...everLost].filter((answer) => notWonBack?.has(answer.toLowerCase()));
  const lostAtFirst = (answers: readonly string[]): number =>
    answers.filter((answer) => !firstTries.get(answer)).length;
  const lost = lostAtFirst([...everLost]);
  const words = firstTries.size;
  return {player, words, won: words - lost, misses, wonLater: lost - lostAtFirst(stillLost), stillLost};
}

function lostWordsOf(sheets: readonly Sheet[], most: number): Pick<ListReport, 'mostLost' | 'othersLost'> {
  const losses = new Map<string, number>();
  for (const {everLost, firstTries} of sheets) {
    for (const answer of everLost)
      if (!firstTries.get(answer)) losses.set(answer, (losses.get(answer) ?? 0) + 1);
  }
  const mostLost = [...losses]
    .sort((a, b) => b[1] - a[1])
    .slice(0, most)
    .map(([answer]) => ({
      answer,
      triedBy: sheets.filter(({firstTries}) => firstTries.has(answer)).length,
      lostBy: sheets.filter(({firstTries}) => firstTries.get(answer) === false).map(({player}) => player),
    }));
  return {mostLost, othersLost: losses.size - mostLost.length};
}

type ListTally = {lastAt: number; lastPlayed: string | null; sheets: Map<Player, Sheet>};

const newListTally = (): ListTally => ({lastAt: 0, lastPlayed: null, sheets: new Map()});

/** The list played last comes last, where a terminal leaves it in view. */
export function listReports(rounds: Iterable<ReportedRound>, mostWords: number): ListReport[] {
  const lists = new Map<string, ListTally>();
  const notWonBack = new Map<Player, Set<string>>();
  let at = 0;
  for (const {date, player, list, answer, won, misses} of rounds) {
    const tally = getOrCreate(lists, list, newListTally);
    const sheet = getOrCreate(tally.sheets, player, newSheet);
    tally.lastAt = at++;
    tally.lastPlayed = date;
    if (won) notWonBack.get(player)?.delete(answer.toLowerCase());
    else {
      getOrCreate(notWonBack, player, () => new Set<string>()).add(answer.toLowerCase());
      sheet.everLost.add(answer);
    }
    if (sheet.firstTries.has(answer)) continue;
    sheet.firstTries.set(answer, won);
    sheet.misses += misses;
  }

  const sortKeys = new Map<string, string>();
  const sortKeyOf = ({player}: Sheet): string => getOrCreate(sortKeys, player ?? '', fold);
  return [...lists]
    .sort(([, a], [, b]) => a.lastAt - b.lastAt)
    .map(([list, tally]) => {
      const sheets = [...tally.sheets.values()].sort((a, b) => (sortKeyOf(a) < sortKeyOf(b) ? -1 : 1));
      const players = sheets.map((sheet) => resultOf(sheet, notWonBack.get(sheet.player)));
      return {list, lastPlayed: tally.lastPlayed, players, ...lostWordsOf(sheets, mostWords)};
    });
}
