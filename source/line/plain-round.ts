import {charactersOf, labelOf, latinAlphabet} from '../engine/letters.ts';
import type {Move} from '../engine/standing.ts';
import {viewOf} from '../engine/view.ts';
import type {ModeContext} from '../modes/context.ts';
import {hintsShown, narrate} from '../modes/narration.ts';
import {playMove} from '../modes/round.ts';
import type {RoundStep} from '../modes/step.ts';
import type {Store} from '../progress/store.ts';
import {maxAnswerLength} from '../words/answer.ts';
import {ask, print} from './ask.ts';
import type {Console} from './console.ts';
import {speakBoard, speakMisses} from './speech.ts';

export type RoundAt = {readonly context: ModeContext; readonly step: RoundStep};

function moveOf(line: string): Move {
  if (line === '?') return {kind: 'hint'};
  // A letter with a stray sign beside it is a slip of the finger, not an attempt at the answer.
  const [letter = line, ...others] = charactersOf(line).filter((character) => /\p{L}/u.test(character));
  return others.length === 0
    ? {kind: 'guess', letter}
    : {kind: 'solve', text: line.slice(0, 2 * maxAnswerLength)};
}

/** Null when the input ends first. */
export function playRound({context, step}: RoundAt, store: Store, io: Console): RoundAt | null {
  const {content} = context;
  const {say} = content;
  const {source, difficulty, game} = step.round;
  let view = viewOf(game);
  print(io, '', `${source}, ${say.menus.difficulties[difficulty.id].name}.`);
  if (view.alphabet !== latinAlphabet)
    print(io, say.plain.letters([...view.alphabet].map(labelOf).join(', ')));
  print(io, view.entry ? say.plain.alreadyPlayed : narrate(null, view, content));
  while (view.entry === null) {
    const {pos, clue} = hintsShown(step.round);
    const standing = [say.plain.livesLeft(view.lives), speakMisses(view, say)].join(' ').trim();
    print(
      io,
      ...speakBoard(view, say),
      standing,
      pos && `${say.round.partOfSpeech(pos)}.`,
      clue && say.round.clue(clue, null),
    );
    const line = ask(io, game.setup.rules.hintsForSale ? say.plain.promptWithHint : say.plain.prompt);
    if (line === null) return null;
    const played = playMove(context, step, moveOf(line));
    ({context, step} = played);
    const warning = store.save(context.journal);
    if (warning) io.warn(warning);
    view = viewOf(step.round.game);
    print(io, narrate(played.outcome, view, content));
  }
  const {answer, pos, clue} = view.entry;
  const status = view.status === 'won' ? 'won' : 'lost';
  print(io, `${say.result[status]} ${say.result.endings[status]}`, say.plain.answer(answer));
  print(
    io,
    pos && `${say.round.partOfSpeech(pos)}.`,
    clue && say.plain.meaning(clue),
    speakMisses(view, say) ?? say.plain.noMisses,
  );
  return {context, step};
}
