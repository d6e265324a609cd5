import type {DOMElement} from 'ink';
import type {Key} from '../app/state.ts';
import type {Click} from '../terminal/terminal.ts';

/** The key that a click stands for. It is told where in its box the click fell. */
export type KeyAt = (inside: Click) => Key | undefined;

/** The boxes on the screen that can be clicked. */
export type Targets = Map<DOMElement, KeyAt>;

function cornerOf({yogaNode, parentNode}: DOMElement): Click {
  const {column, row} = parentNode ? cornerOf(parentNode) : {column: 0, row: 0};
  return {column: column + (yogaNode?.getComputedLeft() ?? 0), row: row + (yogaNode?.getComputedTop() ?? 0)};
}

function keyExactlyUnder(targets: Targets, click: Click): Key | undefined {
  for (const [box, keyAt] of targets) {
    const corner = cornerOf(box);
    const inside = {column: click.column - corner.column, row: click.row - corner.row};
    const {width = 0, height = 0} = box.yogaNode?.getComputedLayout() ?? {};
    if (inside.column >= 0 && inside.column < width && inside.row >= 0 && inside.row < height)
      return keyAt(inside);
  }
  return undefined;
}

/** A pager is one row high, which is less than a finger. Turning a page does no harm, so a near miss counts. */
export function keyUnder(targets: Targets, {column, row}: Click): Key | undefined {
  const [exact, ...near] = [row, row - 1, row + 1].map((each) =>
    keyExactlyUnder(targets, {column, row: each}),
  );
  return exact ?? near.find((key) => key?.name === 'page' || key?.name === 'point');
}
