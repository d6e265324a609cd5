import type {Entry} from '../../engine/entry.ts';
import {blankRounds, type Paper, paperId} from '../../play/classroom.ts';
import type {ModeContext} from '../../play/context.ts';
import type {Change} from '../../progress/changes.ts';
import {checksumOf, type Kept} from '../../progress/kept.ts';
import {type Mark, markKeyOf, markOf} from '../../progress/marks.ts';
import type {Progress} from '../../progress/progress.ts';
import type {RoundRecord} from '../../progress/records.ts';
import {everydayParts} from '../../words/everyday.ts';
import {encodeHandIn, mostWords, tags} from './code.ts';
import type {Lesson, Plan} from './lesson.ts';

/** A key is a check of the words, and then a small one of the list's name, for two lists with the same words. */
const names = 64;

export const haveSameWords = (key: number, other: number): boolean =>
  Math.floor(key / names) === Math.floor(other / names);

export function paperOf(plan: Omit<Paper, 'key' | 'words'> & Pick<Plan, 'words'>): Paper {
  const {draw, list, subject, language, letters} = plan;
  const small = ({answer}: Entry): string => answer.toLowerCase();
  const words = (plan.words ?? []).toSorted((a, b) => (small(a) < small(b) ? -1 : 1));
  const key = (checksumOf(words.map(small).join('\n')) >>> 8) * names + (checksumOf(list) >>> 26);
  return {key, draw, list, subject, language, letters, words};
}

/** A named pupil's lesson outlives its summary in this form, so that its code can be shown again. */
export function keepPaper({progress}: ModeContext, lesson: Lesson): Change[] {
  if (lesson.teams || progress.player === '' || (lesson.words ?? []).length > mostWords) return [];
  const paper = paperOf(lesson);
  const id = paperId(paper);
  return progress.kept.some((kept) => kept.id === id)
    ? []
    : [{kind: 'keep', kept: {id, mode: 'paper', state: paper}}];
}

export const papersOf = (kept: readonly Kept[]): Paper[] =>
  kept.flatMap(({mode, state}) => (mode === 'paper' ? (state as Paper) : []));

/** One player's first try at each word, as the report counts it. */
export function firstTries({rounds, lists}: Progress, paper: Paper): Array<Mark | undefined> {
  const first = new Map(
    [...rounds.values()].reverse().map((record) => [markKeyOf(record, lists), markOf(record)]),
  );
  return blankRounds(paper).map((blank) => first.get(markKeyOf(blank, lists)));
}

/** A lesson's id is random, so a pupil's first one on a computer tells them from a namesake on another. */
export function tagOf(rounds: Iterable<RoundRecord>): number | undefined {
  for (const {lesson, mode} of rounds) if (lesson && mode !== 'hand-in') return checksumOf(lesson) % tags;
  return undefined;
}

/** The message to hand in, once a named pupil has finished a word. */
export function handIn({progress, content: {say}}: ModeContext, paper: Paper): string | undefined {
  const {player: name} = progress;
  const tag = tagOf(progress.rounds.values());
  const marks = firstTries(progress, paper);
  if (name === '' || tag === undefined || !marks.some(Boolean) || marks.length > mostWords) return undefined;
  // Everyday words need no list to be added, but are found only by their pair of languages.
  const pair = everydayParts(paper.subject ?? '');
  const list = pair ? `${pair.learn} ${pair.from}` : paper.list;
  return `${say.lesson.handIn(name, paper.list)}\n${encodeHandIn({...paper, name, tag, list, marks}, !pair)}`;
}
