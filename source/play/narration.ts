import {getOrCreate} from '../engine/collections.ts';
import type {Entry} from '../engine/entry.ts';
import {type Game, termsOf} from '../engine/game.ts';
import {keyOf, labelOf} from '../engine/letters.ts';
import {type Effect, isBought, isMiss, type Outcome, type Tool} from '../engine/moves.ts';
import {secretOf} from '../engine/notes.ts';
import {type Rules, seaOf} from '../engine/rules.ts';
import {soundingLetters} from '../engine/rulings.ts';
import {type View, viewOf} from '../engine/view.ts';
import type {Messages} from '../messages/messages.ts';
import type {Ending} from '../scene/shot.ts';
import {blankAnswer} from '../words/clue.ts';
import {shorten} from '../words/text.ts';
import type {Scenery} from './round.ts';

/** How far the kraken has risen. Stage 8 is always the last life and 9 the loss; other misses spread over 1 to 7. */
export function stageOf({lives, maxLives}: Pick<View, 'lives' | 'maxLives'>): number {
  return lives <= 1 ? 9 - lives : Math.min(7, Math.ceil((8 * (maxLives - lives)) / (maxLives - 1)));
}

/** In fog, the ship is placed as if the answer had this many letters still to find. */
const lettersInFog = 4;

export function shareFound({cells, isNote, isFogged}: View): number {
  const letters = cells.filter((cell, index) => !isNote[index] && (cell === null || keyOf(cell) !== null));
  const found = letters.filter((cell) => cell !== null).length;
  return found / Math.max(1, isFogged ? found + lettersInFog : letters.length);
}

/** The kraken's health, from 1 down to 0. The first guesses take most of its words, so the root leaves the later ones something to show. */
export function healthOf({held}: View): number {
  return held ? Math.sqrt(held.now / held.atStart) : 1;
}

/** For the picture: from 0, to 3 when the kraken has one word left. */
export function weaknessOf({held}: View): number {
  return held ? Math.floor(3 * (1 - Math.log(Math.max(1, held.now)) / Math.log(held.atStart))) : 0;
}

export function endingOf(game: Game): Ending {
  const view = viewOf(game);
  if (view.status !== 'won') {
    const found = shareFound(view);
    if (found >= 0.7) return 1;
    return found <= 0.15 ? 2 : 0;
  }
  if (!game.outcomes.some((outcome) => isMiss(outcome) || isBought(outcome))) return 1;
  return view.lives === 1 ? 2 : 0;
}

type Hints = Pick<Entry, 'pos' | 'clue'>;

const blankedHints = new WeakMap<Entry, Hints>();

/** A user's own clue may hold the answer. Blanking it is slow, so it is done once for each entry. */
function blanked(entry: Entry): Hints {
  const blank = (text: string | null): string | null => text && blankAnswer(text, secretOf(entry.answer));
  return getOrCreate(blankedHints, entry, () => ({pos: blank(entry.pos), clue: blank(entry.clue)}));
}

/** The hints that are open. */
export function hintsShown(game: Game): Hints {
  const {pos, clue} = viewOf(game);
  const {entry} = termsOf(game);
  return {pos: pos && blanked(entry).pos, clue: clue && blanked(entry).clue};
}

export const quoted = (answer: string): string => `"${shorten(answer, 24)}"`;

/** The wrong letters, then the wrong whole answers. */
export function missesShown({missed, wrongAnswers, language}: View): string[] {
  return [...missed.map((letter) => labelOf(letter, language)), ...wrongAnswers.map(quoted)];
}

/** What a tool does in this round, in full and in brief. */
export function toolTexts(
  tool: Tool,
  {dimLanterns}: Partial<Rules>,
  {tools}: Messages,
): {about: string; brief: string} {
  return tool === 'lantern' && dimLanterns
    ? tools.dimLantern
    : {about: tools.about[tool], brief: tools.brief[tool]};
}

export function toolName(tool: Tool, count: number, {tools, expedition}: Messages): string {
  return count > 1 ? expedition.several(tools.names[tool], count) : tools.names[tool];
}

