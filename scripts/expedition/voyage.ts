import {viewOf} from '../../source/engine/view.ts';
import {type ModeContext, withChanges} from '../../source/modes/context.ts';
import {routesOf} from '../../source/modes/expedition/chart.ts';
import {expedition} from '../../source/modes/expedition/index.ts';
import {toolsToUnload} from '../../source/modes/expedition/port.ts';
import {afterLeg, hasEnded, holdSize, type Run} from '../../source/modes/expedition/run.ts';
import {isOver, keep} from '../../source/modes/keeping.ts';
import {playMove} from '../../source/modes/round.ts';
import type {Next, RoundStep} from '../../source/modes/step.ts';
import type {Sailor} from './sailor.ts';

/** The run as it stood in each port, and as it ended. */
export type Voyage = {readonly ports: readonly Run[]; readonly end: Run};

function playLeg(
  before: ModeContext,
  opened: RoundStep,
  sailor: Sailor,
): {context: ModeContext; step: RoundStep} {
  let [context, step] = [before, opened];
  while (!isOver(step.round)) {
    const {game} = step.round;
    const move = sailor.move(step.state as Run, viewOf(game), game.candidates[0].answer);
    ({context, step} = playMove(context, step, move));
    if (step.round.game === game) throw new Error(`A simulated player is stuck on ${JSON.stringify(move)}.`);
  }
  return {context, step};
}

/** Follows the mode's own steps, as a front end does, from the port in which `from` lies. Nothing is written to disk. */
export function sail(start: ModeContext, from: Run, sailor: Sailor): Voyage {
  const ports: Run[] = [];
  let context = withChanges(start, [keep(expedition, from.id, from)]);
  let next: Next | undefined = expedition.resume?.(from);
  while (next) {
    const step = next(context);
    context = step.context ?? context;
    const run = context.progress.kept[0]?.state as Run;
    if (step.kind === 'round') {
      const played = playLeg(context, step, sailor);
      const {round} = played.step;
      const end = afterLeg(run, round);
      if (hasEnded(end)) return {ports, end};
      context = played.context;
      next = expedition.result(context, run, round).choices[0]?.next;
    } else if (step.kind !== 'menu') break;
    else if (run.hold.length > holdSize) {
      next = step.choices[toolsToUnload(run).indexOf(sailor.sale(run))]?.next;
    } else {
      ports.push(run);
      next = step.choices[sailor.route(run, routesOf(context.content, run))]?.next;
    }
  }
  throw new Error('The expedition led a simulated player off its chart.');
}
