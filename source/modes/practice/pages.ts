import type {ModeContext} from '../../play/context.ts';
import {type Choice, home, type MenuStep, type Next, quit} from '../../play/step.ts';
import {chooseSubject} from '../../play/subjects.ts';
import {type Card, dayNumber, isShaky, scheduleOf} from '../../progress/schedule.ts';
import {countsOf, isKnown} from '../../progress/schedule-totals.ts';
import {newSitting, type Plan, planOf, type Scope, type Sitting} from './sitting.ts';
import {sourceIn, subjectOf, type Word} from './words.ts';

type Play = (sitting: Sitting) => Next;

/** Undefined for a word that has left Practice. */
export function daysUntilDue({progress, today}: ModeContext, {key}: Word): number | undefined {
  const card = scheduleOf(progress, today).cards.get(key);
  return card && Math.max(0, card.due - dayNumber(today));
}

function whenToComeBack({content: {say}, today}: ModeContext, cards: readonly Card[]): string {
  const {due} = countsOf(cards, today);
  if (due > 0) return say.practice.due(due);
  const soonest = cards.reduce((least, card) => Math.min(least, card.due), Infinity);
  const words = cards.filter((card) => card.due === soonest).length;
  return words > 0 ? say.practice.comeBack(soonest - dayNumber(today), words) : say.practice.about;
}

/** How far the player is through the list being learnt. */
function standingIn({content: {say}}: ModeContext, {cards, listed}: Plan): string[] {
  const [first] = listed.values();
  const met = cards.filter(({key}) => listed.has(key));
  return first
    ? [say.practice.standing(first.list, met.length, listed.size, met.filter(isKnown).length)]
    : [];
}

/** The row that begins a sitting, if there is any word for it. */
function offer(
  {content}: ModeContext,
  label: string,
  {scope, due, fresh, early}: Plan,
  play: Play,
): Choice[] {
  const {practice: say} = content.say;
  if (due.length + fresh.length + early.length === 0) return [];
  const size = early.length > 0 ? say.early(early.length) : say.holds(due.length, fresh.length);
  return [{label: `${label} (${size})`, next: (now) => play(newSitting(now, scope))(now)}];
}

function titleOf(context: ModeContext, name: string, {source}: Scope): string {
  return [name, context.progress.player, source && subjectOf(context, source)?.name]
    .filter(Boolean)
    .join(' - ');
}

export function practiceMenu(play: Play, scope: Scope): Next {
  return (context) => {
    const {practice: say, menus} = context.content.say;
    const {source, reverse} = scope;
    const forth = planOf(context, {source, reverse: false});
    const back = planOf(context, {source, reverse: true});
    const start = offer(context, say.start, forth, play);
    const turned = offer(context, say.reverse, back, play);
    const chooseWords = chooseSubject(
      (subject) => (now) => practiceMenu(play, {source: sourceIn(now, subject), reverse})(now),
      source?.id,
    );
    const prefersTurned = reverse || (forth.due.length === 0 && back.due.length > 0);
    return {
      kind: 'menu',
      title: titleOf(context, menus.practice, scope),
      picture: {scene: 'subjects'},
      headline: whenToComeBack(context, [...forth.cards, ...back.cards]),
      notes: standingIn(context, forth),
      problem: reverse && source && turned.length === 0 ? say.noReverse : undefined,
      choices: [
        ...start,
        ...turned,
        {label: say.chooseWords, next: chooseWords},
        {label: menus.home, next: home},
      ],
      usual: prefersTurned && turned.length > 0 ? start.length : 0,
      back: home,
    };
  };
}

export function summaryOf(context: ModeContext, play: Play, sitting: Sitting): MenuStep {
  const {practice: say, menus, lesson} = context.content.say;
  const {source, reverse, words, grades} = sitting;
  const plan = planOf(context, {source, reverse});
  const shaky = words
    .filter((_, turn) => isShaky(grades[turn] ?? 'lost'))
    .map((word) => ({...word, isNew: false}));
  const choices: Choice[] = [
    ...(shaky.length > 0 ? [{label: say.retry, next: play({...sitting, words: shaky, grades: []})}] : []),
    ...offer(context, say.more, plan, play),
    {label: menus.home, next: home},
    {label: menus.quit, next: quit},
  ];
  const rows = words.map((word, turn) => {
    const grade = grades[turn] ?? 'lost';
    const days = daysUntilDue(context, word);
    const cells = [
      word.entry.answer,
      word.entry.clue ?? '',
      say.grades[grade],
      days === undefined ? '' : say.when(days),
    ];
    return {
      cells,
      tone: grade === 'lost' ? ('bad' as const) : grade === 'hard' ? undefined : ('good' as const),
    };
  });
  return {
    kind: 'menu',
    title: titleOf(context, lesson.summary, sitting),
    picture: {scene: 'lesson', banner: true},
    headline: `${say.score(words.length - shaky.length, words.length)} ${whenToComeBack(context, plan.cards)}`,
    notes: standingIn(context, plan),
    table: {heading: Object.values(say.columns), rows},
    choices,
    // A script that answers every menu with an empty line must come to an end.
    usual: context.venue.isAttended ? 0 : choices.length - 1,
    back: home,
  };
}
