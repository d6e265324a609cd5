import {type FunctionComponent, memo, type NamedExoticComponent} from 'react';

function areAlike(before: unknown, after: unknown): boolean {
  if (!Array.isArray(before) || !Array.isArray(after)) return before === after;
  return before.length === after.length && before.every((item, index) => item === after[index]);
}

/** React's `memo`, but a new list of the same items counts as no change. Most keys change few parts of a page. */
export function memoAlike<Props extends object>(
  Component: FunctionComponent<Props>,
): NamedExoticComponent<Props> {
  return memo(Component, (before, after) => {
    for (const name in before) if (!areAlike(before[name], after[name])) return false;
    return Object.keys(before).length === Object.keys(after).length;
  });
}
