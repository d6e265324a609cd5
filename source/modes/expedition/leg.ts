import type {ModeContext} from '../../play/context.ts';
import {difficulties, normal} from '../../play/difficulties.ts';
import {parFor} from '../../play/par.ts';
import {newRound, type Round} from '../../play/round.ts';
import type {WatersName} from '../../scene/shot.ts';
import type {Route} from './chart.ts';
import {fullHullOf, isLairNext, type Run, toolsAboard} from './run.ts';

/** The waters of each leg, in the order that the chart's picture shows them. */
const waters: readonly WatersName[] = [
  'tropics',
  'tropics',
  'fog',
  'fog',
  'ice',
  'ice',
  'volcano',
  'volcano',
];

const sly = difficulties.find(({dodges}) => dodges) ?? normal;

/** The round for a route, and the run as it sets out on it. */
export function setSail(context: ModeContext, run: Run, route: Route): {run: Run; round: Round} {
  const {content} = context;
  const {subject, candidates, danger, worth, prize} = route;
  const leg = run.log.length;
  const lives = fullHullOf(run);
  const isLair = isLairNext(run);
  const round = newRound(context, {
    ...content.letters(),
    // The two routes have different ids, so that the moves made on one are never replayed on the other.
    id: `${run.id}-${leg + 1}-${danger}`,
    candidates,
    source: isLair ? content.say.expedition.lair : subject.name,
    subject: subject.id,
    difficulty: isLair ? sly : normal,
    // Hints are not for sale: buying the clue would be the best move on every word, and make the spyglass
    // pointless.
    rules: {lives, damage: lives - run.hull, tools: toolsAboard(run), hintsForSale: false},
    scenery: {scene: isLair ? 'lair' : 'voyage', waters: waters[leg], captions: leg},
  });
  // Where the solver has no vocabulary, the danger stands in for par.
  const par = parFor(content, round) ?? danger;
  return {run: {...run, sailing: {worth, prize, par}}, round};
}
