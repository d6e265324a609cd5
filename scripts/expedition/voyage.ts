import {play} from '../../source/engine/game.ts';
import {viewOf} from '../../source/engine/view.ts';
import {type Route, routesOf} from '../../source/modes/expedition/chart.ts';
import {setSail} from '../../source/modes/expedition/leg.ts';
import {afterLeg, afterUnloading, hasEnded, holdSize, type Run} from '../../source/modes/expedition/run.ts';
import type {ModeContext} from '../../source/play/context.ts';
import type {Sailor} from './sailor.ts';

/** Sails from the port in which a run lies to its end. `side` settles the first route, in place of the sailor. */
export type Voyage = (from: Run, sailor: Sailor, side?: number) => Run;

function playLeg(context: ModeContext, inPort: Run, route: Route, sailor: Sailor): Run {
  const {run, round} = setSail(context, inPort, route);
  let {game} = round;
  while (viewOf(game).status === 'playing') {
    const move = sailor.move(run, viewOf(game), game.candidates[0].answer);
    const next = play(game, move);
    if (next === game) throw new Error(`A simulated player is stuck on ${JSON.stringify(move)}.`);
    game = next;
  }
  return afterLeg(run, {...round, game});
}

/** For the runs of one seed. Each port is dealt once, so the solver also works out each par once. */
export function voyageOnOneChart(context: ModeContext): Voyage {
  const ports: Route[][] = [];
  return function sail(run: Run, sailor: Sailor, side?: number): Run {
    if (hasEnded(run)) return run;
    if (run.hold.length > holdSize) return sail(afterUnloading(run, sailor.sale(run)), sailor, side);
    const routes = ports[run.log.length] ?? routesOf(context.content, run);
    ports[run.log.length] = routes;
    const route = routes[side ?? sailor.route(run, routes)];
    if (!route) throw new Error('A simulated player chose a route that is not on the chart.');
    return sail(playLeg(context, run, route, sailor), sailor);
  };
}
