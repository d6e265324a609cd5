import {getOrCreate} from '../engine/collections.ts';
import type {Messages} from '../messages/messages.ts';
import {everydayLabel} from '../words/everyday.ts';
import {isOwnId, ownId, titleOf} from '../words/subject.ts';
import {printable} from '../words/text.ts';
import {decoder, isText, type RoundRecord} from './records.ts';

// A list is known by its id, and its name is only a label.

/** A line of lists.jsonl: one of the player's own lists, as it was last seen. The last line with an id counts. */
export type KnownList = {
  readonly id: string;
  /** No other list that could be found had it when it was given. */
  readonly label: string;
  /** The name that the list gives itself, and that of its file. */
  readonly name: string;
  readonly file: string;
  /** The language whose letters it is played in. */
  readonly language?: string;
  /**
   * The files that hold it; none once it is removed or replaced. A path is followed by a tab and the column if that
   * was chosen, and by a line end and the subject if the list is only a part of the file.
   */
  readonly places: readonly string[];
  /** Its answers, and those that it once had, in small letters and one to a line. Arrays would slow every start. */
  readonly words: string;
  readonly dropped: string;
};

export type KnownLists = ReadonlyMap<string, KnownList>;

export const shelfFolder = 'subjects';

/** Where a list goes that the game did not write, when it is changed or removed. */
export const refuge = 'originals';

export const isOnShelf = (place: string): boolean => place.startsWith(`${shelfFolder}/`);

export const pathIn = (place: string): string => place.replace(/[\t\n].*/s, '');

export const isGone = ({places}: KnownList): boolean => places.length === 0;

export const decodeList: (line: string) => KnownList | null = decoder(
  ({id, label, name, file, language = '', places, words, dropped}) =>
    [id, label, name, file, language, words, dropped].every(isText) &&
    Array.isArray(places) &&
    places.every(isText),
);

/** Records of release 1.0 have only a name, and those of 1.1 do not say their mode. These are what they showed. */
const shownNames = {
  practice: ['Practice', 'Práctica', 'Révision', 'Üben'],
  shipped:
    /^(Animals|College|Countries|Dictionary|Food|Home|Jobs|Movies|Music|Nature|Ocean|Sayings|Science|Space|Sports)$/,
};

/** The id of the list or subject that a round's word belongs to. */
export function sourceOf({subjectId, subject, daily}: RoundRecord): string {
  if (daily) return 'dictionary';
  if (subjectId) return subjectId;
  if (shownNames.practice.includes(subject)) return 'practice';
  return shownNames.shipped.test(subject) ? subject.toLowerCase() : ownId(subject);
}

export const isExpeditionLeg = ({id}: RoundRecord): boolean => id?.startsWith('expedition-') ?? false;

/** What the stats and the report count a round under: its list, or else Practice, the daily word or the lair. */
export function groupOf(record: RoundRecord): string {
  const {daily, mode, subject, subjectId} = record;
  if (daily) return 'daily';
  if (mode ? mode === 'practice' : shownNames.practice.includes(subject) && subjectId !== ownId(subject))
    return 'practice';
  return isExpeditionLeg(record) && record.difficulty === 'sly' ? 'lair' : sourceOf(record);
}

/** The same for one word in one language. A player's list that names no language is a language of its own. */
export function wordKeyOf(record: RoundRecord, lists: KnownLists): string {
  const source = sourceOf(record);
  const language =
    (record.letters ?? lists.get(source)?.language)?.split('-')[0] ??
    (isOwnId(source) ? source : (record.language ?? 'en'));
  return `${language}\n${record.answer.toLowerCase()}`;
}

type HasWords = Pick<KnownList, 'words'> & {readonly dropped?: string};

const sets = {words: new WeakMap<HasWords, Set<string>>(), dropped: new WeakMap<HasWords, Set<string>>()};

export function wordsOf(list: HasWords, which: keyof typeof sets = 'words'): ReadonlySet<string> {
  return getOrCreate(sets[which], list, () => new Set(list[which]?.match(/.+/g)));
}

/** Whether the word has been taken out of its list since, as a typo is. It then counts in none of the list's totals. */
export function isDropped(record: RoundRecord, lists: KnownLists): boolean {
  const list = lists.get(sourceOf(record));
  return list !== undefined && wordsOf(list, 'dropped').has(record.answer.toLowerCase());
}

/** Whether the word is still worth practising: its list has it yet, for all that is known. */
export function isStillListed(record: RoundRecord, lists: KnownLists): boolean {
  const list = lists.get(sourceOf(record));
  if (list === undefined) return true;
  // A word that it is not known to have had is from a copy of it, unless an old release's record has it.
  return (
    !isGone(list) &&
    (record.mode ? !isDropped(record, lists) : wordsOf(list).has(record.answer.toLowerCase()))
  );
}

/** The first of these that is not taken: the name, the name with a qualifier, the name with a number. */
export function freeLabel(name: string, qualifiers: readonly string[], taken: ReadonlySet<string>): string {
  const isFree = (label: string): boolean => !taken.has(label.toLowerCase());
  const qualified = qualifiers
    .filter((each) => each !== '' && each !== name)
    .map((each) => `${name} (${each})`);
  let label = [name, ...qualified].find(isFree);
  for (let number = 2; label === undefined; number++) label = [`${name} (${number})`].find(isFree);
  return label;
}

function nameOf(id: string, {subject}: RoundRecord, lists: KnownLists, say: Messages): string {
  const modes: Record<string, string> = {
    daily: say.daily.name,
    practice: say.menus.practice,
    lair: say.expedition.lair,
  };
  const shipped = /^[a-z-]+$/.test(id) ? (modes[id] ?? say.menus.subjectNames[id] ?? titleOf(id)) : undefined;
  return printable(shipped ?? everydayLabel(id, say) ?? lists.get(id)?.label ?? subject);
}

/** A label for each list that these rounds belong to, by `idOf` them. No two are alike. */
export function labelsOf(
  records: Iterable<RoundRecord>,
  lists: KnownLists,
  say: Messages,
  idOf: (record: RoundRecord) => string = groupOf,
): Map<string, string> {
  const latest = new Map<string, RoundRecord>();
  for (const record of records) latest.set(idOf(record), record);
  // Of the player's lists with one label, the latest that is still in use keeps it, played or not. The others are dated.
  const byUse = [...lists.values()].sort((a, b) => Number(isGone(b)) - Number(isGone(a)));
  const holders = new Map(byUse.map(({label, id}) => [label.toLowerCase(), id]));
  const taken = new Set<string>();
  const labels = new Map<string, string>();
  for (const [id, record] of [...latest].sort(([a], [b]) => Number(isOwnId(a)) - Number(isOwnId(b)))) {
    const name = nameOf(id, record, lists, say);
    const isDated = isOwnId(id) && (holders.get(name.toLowerCase()) ?? id) !== id && record.date;
    const dated = isDated ? `${name} (${printable(record.date.slice(0, 10))})` : name;
    const label = freeLabel(dated, [say.home.ownList], taken);
    taken.add(label.toLowerCase());
    labels.set(id, label);
  }
  return labels;
}
