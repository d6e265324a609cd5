import type {Entry} from '../engine/entry.ts';
import {type Game, outcomesOf, termsOf} from '../engine/game.ts';
import {keyOf, labelOf} from '../engine/letters.ts';
import {isBought, isMiss, type Outcome} from '../engine/moves.ts';
import {secretOf} from '../engine/notes.ts';
import {soundingLetters} from '../engine/rulings.ts';
import {type View, viewOf} from '../engine/view.ts';
import type {Messages} from '../messages/messages.ts';
import type {Ending} from '../scene/shot.ts';
import {blankAnswer} from '../words/clue.ts';
import {shorten} from '../words/text.ts';

/** How far the kraken has risen. Stage 8 is always the last life and 9 the loss; other misses spread over 1 to 7. */
export function stageOf({lives, maxLives}: Pick<View, 'lives' | 'maxLives'>): number {
  return lives <= 1 ? 9 - lives : Math.min(7, Math.ceil((8 * (maxLives - lives)) / (maxLives - 1)));
}

export function shareFound({cells, isNote}: View): number {
  const letters = cells.filter((cell, index) => !isNote[index] && (cell === null || keyOf(cell) !== null));
  return letters.filter((cell) => cell !== null).length / Math.max(1, letters.length);
}

export function endingOf(game: Game): Ending {
  const view = viewOf(game);
  if (view.status !== 'won') {
    const found = shareFound(view);
    if (found >= 0.7) return 1;
    return found <= 0.15 ? 2 : 0;
  }
  if (!outcomesOf(game).some((outcome) => isMiss(outcome) || isBought(outcome))) return 1;
  return view.lives === 1 ? 2 : 0;
}

type Hints = Pick<Entry, 'pos' | 'clue'>;

const blankedHints = new WeakMap<Entry, Hints>();

/** A user's own clue may hold the answer. Blanking it is slow, so it is done once for each entry. */
function blanked(entry: Entry): Hints {
  const blank = (text: string | null): string | null => text && blankAnswer(text, secretOf(entry.answer));
  const hints = blankedHints.get(entry) ?? {pos: blank(entry.pos), clue: blank(entry.clue)};
  blankedHints.set(entry, hints);
  return hints;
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
  const last = outcomesOf(game).at(-1);
  return last?.kind === 'solved' && last.accented ? round.mindAccent(last.accented) : undefined;
}

/** What the last move did, with the picture's caption when it cost a life. `captions` picks among their sets. */
export function narrate(
  outcome: Outcome | 'elsewhere' | null,
  view: View,
  {round, art, tools}: Messages,
  captions = 0,
): string {
  const choices = art.captions[stageOf(view)] ?? [];
  const caption = choices[captions % choices.length] ?? '';
  if (outcome === null) return caption;
  if (outcome === 'elsewhere') return round.playedElsewhere;
  if (outcome.kind === 'tool') return tools.used[outcome.tool];
  if (outcome.kind === 'solved') return outcome.accented ? round.mindAccent(outcome.accented) : round.solved;
  if (outcome.kind === 'wrong-length') return round.wrongLength(outcome.length);
  const letter = 'letter' in outcome ? labelOf(outcome.letter, view.language) : '';
  const lines: Record<typeof outcome.kind, string> = {
    hit: round.hit(letter),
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
