import {fogBank} from '../engine/fog.ts';
import {charactersOf, keyOf, labelOf} from '../engine/letters.ts';
import {notePattern} from '../engine/notes.ts';
import {boardWords, type View} from '../engine/view.ts';
import type {Messages} from '../messages/messages.ts';
import type {Score} from '../play/mode.ts';
import {missesShown} from '../play/narration.ts';
import type {ReviewRow} from '../play/review.ts';

/** A note is there to be read, not spelled out, so it becomes a single cell. */
function withWholeNotes({board, cells, isNote, isFogged}: View, fog: string): View['cells'] {
  if (isFogged) return [...cells.slice(0, -fogBank.length), fog];
  if (!isNote.includes(true)) return cells;
  const pieces = board.match(new RegExp(`${notePattern.source}|.\\p{M}*`, 'gsu')) ?? [];
  let place = 0;
  return pieces.map((piece) => {
    const {length} = charactersOf(piece);
    place += length;
    return length > 1 ? piece : (cells[place - 1] ?? null);
  });
}

/** A screen reader pauses at a full stop, so a title gets one unless it has an ending of its own. */
export const sentence = (title: string): string => (/[.!?]$/.test(title) ? title : `${title}.`);

export function speakBoard(view: View, {plain, round}: Messages): string[] {
  const signs: Readonly<Record<string, string>> = plain.signs;
  const speakCell = (cell: string | null): string => {
    if (cell === null) return plain.blank;
    return cell === round.fog || keyOf(cell) === null
      ? (signs[cell] ?? cell)
      : labelOf(cell.toLocaleLowerCase(view.language ?? 'en'), view.language);
  };
  const words = boardWords({...view, cells: withWholeNotes(view, round.fog)}).map((word) =>
    word.map(speakCell).join(', '),
  );
  return words.map((word, index) =>
    words.length > 1 ? plain.wordOf(index + 1, words.length, word) : plain.word(word),
  );
}

export function speakMisses(view: View, {plain}: Messages): string | null {
  const missed = missesShown(view);
  return missed.length > 0 ? plain.missed(missed.join(', ')) : null;
}

export function speakScores(scores: readonly Score[] | undefined, {plain}: Messages): string | undefined {
  const turn = scores?.find(({hasTurn}) => hasTurn);
  return (
    scores &&
    [...scores.map(({name, points}) => plain.score(name, points)), turn ? plain.turn(turn.name) : '']
      .join(' ')
      .trim()
  );
}

export function speakReview(
  {move, fitting, chance, best, bestChance, held}: ReviewRow,
  {plain}: Messages,
): string {
  const figures = [plain.fitted(fitting), chance && plain.chance(chance), plain.best(best, bestChance)];
  return [`${move}.`, ...figures, held && plain.held(held.after, held.before)].filter(Boolean).join(' ');
}
