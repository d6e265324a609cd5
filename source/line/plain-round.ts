import {charactersOf, labelOf, latinAlphabet} from '../engine/letters.ts';
import type {Move} from '../engine/standing.ts';
import {viewOf} from '../engine/view.ts';
import {playMove, type Round} from '../state/round.ts';
import type {Session, Store} from '../state/session.ts';
import {hintsShown, narrate, verdictOf} from '../state/story.ts';
import {maxAnswerLength} from '../words/answer.ts';
import {ask, say} from './ask.ts';
import type {Console} from './console.ts';
import {sayBoard, sayStanding} from './speech.ts';

export type Table = {readonly session: Session; readonly round: Round};

function moveOf(line: string): Move {
  if (line === '?') return {kind: 'hint'};
  const characters = charactersOf(line);
  // A letter with a stray sign beside it is a slip of the finger, not an attempt at the answer.
  const [letter = line, ...others] = characters.filter((character) => /\p{L}/u.test(character));
  return others.length === 0
    ? {kind: 'guess', letter}
    : {kind: 'solve', text: line.slice(0, 2 * maxAnswerLength)};
}

function sayTurn(round: Round): string[] {
  const view = viewOf(round.game);
  const {pos, clue} = hintsShown(round);
  return [
    ...sayBoard(view),
    sayStanding(view),
    ...(pos ? [`Part of speech: ${pos}.`] : []),
    ...(clue ? [`Clue: ${clue}`] : []),
  ];
}

/** Null when the input ends first. */
export function playRound(start: Table, store: Store, io: Console): Table | null {
  let {session, round} = start;
  let view = viewOf(round.game);
  const {captions} = session.world;
  const prompt = `Type a letter${round.game.setup.rules.hintsForSale ? ', ? for a hint,' : ''} or the whole answer:`;
  say(io, '', `${round.source}, ${round.difficulty.name}.`);
  if (view.alphabet !== latinAlphabet)
    say(io, `The letters in play: ${[...view.alphabet].map(labelOf).join(', ')}.`);
  say(io, view.entry ? 'You have played this one already.' : narrate(null, view, captions));
  while (view.entry === null) {
    say(io, ...sayTurn(round));
    const line = ask(io, prompt);
    if (line === null) return null;
    const played = playMove(session, round, moveOf(line));
    for (const record of played.session.journal.slice(session.journal.length)) {
      const warning = store.save(record);
      if (warning) io.warn(warning);
    }
    ({session, round} = played);
    view = viewOf(round.game);
    say(io, narrate(played.outcome, view, captions));
  }
  const {answer, pos, clue} = view.entry;
  say(io, verdictOf(view), `The answer is: ${answer}`);
  if (pos) say(io, `Part of speech: ${pos}.`);
  if (clue) say(io, `Meaning: ${clue}`);
  say(io, `Missed: ${view.missed.map(labelOf).join(', ') || 'none'}.`);
  return {session, round};
}
