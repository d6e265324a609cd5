import {wrapAround} from '../../state/cursor.ts';
import {chunked} from '../text.ts';

/** The reducer counts pages without knowing the window, so the count wraps around here. */
export function pageOf<Row>(
  rows: readonly Row[],
  height: number,
  page: number,
): {rows: Row[]; label: string} {
  const pages = chunked(rows, Math.max(1, height));
  const index = wrapAround(page, Math.max(1, pages.length));
  return {rows: pages[index] ?? [], label: pages.length > 1 ? `page ${index + 1} of ${pages.length}` : ''};
}
