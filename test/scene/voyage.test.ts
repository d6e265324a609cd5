import {describe, expect, test} from 'vitest';
import {art} from '../../source/messages/en/art.ts';
import {drawScene, longestReaction, openGallery, type Shot, watersNames} from '../../source/scene/index.ts';
import {createPainter} from '../../source/terminal/painter.ts';
import {cellsChanged, gallery, plainPicture, readArt, sizes, upTo} from './shipped.ts';

const wholeArms = /\(_\/\(_\/.{3,9}\\_\)\\_\)|\/\(\/\(\|\)\\\)\\/;

/** The fewest cells by which any two voyages differ, with the ship in the same place. */
function leastChange(voyages: string[][]): number {
  const changes = voyages.flatMap((voyage, at) =>
    voyages
      .slice(0, at)
      .flatMap((other) => voyage.map((picture, stop) => cellsChanged(picture, other[stop] ?? ''))),
  );
  return Math.min(...changes);
}

describe.each(sizes)('at $width by $height, without colour', ({plainly, stops, ...size}) => {
  const byWaters = watersNames.map((waters) =>
    upTo(10).map((stage) =>
      upTo(stops + 1).map((stop) => plainPicture({...size, waters, stage, progress: stop / stops})),
    ),
  );

  test('every miss differs plainly from every other, wherever the ship is', () => {
    for (const stages of byWaters) expect(leastChange(stages)).toBeGreaterThanOrEqual(plainly);
  });

  test.each(upTo(9))('the four waters differ plainly at stage %i', (stage) => {
    expect(leastChange(byWaters.map((stages) => stages[stage] ?? []))).toBeGreaterThanOrEqual(plainly);
  });

  test('every hit moves the ship', () => {
    for (const voyage of byWaters.flat()) expect(new Set(voyage).size).toBe(stops + 1);
  });

  test('nothing ever covers the lighthouse', () => {
    const tower =
      size.height >= 14 || (size.height >= 7 && (size.height < 11 || size.width >= 78))
        ? /\/\^\\.*\|\(\*\)\|.*\[=====\].*[|/]#####[|\\]/
        : /\/\^\\.*\|\*\|.*\/___\\/;
    expect(byWaters.flat(2).filter((picture) => !tower.test(picture))).toEqual([]);
  });

  test('the ship starts near the left edge, and no miss moves her', () => {
    const afloat = byWaters.flatMap((stages) => stages.slice(0, 9));
    const flags = afloat.map((voyage) => voyage.map((picture) => picture.search(/\|==?>/) % size.width));
    expect(flags[0]?.[0]).toBeLessThanOrEqual(size.width / 4);
    for (const columns of flags) expect(columns).toEqual(flags[0]);
  });

  test('the risen kraken is never cut off', () => {
    const risen = byWaters.flatMap((stages) => stages.slice(8).flat());
    expect(risen.filter((picture) => !wholeArms.test(picture))).toEqual([]);
  });

  test('the kraken dives on one side of the ship and comes up on the other', () => {
    const sides = [0, 720, longestReaction].map((age) => {
      const reaction = {kind: 'hit', age, from: 0.45} as const;
      const crown = plainPicture({...size, stage: 8, progress: 0.55, time: 0, reaction}).search(
        /\.-~{3,}-\./,
      );
      if (crown < 0) return 'under';
      return crown % size.width > size.width / 2 ? 'ahead' : 'astern';
    });
    expect(sides).toEqual(['ahead', 'under', 'astern']);
  });
});

const casts = [
  {width: 116, height: 18, plainly: 20},
  {width: 154, height: 24, plainly: 20},
  {width: 224, height: 38, plainly: 20},
];

test.each([
  ...[...sizes, ...casts].map((size) => ({...size, scene: 'lair', waters: 'tropics'}) as const),
  ...casts.flatMap((size) => watersNames.map((waters) => ({...size, scene: 'voyage', waters}) as const)),
])('every miss differs plainly in the $scene ($waters) at $width by $height', ({plainly, ...shot}) => {
  const stages = upTo(10).map((stage) =>
    [0, 0.49, 0.5, 1].map((progress) => plainPicture({...shot, stage, progress}, gallery)),
  );
  expect(leastChange(stages)).toBeGreaterThanOrEqual(plainly);
});

const ordinary: Shot = {scene: 'voyage', width: 80, height: 13, time: Infinity, words: art.words};

test.each(watersNames)('a right guess in a still picture of the %s repaints few bytes', (waters) => {
  const costs = upTo(9).flatMap((stage) => {
    const painter = createPainter({depth: 256});
    const frames = upTo(6).map((hit) => drawScene(gallery, {...ordinary, waters, stage, progress: hit / 5}));
    return frames.map((lines) => painter.paint(lines.join('\n'), {columns: 80, rows: 13}).length).slice(1);
  });
  costs.sort((one, other) => one - other);
  expect(costs[Math.floor(costs.length / 2)]).toBeLessThan(800);
  expect(costs.at(-1)).toBeLessThan(1600);
});

test('an ordinary picture reads neither the large art nor that of other waters', () => {
  const asked: string[] = [];
  const watched = openGallery((path) => {
    asked.push(path);
    return readArt(path);
  });
  drawScene(watched, {...ordinary, waters: 'fog'});
  expect(asked.filter((path) => /large|aurora|waters\//.test(path))).toEqual(['waters/fog.txt']);
});
