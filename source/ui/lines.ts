export function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** Puts items on as few lines as `width` allows, and keeps the longest line as short as it can be. */
export function evenLines<Item>(
  items: readonly Item[],
  widthOf: (item: Item) => number,
  width: number,
): Item[][] {
  const widths = items.map(widthOf);

  function fill(limit: number): Item[][] {
    const lines: Item[][] = [];
    let used = Infinity;
    for (const [index, item] of items.entries()) {
      if (used + (widths[index] ?? 0) > limit) {
        lines.push([]);
        used = 0;
      }
      lines.at(-1)?.push(item);
      used += widths[index] ?? 0;
    }
    return lines;
  }

  const fewest = fill(width).length;
  let limit = Math.min(width, Math.ceil(total(widths) / Math.max(1, fewest)));
  while (fill(limit).length > fewest) limit++;
  return fill(limit);
}
