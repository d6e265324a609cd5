import {type Language, languageTags} from '../../messages/languages.ts';
import {findHandIns, type HandIn} from '../../modes/lesson/code.ts';
import {firstTries, haveSameWords, paperOf, tagOf} from '../../modes/lesson/hand-in.ts';
import {shuffled} from '../../modes/lesson/lesson.ts';
import {blankRounds, type Paper, paperId} from '../../play/classroom.ts';
import type {Content, Services} from '../../play/context.ts';
import {checksumOf} from '../../progress/kept.ts';
import {freeLabel} from '../../progress/lists.ts';
import type {RoundRecord} from '../../progress/records.ts';
import {getOrCreate} from '../../progress/report.ts';
import {playerKey} from '../../progress/settings.ts';
import {everydayLanguages, everydaySubjects} from '../../words/everyday.ts';
import type {Subject} from '../../words/subject.ts';
import {shorten} from '../../words/text.ts';

/** What became of a code. `name` is the pupil's here, or the start of a code that could not be read. */
export type Receipt = {
  readonly name: string;
  readonly outcome: 'taken' | 'had' | 'refused';
  readonly about: string;
  /** The only pupil of the same name, if the two may well be one pupil on two computers. */
  readonly twin?: string;
};

export function countsOf(receipts: readonly Receipt[]): [taken: number, had: number, refused: number] {
  const count = (wanted: Receipt['outcome']): number =>
    receipts.filter(({outcome}) => outcome === wanted).length;
  return [count('taken'), count('had'), count('refused')];
}

const poolNames = ['all', 'middle', 'easier', 'harder'] as const;

const mostCharacters = 5_000_000;

/** Every lesson that the lists here could have made with a code's length and draw. */
function* papersLike({draw, marks, list}: HandIn, content: Content): Generator<Paper> {
  function* from(subject: Subject | undefined, language: Language): Generator<Paper> {
    if (!subject) return;
    for (const pool of new Set(poolNames.map(subject.pool))) {
      const words = (draw === undefined ? pool : shuffled(pool, draw)).slice(0, marks.length);
      const letters = words[0] && subject.letters(words[0]);
      if (letters) yield paperOf({draw, list: subject.name, subject: subject.id, language, letters, words});
    }
  }
  const [learn = '', clues = ''] = list.split(' ');
  const isEveryday = [learn, clues].every((tag) => everydayLanguages(content.shipped).includes(tag));
  const everyday = isEveryday ? everydaySubjects(content.shipped, {learn, from: clues}, content.say) : [];
  for (const subject of [...everyday, ...content.subjects])
    if (subject.kind !== 'broken') yield* from(subject, content.language);
  for (const language of languageTags.filter((tag) => tag !== content.language))
    for (const {id} of content.subjects) yield* from(content.shippedSubject(language, id), language);
}

/** Of lessons with the same words, the one with the code's name is meant, and otherwise the last to be sent. */
function paperFor(handIn: HandIn, sent: readonly Paper[], content: Content): Paper | undefined {
  let best: Paper | undefined;
  const likely = [...sent, ...sent.filter(({list}) => list === handIn.list)].reverse();
  for (const papers of [likely, papersLike(handIn, content)])
    for (const paper of papers) {
      if (paper.words.length !== handIn.marks.length || !haveSameWords(paper.key, handIn.key)) continue;
      if (paper.key === handIn.key) return paper;
      best ??= paper;
    }
  return best;
}

/** The ids of a pupil's collected rounds start with this, so it follows them through a renaming or a merger. */
const senderOf = (name: string, tag?: number): string =>
  `code-${checksumOf(`${tag} ${playerKey(name)}`).toString(36)}`;

type Pupil = {readonly name: string; readonly rounds: RoundRecord[]};

