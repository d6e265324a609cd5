import {getOrCreate} from '../../engine/collections.ts';
import {findHandIns, type HandIn} from '../../modes/lesson/code.ts';
import {tagOf} from '../../modes/lesson/hand-in.ts';
import {blankRounds, type Paper, paperId} from '../../play/classroom.ts';
import type {Content, Services} from '../../play/context.ts';
import type {Store} from '../../progress/changes.ts';
import {checksumOf} from '../../progress/kept.ts';
import {markKeyOf} from '../../progress/marks.ts';
import type {RoundRecord} from '../../progress/records.ts';
import {playerKey} from '../../progress/settings.ts';
import {once} from '../../words/subject.ts';
import {shorten} from '../../words/text.ts';
import {listsOnceSeen, paperFor} from './papers.ts';

/** What became of a code. `name` is the pupil's here, or the start of a code that could not be read. */
export type Receipt = {
  readonly name: string;
  readonly outcome: 'taken' | 'had' | 'refused';
  readonly about: string;
};

/** `twins` leads from a pupil's numbered name to the plain one, if the two may well be one pupil on two computers. */
export type Collection = {readonly receipts: readonly Receipt[]; readonly twins: ReadonlyMap<string, string>};

export function countsOf(receipts: readonly Receipt[]): [taken: number, had: number, refused: number] {
  const count = (wanted: Receipt['outcome']): number =>
    receipts.filter(({outcome}) => outcome === wanted).length;
  return [count('taken'), count('had'), count('refused')];
}

const mostCharacters = 5_000_000;

/** The ids of a pupil's collected rounds start with this, so it follows them through a renaming or a merger. */
const senderOf = (name: string, tag?: number): string =>
  `code-${checksumOf(`${tag} ${playerKey(name)}`).toString(36)}`;

/** `tried` has the words that they have a mark for, by `markKeyOf`. */
type Pupil = {readonly name: string; readonly tried: Set<string>};

/** Everyone who is known here, by `playerKey`, and the way from a code to its pupil. */
function classIn(store: Store): {pupils: ReadonlyMap<string, Pupil>; pupilOf: (handIn: HandIn) => Pupil} {
  const {players, lists} = store.read('');
  const pupils = new Map<string, Pupil>();
  const called = (name: string): Pupil =>
    getOrCreate(pupils, playerKey(name), () => ({name, tried: new Set()}));
  for (const name of players.values()) called(name);
  const senders = new Map<string, Pupil>();
  const playedHere = new Map<Pupil, RoundRecord[]>();
  for (const record of store.allRounds()) {
    const pupil = called(record.player ?? '');
    pupil.tried.add(markKeyOf(record, lists));
    if (record.mode === 'hand-in') senders.set(record.id?.split('-', 2).join('-') ?? '', pupil);
    else getOrCreate(playedHere, pupil, () => []).push(record);
  }
  for (const [pupil, rounds] of playedHere) senders.set(senderOf(pupil.name, tagOf(rounds)), pupil);

  function newcomer(wanted: string): Pupil {
    let name = wanted;
    for (let number = 2; pupils.has(playerKey(name)); number++) name = `${called(wanted).name} (${number})`;
    return called(name);
  }

  function pupilOf({name, tag}: HandIn): Pupil {
    // A pupil who played here may have been renamed since they got their code.
    const renamed = (): Pupil | undefined => senders.get(senderOf(store.renamedTo(name) ?? name, tag));
    return getOrCreate(senders, senderOf(name, tag), () => renamed() ?? newcomer(name));
  }
  return {pupils, pupilOf};
}

/** Namesakes may be one pupil, unless two of them have a mark for the same word. */
function twinsAmong(names: readonly string[], pupils: ReadonlyMap<string, Pupil>): Map<string, string> {
  const firstOf = (name: string): Pupil | undefined => pupils.get(playerKey(name.replace(/ \(\d+\)$/, '')));
  const tries = new Set<string>();
  const several = new Set<Pupil | undefined>();
  for (const {name, tried} of pupils.values()) {
    const first = firstOf(name);
    for (const word of [...tried].map((key) => `${first?.name}\n${key}`)) {
      if (tries.has(word)) several.add(first);
      tries.add(word);
    }
  }
  return new Map(
    names.flatMap((name) => {
      const first = firstOf(name);
      return first && first.name !== name && !several.has(first) ? [[name, first.name]] : [];
    }),
  );
}

/** Saves the first tries that are in a text's codes, and are not here yet. `content` must have the player's lists. */
export async function collect(text: string, content: Content, services: Services): Promise<Collection> {
  const say = content.say.classroom;
  if (text.length > mostCharacters) throw new Error(say.tooMuch(mostCharacters));
  const {found, refused} = findHandIns(text);
  const classroom = await services.classroom();
  const lists = services.store.lists();
  const {pupils, pupilOf} = classIn(services.store);
  const sources = {sent: classroom.papers(), content, seen: once(() => listsOnceSeen(services.store))};
  const papers = new Map<string, Paper | null>();
  const added = new Map<Paper, RoundRecord[]>();

  function take(handIn: HandIn): Receipt {
    const {name, tag, key, draw, list, marks} = handIn;
    const paper = getOrCreate(papers, `${key} ${draw} ${list}`, () => paperFor(handIn, sources));
    if (!paper) return {name, outcome: 'refused', about: say.addList(list, marks.length)};
    const [pupil, lesson] = [pupilOf(handIn), paperId(paper)];
    const rounds = blankRounds(paper, pupil.name).flatMap((blank, place) => {
      const mark = marks[place];
      if (!mark || pupil.tried.has(markKeyOf(blank, lists))) return [];
      const id = `${senderOf(name, tag)}-${lesson}-${place}`;
      return {...blank, id, lesson, won: mark.won, misses: mark.misses, moves: Array(mark.hints).fill('?')};
    });
    for (const round of rounds) {
      pupil.tried.add(markKeyOf(round, lists));
      getOrCreate(added, paper, () => []).push(round);
    }
    const label = lists.get(paper.subject ?? '')?.label ?? paper.list;
    const about = say.handedIn(label, marks.filter(Boolean).length, marks.length);
    return {name: pupil.name, outcome: rounds.length > 0 ? 'taken' : 'had', about};
  }

  const receipts = [
    ...refused.map(
      ({code, fault}): Receipt => ({name: shorten(code, 12), outcome: 'refused', about: say.faults[fault]}),
    ),
    ...found.map(take),
  ].sort((a, b) => +(b.outcome === 'refused') - +(a.outcome === 'refused'));
  for (const paper of added.keys()) classroom.remember(paper);
  if (added.size > 0) classroom.addRounds([...added.values()].flat());
  const senders = receipts.filter(({outcome}) => outcome !== 'refused').map(({name}) => name);
  return {receipts, twins: twinsAmong(senders, pupils)};
}

/** The text of a form's export, of any kind that a list may be. */
export async function textOfFile(path: string, {readList, say}: Services): Promise<string> {
  const {entries} = await readList(path, {raw: 'rows'}, say().lists);
  return entries.map(({answer}) => answer).join('\n');
}
