import {type Rules, seaRules} from '../../engine/rules.ts';
import type {ModeContext} from '../../play/context.ts';
import {difficulties, normal} from '../../play/difficulties.ts';
import {parFor} from '../../play/par.ts';
import {newRound, type Round} from '../../play/round.ts';
import type {Route} from './chart.ts';
import {fullHullOf, isLairNext, type Run, suffers, toolsAboard} from './run.ts';

const sly = difficulties.find(({dodges}) => dodges) ?? normal;

function rulesFor(run: Run, {sea}: Route): Partial<Rules> {
  const lives = fullHullOf(run);
  return {
    lives,
    damage: lives - run.hull,
    tools: toolsAboard(run),
    // Buying the clue would be the best move on every word, and make the spyglass pointless.
    hintsForSale: false,
    ...(suffers(run, 'noLastClue') && {clueAt: 0}),
    // Two lanterns that lit both ends would leave the kraken one word before the first guess.
    ...(sea ? seaRules[sea] : {dimLanterns: true}),
  };
}

/** The round for a route, and the run as it sets out on it. */
export function setSail(context: ModeContext, run: Run, route: Route): {run: Run; round: Round} {
  const {content} = context;
  const {subject, candidates, sea = 'volcano', danger, worth, prize, fork} = route;
  const leg = run.log.length;
  const isLair = isLairNext(run);
  const round = newRound(context, {
    ...content.letters(),
    // The two routes have different ids, so that the moves made on one are never replayed on the other.
    id: `${run.id}-${leg + 1}-${danger}`,
    candidates,
    source: isLair ? content.say.expedition.lair : route.name,
    subject: subject.id,
    difficulty: isLair ? sly : normal,
    rules: rulesFor(run, route),
    scenery: {scene: isLair ? 'lair' : 'voyage', waters: sea, captions: leg},
  });
  // Where the solver has no vocabulary, the danger stands in for par.
  const par = parFor(content, round) ?? danger;
  return {run: {...run, sailing: {worth, prize, fork, par}}, round};
}
