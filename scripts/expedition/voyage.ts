import {play} from '../../source/engine/game.ts';
import {viewOf} from '../../source/engine/view.ts';
import {type Route, routesOf} from '../../source/modes/expedition/chart.ts';
import {setSail} from '../../source/modes/expedition/leg.ts';
import {afterLeg, hasEnded, type Run, suffers} from '../../source/modes/expedition/run.ts';
import type {ModeContext} from '../../source/play/context.ts';
import type {Plan, Sailor} from './sailor.ts';

/** Sails from the port in which a run lies to its end. */
type Voyage = (from: Run, sailor: Sailor, plan: Plan) => Run;

function playLeg(context: ModeContext, inPort: Run, route: Route, sailor: Sailor): Run {
  const {run, round} = setSail(context, inPort, route);
  let {game} = round;
  while (viewOf(game).status === 'playing') {
    const move = sailor(run, route, viewOf(game), game.candidates[0].answer);
    const next = play(game, move);
    if (next === game) throw new Error(`A simulated player is stuck on ${JSON.stringify(move)}.`);
    game = next;
  }
  return afterLeg(run, {...round, game});
}

/** Each port is dealt once, so the solver also works out each par once. */
export function voyagesOfOneSeed(context: ModeContext): Voyage {
  const ports = new Map<string, Route[]>();
  return function sail(run, sailor, plan) {
    if (hasEnded(run)) return run;
    const port = [run.log.length, suffers(run, 'rougherSeas'), suffers(run, 'fewerPrizes')].join();
    const routes = ports.get(port) ?? routesOf(context.content, run);
    ports.set(port, routes);
    const route = routes[plan(run, routes)];
    if (!route) throw new Error('A simulated player chose a route that is not on the chart.');
    return sail(playLeg(context, run, route, sailor), sailor, plan);
  };
}
