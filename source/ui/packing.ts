import {total} from '../engine/collections.ts';

/** Fills one line after another. An item that is wider than a line has one to itself. */
export function filled<Item>(
  items: readonly Item[],
  widthOf: (item: Item) => number,
  width: number,
): Item[][] {
  const lines: Item[][] = [];
  let used = Infinity;
  for (const item of items) {
    const itemWidth = widthOf(item);
    if (used + itemWidth > width) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)?.push(item);
    used += itemWidth;
  }
  return lines;
}

/** Puts items on as few lines as `width` allows, and keeps the longest line as short as it can be. */
export function evenLines<Item>(
  items: readonly Item[],
  widthOf: (item: Item) => number,
  width: number,
): Item[][] {
  const widths = new Map(items.map((item) => [item, widthOf(item)]));
  const known = (item: Item): number => widths.get(item) ?? 0;
  const fewest = filled(items, known, width).length;
  let limit = Math.min(width, Math.ceil(total(items.map(known)) / Math.max(1, fewest)));
  while (filled(items, known, limit).length > fewest) limit++;
  return filled(items, known, limit);
}
