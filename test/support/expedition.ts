import {keyedTools, unplayedLetters} from '../../source/engine/view.ts';
import {expedition} from '../../source/modes/expedition/index.ts';
import {keep} from '../../source/play/keeping.ts';
import {saving} from '../../source/play/step.ts';
import {launch} from './player.ts';

export const runOf = (player) => player.progress.kept[0].state;

export const isAtPort = (player) => player.labels[2] === 'Abandon';

/** A player at the first port of a chart, with `changes` made to the run. */
export async function embark(machine = {}, seed = 1, changes = undefined) {
  const player = await launch(['expedition', '--seed', `${seed}`], machine);
  if (!changes) return player;
  const run = {...runOf(player), ...changes};
  const next = saving([keep(expedition, run.id, run)], expedition.resume(run));
  return (await player.follow(next)).press('down up');
}

export function miss(player, times) {
  const absent = unplayedLetters(player.view).filter(
    (letter) => !player.answer.toLowerCase().includes(letter),
  );
  return player.press(absent.slice(-times));
}

/** The letter that the most of the kraken's words have. */
function commonestLetter(player) {
  const {candidates} = player.screen.step.round.game;
  const count = (letter) => candidates.filter(({answer}) => answer.includes(letter)).length;
  return unplayedLetters(player.view).reduce((best, letter) => (count(letter) > count(best) ? letter : best));
}

/** Wins the word in play and goes on to the next port or the ending. */
export async function winLeg(player) {
  while (player.screen.step.round.game.candidates.length > 1 && player.screen.name === 'game')
    await player.press([
      keyedTools(player.view).find(
        ({tool}) => tool === 'lantern' || (tool === 'net' && !player.view.safeGuesses),
      )?.key ?? commonestLetter(player),
    ]);
  if (player.screen.name === 'game') await player.win();
  return player.press('enter');
}

/** Wins so many legs by the safer route. */
export async function sailLegs(player, legs) {
  for (let leg = 0; leg < legs; leg++) await winLeg(await player.press('enter'));
  return player;
}
