import {attempt} from '../engine/game.ts';
import {charactersOf, labelOf, latinAlphabet} from '../engine/letters.ts';
import {isMiss, type Move} from '../engine/moves.ts';
import {keyedTools, type View, viewOf} from '../engine/view.ts';
import type {ModeContext} from '../play/context.ts';
import {hintsShown, narrate, seaNote, toolName, toolNotes, toolTexts} from '../play/narration.ts';
import {type Played, playMove} from '../play/round.ts';
import type {RoundStep} from '../play/step.ts';
import {maxAnswerLength} from '../words/answer.ts';
import {ask, giveUpCommand, print} from './ask.ts';
import type {Console} from './console.ts';
import {speakBoard, speakMisses, speakScores} from './speech.ts';

export type RoundAt = {readonly context: ModeContext; readonly step: RoundStep};

/** What people type to get out of a program, or to ask it for help, in each of the game's languages. */
const bareCommand: RegExp = /^(quit|exit|help|salir|ayuda|quitter|aide|ende|beenden|hilfe)\W*$/i;

/** Null for a command that the game does not have. */
function moveOf(line: string, view: View): Move | null {
  if (line === '?') return {kind: 'hint'};
  if (line.toLowerCase().replace(/[ -]/, '') === giveUpCommand) return {kind: 'give-up'};
  if (line.startsWith('/')) return null;
  const tool = keyedTools(view).find(({key}) => key === line)?.tool;
  if (tool) return {kind: 'tool', tool};
  // A letter with a stray sign beside it is a slip of the finger, not an attempt at the answer.
  const [letter = line, ...others] = charactersOf(line).filter((character) => /\p{L}/u.test(character));
  if (others.length === 0) return {kind: 'guess', letter};
  return {kind: 'solve', text: line.slice(0, 2 * maxAnswerLength)};
}

function printTurn({context, step: {mode, state, round}}: RoundAt, io: Console): void {
  const {say} = context.content;
  const view = viewOf(round.game);
  const {pos, clue} = hintsShown(round.game);
  print(
    io,
    ...speakBoard(view, say),
    [say.plain.livesLeft(view.lives), speakMisses(view, say)].join(' ').trim(),
    view.held && `${say.round.health(view.held.now)}.`,
    seaNote(view, say),
    pos && `${say.round.partOfSpeech(pos)}.`,
    clue && say.round.clue(clue, null),
    ...toolNotes(view, say),
    ...keyedTools(view).map(({key, tool, count}) =>
      say.plain.tool(Number(key), toolName(tool, count, say), toolTexts(tool, view.rules, say).about),
    ),
    speakScores(mode.header(context, state, round).scores, say),
  );
}

/** Null when the player leaves first. `sync` saves, and looks at what other windows have saved. */
export async function playRound(
  {context, step}: RoundAt,
  sync: (context: ModeContext) => ModeContext,
  io: Console,
): Promise<RoundAt | null> {
  const {say} = context.content;
  const {title, spokenTitle = title} = step.mode.header(context, step.state, step.round);
  const {hintsForSale} = step.round.game.setup.rules;
  let view = viewOf(step.round.game);
  const {scene} = step.round.scenery;
  const tell = (outcome: Played['outcome'] | null): string => narrate(outcome, view, say, 0, scene);
  const letters = [...view.alphabet].map((key) => labelOf(key, view.language)).join(', ');
  print(io, '', `${spokenTitle}.`, view.alphabet !== latinAlphabet && say.plain.letters(letters));
  print(io, view.entry === null && step.mode.giveUpWarning?.(say));
  print(io, view.entry ? say.plain.alreadyPlayed : tell(null));
  print(io, step.round.game.moves.length === 0 && step.mode.invitation?.(context, step.state, step.round));
  while (view.entry === null) {
    printTurn({context, step}, io);
    const line = await ask(io, say, hintsForSale ? say.plain.promptWithHint : say.plain.prompt);
    if (line === null) return null;
    const move = moveOf(line, view);
    const trial = move && bareCommand.test(line) ? attempt(step.round.game, move).outcome : null;
    if (trial && trial.kind !== 'solved') {
      print(io, !isMiss(trial) && tell(trial), say.round.bareCommand);
      continue;
    }
    const played = move && playMove(sync(context), step, move);
    if (played) [context, step] = [sync(played.context), played.step];
    view = viewOf(step.round.game);
    print(io, played ? tell(played.outcome) : say.plain.unknownCommand);
  }
  const {answer, pos, clue} = view.entry;
  const status = view.status === 'won' ? 'won' : 'lost';
  const ending = scene === 'lair' ? say.expedition.lairEndings[status] : say.art.endings[status][0];
  print(io, `${say.result[status]} ${ending}`, say.plain.answer(answer));
  print(
    io,
    pos && `${say.round.partOfSpeech(pos)}.`,
    clue && say.plain.meaning(clue),
    speakMisses(view, say) ?? say.plain.noMisses,
  );
  return {context, step};
}
