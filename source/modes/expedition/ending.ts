import type {Messages} from '../../messages/messages.ts';
import type {ModeContext} from '../../play/context.ts';
import {home, type MenuStep, type Next, quit, type Table} from '../../play/step.ts';
import type {Change} from '../../progress/changes.ts';
import {rankOf, topRank} from '../../progress/ranks.ts';
import {
  forksOf,
  fullHullOf,
  hullBonus,
  isSunk,
  isWon,
  legCount,
  legsWon,
  type Run,
  salesOf,
  scoreOf,
} from './run.ts';

const bestShown = 5;

/** Drops the kept run, and records it unless no leg was played. */
export function closing({content: {language}}: ModeContext, run: Run): Change[] {
  const {id, seed, log} = run;
  const record = {
    id,
    language,
    seed,
    rank: rankOf(run),
    legs: legsWon(run),
    won: isWon(run),
    score: scoreOf(run),
  };
  return [...(log.length > 0 ? [{kind: 'expedition', record} as const] : []), {kind: 'drop', id}];
}

function verdictOf(run: Run, {expedition}: Messages): string {
  if (isWon(run)) return expedition.won;
  return (isSunk(run) ? expedition.sunk : expedition.abandoned)(legsWon(run) + 1, legCount);
}

/** How the run went, with none of its words. */
function shareLines(run: Run, {content: {say, language}}: ModeContext): string {
  const {share} = say.expedition;
  const command = `word-kraken expedition --seed ${run.seed} --rank ${rankOf(run)}${language === 'en' ? '' : ` --language ${language}`}`;
  return [
    share.title(scoreOf(run), rankOf(run)),
    verdictOf(run, say),
    share.misses(run.log.map(({won, misses}) => (won ? misses : 'X')).join(' ')),
    share.invitation(command),
  ].join('\n');
}

/** Its points add up to the score. */
function logTable(run: Run, {expedition}: Messages): Table {
  const {word, misses, par, points} = expedition.logColumns;
  const legs = run.log.map((each, index): Table['rows'][number] => ({
    cells: [`${index + 1} ${each.answer}`, `${each.misses}`, `${each.par}`, `${each.points}`],
    tone: each.won ? (each.misses <= each.par ? 'good' : undefined) : 'bad',
  }));
  const extra = (name: string, amount: number): Table['rows'] =>
    amount > 0 ? [{cells: [name, '', '', `${amount}`]}] : [];
  return {
    heading: [word, misses, par, points],
    rows: [
      ...legs,
      ...extra(expedition.sales, salesOf(run)),
      ...extra(expedition.spareLives(run.hull), hullBonus(run)),
    ],
  };
}

/** The chart as far as the run came, with the best scores. `again` starts the next run. */
export function ending(run: Run, again: Next): Next {
  return (context) => {
    const {say} = context.content;
    const {expedition} = say;
    const score = scoreOf(run);
    const rank = rankOf(run);
    const others = [...context.progress.expeditions.values()].filter(({id}) => id !== run.id);
    const earlier = others.filter((other) => rankOf(other) === rank).map((other) => other.score);
    const isBest = earlier.length > 0 && earlier.every((other) => other < score);
    const bestScores = expedition.bestScores(
      rank,
      [...earlier, score].sort((a, b) => b - a).slice(0, bestShown),
    );
    const hasOpened =
      isWon(run) && rank < topRank && !others.some((other) => other.won && rankOf(other) >= rank);
    const news = [hasOpened && expedition.opened(rank + 1), isBest && expedition.newBest].filter(Boolean);
    const summary: MenuStep = {
      kind: 'menu',
      title: expedition.title,
      picture: {scene: 'chart', stage: legsWon(run), forks: forksOf(run), ending: isSunk(run) ? 1 : 0},
      lives: {lives: run.hull, maxLives: fullHullOf(run)},
      scores: [{name: expedition.figures.score, points: score}],
      // A small window may drop the notes, but never the headline.
      headline: [verdictOf(run, say), ...news, bestScores].join(' '),
      notes: [expedition.words(run.log.map(({answer}) => answer))],
      choices: [
        {label: expedition.again, next: again},
        {label: expedition.log, next: () => log},
        {label: say.menus.home, next: home},
        {label: say.result.quitAndShare, next: quit},
      ],
      back: home,
    };
    const back: Next = () => summary;
    const log: MenuStep = {
      kind: 'menu',
      title: `${expedition.log} - ${expedition.figures.score} ${score}`,
      picture: {...summary.picture, banner: true},
      table: logTable(run, say),
      choices: [
        {label: expedition.again, next: again},
        {label: expedition.back, next: back},
      ],
      back,
    };
    return {...summary, share: shareLines(run, context)};
  };
}