/** Saves the first tries that are in a text's codes, and are not here yet. `content` must have the player's lists. */
export async function collect(text: string, content: Content, services: Services): Promise<Receipt[]> {
  const say = content.say.classroom;
  if (text.length > mostCharacters) throw new Error(say.tooMuch(mostCharacters));
  const {found, refused} = findHandIns(text);
  const classroom = await services.classroom();
  const lists = services.store.lists();
  const pupils = new Map<string, Pupil>();
  const pupilCalled = (name: string): Pupil =>
    getOrCreate(pupils, playerKey(name), () => ({name, rounds: []}));
  const senders = new Map<string, Pupil>();
  for (const record of services.store.allRounds()) {
    pupilCalled(record.player ?? '').rounds.push(record);
    if (record.mode === 'hand-in')
      senders.set(record.id?.split('-', 2).join('-') ?? '', pupilCalled(record.player ?? ''));
  }
  for (const pupil of pupils.values()) senders.set(senderOf(pupil.name, tagOf(pupil.rounds)), pupil);

  const papers = new Map<string, Paper | null>();
  const added: RoundRecord[] = [];
  const newcomers = new Map<Pupil, {namesake?: Pupil; paper: Paper}>();
  const receipts = found.map((handIn): Receipt & {pupil?: Pupil} => {
    const {name, key, draw, list, marks} = handIn;
    const paper = getOrCreate(
      papers,
      `${key} ${draw} ${list}`,
      () => paperFor(handIn, classroom.papers(), content) ?? null,
    );
    if (!paper) return {name, outcome: 'refused', about: say.addList(list, marks.length)};
    const sender = senderOf(name, handIn.tag);
    const pupil = getOrCreate(senders, sender, () => {
      const namesake = pupils.get(playerKey(name));
      const names = [...pupils.values()].map((each) => each.name.toLowerCase());
      const newcomer = pupilCalled(namesake ? freeLabel(namesake.name, [], new Set(names)) : name);
      newcomers.set(newcomer, {namesake, paper});
      return newcomer;
    });
    const lesson = paperId(paper);
    const had = firstTries({rounds: pupil.rounds, lists}, paper);
    const rounds = blankRounds(paper, pupil.name).flatMap((blank, place) => {
      const mark = had[place] ? undefined : marks[place];
      const id = `${sender}-${lesson}-${place}`;
      if (!mark) return [];
      return {...blank, id, lesson, won: mark.won, misses: mark.misses, moves: Array(mark.hints).fill('?')};
    });
    if (rounds.length > 0) classroom.remember(paper);
    pupil.rounds.push(...rounds);
    added.push(...rounds);
    const label = lists.get(paper.subject ?? '')?.label ?? paper.list;
    const about = say.handedIn(label, marks.filter(Boolean).length, marks.length);
    return {name: pupil.name, outcome: rounds.length > 0 ? 'taken' : 'had', about, pupil};
  });
  if (added.length > 0) classroom.addRounds(added);

  function twinOf(pupil?: Pupil): string | undefined {
    const {namesake, paper} = (pupil && newcomers.get(pupil)) ?? {};
    if (!namesake || !paper || pupil?.name !== `${namesake.name} (2)`) return undefined;
    if (pupils.has(playerKey(`${namesake.name} (3)`))) return undefined;
    return firstTries({rounds: namesake.rounds, lists}, paper).some(Boolean) ? undefined : namesake.name;
  }

  return [
    ...refused.map(
      ({code, fault}): Receipt => ({name: shorten(code, 12), outcome: 'refused', about: say.faults[fault]}),
    ),
    ...receipts.map(({pupil, ...receipt}) => ({...receipt, twin: twinOf(pupil)})),
  ].sort((a, b) => +(b.outcome === 'refused') - +(a.outcome === 'refused'));
}

/** The text of a form's export, of any kind that a list may be. */
export async function textOfFile(path: string, {readList, say}: Services): Promise<string> {
  const {entries} = await readList(path, {raw: 'rows'}, say().lists);
  return entries.map(({answer}) => answer).join('\n');
}
