import {moreSubjects} from '../menus/subjects.ts';
import type {Messages} from '../messages/messages.ts';
import type {ModeContext} from '../play/context.ts';
import {hasReview, parTexts, reviewRows} from '../play/review.ts';
import {
  type Choice,
  home,
  type MenuStep,
  type Next,
  type QuestionStep,
  quit,
  type SubjectStep,
  type Table,
} from '../play/step.ts';
import {ask, choose, print, printShare} from './ask.ts';
import type {Console} from './console.ts';
import type {RoundAt} from './plain-round.ts';
import {sentence, speakReview, speakScores} from './speech.ts';

// Each of these gives the step that the player chose, or undefined when the player has left.

export async function chooseSubject(
  context: ModeContext,
  step: SubjectStep,
  io: Console,
): Promise<Next | undefined> {
  const {say} = context.content;
  const subjects = context.content.subjects.flatMap((subject): Choice[] => {
    if (subject.kind !== 'broken') return [{label: subject.name, next: step.pick(subject)}];
    io.warn(subject.problem);
    return [];
  });
  const more = moreSubjects(context, step).map(({label, next}) => ({label, next}));
  const rows = [...subjects, ...more, {label: say.plain.more, next: home}];
  return (await choose(io, say, sentence(say.menus.chooseSubject), rows))?.next;
}

function spokenRows({heading, rows}: Table, {plain}: Messages): string[] {
  return rows.map(({cells}) =>
    cells
      .map((cell, column) => (cell && heading[column] ? plain.labelled(heading[column], cell) : cell))
      .filter(Boolean)
      .join(', '),
  );
}

/** With the cursor in a table, its rows or its columns are the menu. A column is told by its first few cells. */
function choicesIn(table: Table, back: Next, say: Messages): Choice[] {
  const {heading, rows, pickRow, pickColumn, focus} = table;
  if (focus?.on === 'rows')
    return spokenRows(table, say).map((label, row) => ({label, next: pickRow?.(row) ?? back}));
  return heading.map((label, column) => ({
    label: label || '-',
    details: rows.slice(0, 3).flatMap(({cells}) => cells[column] || []),
    next: pickColumn?.(column) ?? back,
  }));
}

/** A table that can be worked on may hold a whole list. It is read out in full once the cursor is in it. */
const rowsInBrief = 30;

export async function chooseFromMenu(
  {content: {say}, venue}: ModeContext,
  step: MenuStep,
  io: Console,
): Promise<Next | undefined> {
  const {title, lives, scores, headline, notes = [], problem, table, back} = step;
  const choices = table?.focus
    ? choicesIn(table, back, say)
    : step.choices.filter(({next}) => next !== quit || venue.canQuit);
  const all = table && !table.focus ? table.rows : [];
  const shown = table?.pickRow && table.pickColumn ? all.slice(0, rowsInBrief) : all;
  const rows = spokenRows({heading: table?.heading ?? [], rows: shown}, say);
  const standing = [lives && say.plain.livesLeft(lives.lives), speakScores(scores, say)];
  const rest = shown.length < all.length && say.plain.moreRows(all.length - shown.length);
  const body = [headline, ...standing, ...rows, rest, ...notes, problem].filter(Boolean);
  // There is no Esc here, so a menu with no way out among its choices is given one.
  const hasWayOut = !table?.focus && choices.some(({next}) => next === back || next === home);
  const offered = [...choices, ...(hasWayOut ? [] : [{label: say.plain.back, next: back}])];
  const usual = table?.focus
    ? choices.length
    : Math.max(0, offered.indexOf(step.choices[step.usual ?? 0] as Choice));
  print(io, '', body.length > 0 && sentence(title), ...body);
  return (await choose(io, say, body.length > 0 ? say.plain.whatNext : sentence(title), offered, usual))
    ?.next;
}

async function readUntilDone(io: Console): Promise<string> {
  const lines: string[] = [];
  while (true) {
    const {done, value} = await io.lines.next();
    if (done || /^\/(done|quit)$/i.test(value.trim())) return lines.join('\n');
    lines.push(value);
  }
}

export async function answerQuestion(
  {content: {say}}: ModeContext,
  step: QuestionStep,
  io: Console,
): Promise<Next | undefined> {
  print(io, step.problem, step.note, step.prompt);
  if (step.takesLines) {
    print(io, say.classroom.endLines);
    return step.answer(await readUntilDone(io));
  }
  const text = await ask(io, say, step.label);
  if (step.isSecret) io.hideLastLine?.();
  return text === null ? step.unanswered : step.answer(text.slice(0, step.limit));
}

/** `whenDone` follows a round whose mode has nothing more to offer. */
export async function chooseAfterRound(
  {context, step: {mode, state, round}}: RoundAt,
  whenDone: Next,
  io: Console,
): Promise<Next | undefined> {
  const {content} = context;
  const {say} = content;
  const {note, choices, share} = mode.result(context, state, round);
  print(io, speakScores(mode.header(context, state, round).scores, say), note);
  printShare(io, share);
  if (choices.length === 0) return whenDone;
  const review = {label: say.plain.parAndReview, next: quit};
  const rows = [
    ...choices,
    context.venue.canQuit ? {label: say.menus.quit, next: quit} : {label: say.menus.home, next: home},
    ...(!mode.invitation && hasReview(content, round) ? [review] : []),
  ];
  while (true) {
    const row = await choose(io, say, say.plain.whatNext, rows);
    if (row !== review) return row?.next;
    print(
      io,
      parTexts(content, round).join('   '),
      ...reviewRows(content, round).map((move) => speakReview(move, say)),
    );
  }
}
