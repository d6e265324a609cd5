import {type GameOptions, type ModeContext, newContext} from '../modes/context.ts';
import {subjectsOnOffer} from '../modes/practice.ts';
import {hasReview, parTexts, reviewRows} from '../modes/review.ts';
import {startSolo} from '../modes/solo.ts';
import {type Choice, type Next, quit, type SubjectStep} from '../modes/step.ts';
import {choose, print} from './ask.ts';
import type {Console} from './console.ts';
import {playRound, type RoundAt} from './plain-round.ts';
import {speakReview} from './speech.ts';

function chooseSubject(context: ModeContext, {pick}: SubjectStep, io: Console): Next | undefined {
  const {say} = context.content;
  const choices = subjectsOnOffer(context).flatMap((subject): Choice[] => {
    if (subject.kind !== 'broken') return [{label: subject.name, next: pick(subject)}];
    io.warn(subject.problem);
    return [];
  });
  return choose(io, say, `${say.menus.chooseSubject}.`, choices)?.next;
}

function chooseNext({context, step: {round, mode}}: RoundAt, io: Console): Next | undefined {
  const {content} = context;
  const {say} = content;
  const {choices, share} = mode.result(context, round);
  if (share) print(io, '', share);
  if (choices.length === 0) return undefined;
  const review = {label: say.plain.parAndReview, next: quit};
  const rows = [...choices, {label: say.menus.quit, next: quit}, ...(hasReview(round.game) ? [review] : [])];
  while (true) {
    const row = choose(io, say, say.plain.whatNext, rows);
    if (row !== review) return row?.next;
    print(
      io,
      parTexts(round.game, content).join('   '),
      ...reviewRows(round.game, content).map((move) => speakReview(move, say)),
    );
  }
}

export function playPlain(options: GameOptions, io: Console): void {
  const {say} = options.content;
  print(io, 'Word Kraken.', say.menus.theme, say.plain.howToQuit);
  let context = newContext(options, options.store.read());
  for (let next: Next | undefined = options.firstStep; next; ) {
    const step = next(context);
    context = step.context ?? context;
    if (step.kind === 'home') next = startSolo;
    else if (step.kind === 'subjects') next = chooseSubject(context, step, io);
    else if (step.kind === 'difficulty')
      next = choose(io, say, `${say.menus.chooseDifficulty}.`, step.choices, step.usual)?.next;
    else {
      const played = step.kind === 'round' ? playRound({context, step}, options.store, io) : null;
      if (played === null) return;
      context = played.context;
      next = chooseNext(played, io);
    }
  }
}
