import {describe, expect, test} from 'vitest';
import type {Shot} from '../../source/scene/index.ts';
import {cellsChanged, gallery, plainPicture, sizes, upTo} from './shipped.ts';

const large = [
  [116, 18],
  [154, 24],
  [224, 38],
].map(([width, height]) => ({width, height, plainly: 20}));

describe.each([...sizes, ...large])('at $width by $height, without colour', ({plainly, width, height}) => {
  const picture = (shot: Partial<Shot>): string => plainPicture({width, height, ...shot}, gallery);

  test('each step of the kraken’s weakness shows, at any stage', () => {
    for (const [stage, progress] of [
      [0, 0],
      [4, 0.49],
      [8, 0.5],
      [6, 1],
    ]) {
      const looks = upTo(4).map((weakness) => picture({scene: 'lair', stage, progress, weakness}));
      const changes = looks.slice(1).map((look, at) => cellsChanged(look, looks[at] ?? ''));
      expect(Math.min(...changes)).toBeGreaterThanOrEqual(plainly);
    }
  });

  test('the chart shows which branch each leg took', () => {
    const charts = upTo(9).map((lower) =>
      picture({scene: 'chart', stage: 8, forks: upTo(8).map((leg) => Number(leg === lower))}),
    );
    expect(new Set(charts).size).toBe(9);
  });

  test('the chart shows each port reached, and each wreck', () => {
    const charts = upTo(8).flatMap((stage) =>
      ([0, 1] as const).map((ending) => picture({scene: 'chart', stage, ending})),
    );
    expect(new Set([...charts, picture({scene: 'chart', stage: 8})]).size).toBe(17);
  });

  test('beating the lair looks nothing like winning a leg', () => {
    expect(cellsChanged(picture({scene: 'triumph'}), picture({scene: 'win'}))).toBeGreaterThan(
      (width * height) / 5,
    );
  });
});
