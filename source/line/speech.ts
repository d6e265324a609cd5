import {keyOf, labelOf} from '../engine/letters.ts';
import {boardWords, type View} from '../engine/view.ts';
import type {Messages} from '../messages/messages.ts';
import type {ReviewRow} from '../modes/review.ts';

export function speakBoard(view: View, {plain}: Messages): string[] {
  const signs: Readonly<Record<string, string>> = plain.signs;
  const speakCell = (cell: string | null): string => {
    if (cell === null) return plain.blank;
    return keyOf(cell) === null ? (signs[cell] ?? cell) : labelOf(cell.toLowerCase());
  };
  const words = boardWords(view).map((word) => word.map(speakCell).join(', '));
  return words.map((word, index) =>
    words.length > 1 ? plain.wordOf(index + 1, words.length, word) : plain.word(word),
  );
}

export function speakMisses({missed}: View, {plain}: Messages): string | null {
  return missed.length > 0 ? plain.missed(missed.map(labelOf).join(', ')) : null;
}

export function speakReview(
  {move, fitting, chance, best, bestChance, held}: ReviewRow,
  {plain}: Messages,
): string {
  const figures = [plain.fitted(fitting), chance && plain.chance(chance), plain.best(best, bestChance)];
  return [`${move}.`, ...figures, held && plain.held(held.after, held.before)].filter(Boolean).join(' ');
}
