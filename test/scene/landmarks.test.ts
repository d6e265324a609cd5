import fc from 'fast-check';
import {expect, test} from 'vitest';
import {drawScene, type Gallery, openGallery, type Shot, watersNames} from '../../source/scene/index.ts';
import {readArt, upTo} from './shipped.ts';

const landmark = /^draw \S+\/\S*(landmark|islet|outpost|life|dolphin|seal|whale|turtle|hoard|wreck|crystals)/;
const action =
  /^draw (\S*(ship|kraken|king)\S*\/|\S+\/\S*(ship|bubbles|arm|tip|head|hump|peek|rage|grip|held|stripped|toy))/;

/** The art with no sky, no sea and only those drawings. */
const only = (...kept: RegExp[]): Gallery =>
  openGallery((path) =>
    readArt(path)?.replace(/^(draw|sky|sea) .*/gm, (line) =>
      kept.some((kind) => kind.test(line)) ? line : '',
    ),
  );
const [actionAlone, both] = [only(action), only(action, landmark)];

/** Each cell's character and paper, so that a filled blank counts too. */
function cells(gallery: Gallery, shot: Shot): string[][] {
  return drawScene(gallery, shot).map((line) => {
    let paper = '';
    return (line.match(/\x1b\[[\d;]+m|./g) ?? []).flatMap((piece) => {
      if (piece.startsWith('\x1b[4')) paper = piece === '\x1b[49m' ? '' : piece;
      return piece.length === 1 ? [(piece + paper).trim()] : [];
    });
  });
}

/** How many cells the landmarks have, and how many of those are under or beside the ship or the kraken. */
function survey(shot: Shot): {shown: number; touching: number} {
  const near = cells(actionAlone, shot);
  const touches = cells(both, shot).flatMap((row, y) =>
    row.flatMap((cell, x) => (cell === near[y]?.[x] ? [] : [[-1, 0, 1].some((step) => near[y]?.[x + step])])),
  );
  return {shown: touches.length, touching: touches.filter(Boolean).length};
}

test('no landmark touches the ship or the kraken, at any size, stage or moment', () => {
  const shots = fc.record<Shot>({
    scene: fc.constantFrom('voyage', 'voyage', 'lair'),
    width: fc.integer({min: 40, max: 240}),
    height: fc.integer({min: 4, max: 42}),
    time: fc.constantFrom(Infinity, 1280, 2080),
    stage: fc.nat(9),
    weakness: fc.nat(3),
    progress: fc.nat(100).map((share) => share / 100),
    waters: fc.constantFrom(...watersNames),
  });
  fc.assert(
    fc.property(shots, (shot) => survey(shot).touching === 0),
    {seed: 1, numRuns: 400, unbiased: true},
  );
});

test.each(watersNames)('nor anywhere in the %s of a window of 80 by 24', (waters) => {
  const voyage = {scene: 'voyage', width: 80, height: 13, time: Infinity, waters} as const;
  const surveys = upTo(10).flatMap((stage) =>
    upTo(13).map((stop) => survey({...voyage, stage, progress: stop / 12})),
  );
  expect(surveys.filter(({touching}) => touching > 0)).toEqual([]);
});

test.each([
  [40, 4],
  [40, 12],
  [60, 8],
  [80, 13],
  [120, 10],
  [120, 19],
  [160, 26],
  [224, 38],
])('a voyage of %i by %i opens and ends with a landmark in sight', (width, height) => {
  for (const waters of watersNames) {
    for (const progress of [0, 1]) {
      expect(
        survey({scene: 'voyage', width, height, time: Infinity, waters, progress}).shown,
      ).toBeGreaterThan(15);
    }
  }
});