/** What the tools have found out, and which of them are at work. */
export function toolNotes({safeGuesses, sounding, soundings, language}: View, {tools}: Messages): string[] {
  const labels = (letters: readonly string[]): string =>
    letters.map((letter) => labelOf(letter, language)).join(' ');
  return [
    ...soundings.map(({letters, present}) => tools.sounded(labels(letters), present)),
    ...(sounding ? [tools.sounding(soundingLetters - sounding.length, labels(sounding))] : []),
    ...(safeGuesses > 0 ? [tools.netOut(safeGuesses)] : []),
  ];
}

/** For the result of a round that was won with a wrong accent. */
export function accentNote(game: Game, {round}: Messages): string | undefined {
  const last = game.outcomes.at(-1);
  return last?.kind === 'solved' && last.accented ? round.mindAccent(last.accented) : undefined;
}

/** The sea's rule while it holds, or what the sea is about to do. */
export function seaNote(
  {rules, streak, lives, safeGuesses, isFogged}: View,
  {expedition}: Messages,
): string | undefined {
  if (streak + 1 === rules.mendsAfter && lives < rules.lives) return expedition.nearlyMended;
  if (1 - streak === rules.burnsAfter && safeGuesses === 0) return expedition.nearlyBurned;
  if (rules.fog && !isFogged) return undefined;
  const sea = seaOf(rules);
  return sea && expedition.seaRules[sea];
}

/** What the last move did, with the picture's caption when it cost a life. `captions` picks among their sets. */
export function narrate(
  outcome: Outcome | 'elsewhere' | null,
  view: View,
  {round, art, tools, expedition}: Messages,
  captions = 0,
  scene: Scenery['scene'] = 'voyage',
): string {
  const choices = art.captions[stageOf(view)] ?? [];
  const isLair = scene === 'lair';
  const pictured =
    (isLair ? expedition.lairCaptions[weaknessOf(view)] : choices[captions % choices.length]) ?? '';
  if (outcome === null) return pictured;
  if (outcome === 'elsewhere') return round.playedElsewhere;
  const {twist, shed = 0} = outcome as Effect;
  const caption = twist ? round.twists[twist] : pictured;
  if (outcome.kind === 'tool')
    return outcome.tool === 'lantern' && view.rules.dimLanterns
      ? tools.dimLantern.used
      : tools.used[outcome.tool];
  if (outcome.kind === 'solved') return outcome.accented ? round.mindAccent(outcome.accented) : round.solved;
  if (outcome.kind === 'wrong-length') return round.wrongLength(outcome.length);
  const letter = 'letter' in outcome ? labelOf(outcome.letter, view.language) : '';
  // The guess was right for some word that the kraken held, and it let that word go.
  if (shed > 0 && isMiss(outcome)) return [round.dodged(letter, shed), twist && caption].join(' ').trim();
  const afterHit = twist ? caption : shed > 0 ? round.shed(shed) : isLair ? pictured : round.sailsOn;
  const lines: Record<typeof outcome.kind, string> = {
    hit: `${round.hit(letter)} ${afterHit}`,
    miss: `${round.miss(letter)} ${caption}`,
    'repeated-miss': `${round.repeatedMiss(letter)} ${caption}`,
    'wrong-answer': `${round.wrongAnswer} ${caption}`,
    'bought-clue': `${round.boughtClue} ${caption}`,
    'bought-letter': `${round.boughtLetter(letter)} ${caption}`,
    sounded: tools.soundedLetter(letter),
    'gave-up': caption,
    'already-hit': round.alreadyHit(letter),
    'already-missed': round.alreadyMissed(letter),
    'already-tried': round.alreadyTried,
    'off-pad': round.offPad(letter),
    'no-letters': round.noLetters,
    'no-hints': round.noHints,
    'last-life': round.lastLife,
    'ruled-out': round.ruledOut(letter),
    'wrong-marks': round.wrongMarks,
    'no-article': round.noArticle,
    misplaced: round.misplaced,
    'tool-idle': tools.idle,
    over: caption,
  };
  return lines[outcome.kind];
}
