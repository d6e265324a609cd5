import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {drawScene, longestReaction, type Shot, sceneNames} from '../../source/scene/index.ts';
import type {Step} from '../../source/scene/layout.ts';
import {parseSheet} from '../../source/scene/sheet.ts';
import {createPainter} from '../../source/terminal/painter.ts';
import {colourless, gallery, readArt, stemsIn} from './shipped.ts';

const upTo = (count: number): number[] => [...Array(count).keys()];
const still = (shot: Partial<Shot>): string =>
  colourless(drawScene(gallery, {scene: 'voyage', width: 80, height: 13, time: Infinity, ...shot})).join('');
const cellsChanged = (one: string, other: string): number => [...one].filter((c, i) => c !== other[i]).length;

const withScenery = (steps: Step[]): Step[] =>
  steps.flatMap((step) => (step.kind === 'include' ? withScenery(gallery.scenery(step)) : [step]));
const steps = withScenery(stemsIn('scenes').flatMap((name) => gallery.layout(name).steps));
const scenes = sceneNames.filter((name) => gallery.hasLayout(name));
const drawings = steps.filter((step) => step.kind === 'draw');

test('every scene has a full and a small layout', () => {
  const required = stemsIn('scenes').filter(
    (stem) => !scenes.some((name) => stem === `${name}-medium` || stem === `${name}-large`),
  );
  expect(required.sort()).toEqual(scenes.flatMap((name) => [name, `${name}-small`]).sort());
});

test('every sprite is drawn somewhere, and keeps time with the 160 ms tick', () => {
  const drawn = new Set(drawings.map(({sheet, sprite}) => `${sheet}/${sprite}`));
  for (const stem of stemsIn('sprites')) {
    const file = `sprites/${stem}.txt`;
    for (const [name, {frames}] of parseSheet(file, readArt(file) ?? '', gallery.palette())) {
      expect(drawn).toContain(`${stem}/${name}`);
      expect(frames.filter(({duration}) => duration % 160)).toEqual([]);
    }
  }
});

test('everything a layout names exists, and reactions are short', () => {
  for (const step of steps) if (step.kind === 'palette') gallery.palette(step);
  for (const step of drawings) {
    const {duration} = gallery.sprite(step);
    if (step.options.on) expect(duration).toBeLessThanOrEqual(longestReaction);
  }
});

test('any shot is exactly its size, in printable ASCII', () => {
  const shots = fc.record<Shot>({
    scene: fc.constantFrom(...scenes),
    width: fc.integer({min: 1, max: 300}),
    height: fc.integer({min: 1, max: 100}),
    time: fc.oneof(fc.nat(), fc.double()),
    stage: fc.oneof(fc.nat(9), fc.double()),
    progress: fc.double(),
    emblem: fc.oneof(fc.constantFrom(...stemsIn('emblems')), fc.string()),
    reaction: fc.record({kind: fc.constantFrom('hit', 'miss'), age: fc.nat(900)}),
  });
  const property = fc.property(shots, (shot) => {
    const lines = colourless(drawScene(gallery, shot));
    expect(lines.map((line) => line.length)).toEqual(Array(shot.height).fill(shot.width));
    expect(lines.join('')).toMatch(/^[ -~]+$/);
  });
  fc.assert(property, {seed: 1, numRuns: 300});
});

describe.each([
  {width: 80, height: 13, plainly: 20, stops: 37},
  {width: 76, height: 11, plainly: 20, stops: 33},
  {width: 119, height: 20, plainly: 20, stops: 26},
  {width: 70, height: 13, plainly: 12, stops: 36},
  {width: 60, height: 9, plainly: 12, stops: 26},
  {width: 54, height: 7, plainly: 12, stops: 20},
  {width: 40, height: 4, plainly: 8, stops: 21},
])('at $width by $height, still and without colour', ({plainly, stops, ...size}) => {
  const voyages = upTo(10).map((stage) =>
    upTo(stops + 1).map((stop) => still({...size, stage, progress: stop / stops})),
  );

  test('every miss differs plainly from every other, wherever the ship is', () => {
    for (const [stage, voyage] of voyages.entries()) {
      for (const [earlier, other] of voyages.slice(0, stage).entries()) {
        const least = Math.min(...voyage.map((picture, stop) => cellsChanged(picture, other[stop] ?? '')));
        expect(least, `stages ${earlier} and ${stage}`).toBeGreaterThanOrEqual(plainly);
      }
    }
  });

  test('every hit moves the ship', () => {
    for (const voyage of voyages) expect(new Set(voyage).size).toBe(stops + 1);
  });

  test('nothing ever covers the lighthouse', () => {
    const tower =
      size.height >= 7 ? /\/\^\\.*\|\(\*\)\|.*\[=====\].*[|/]#####[|\\]/ : /\/\^\\.*\|\*\|.*\/___\\/;
    for (const picture of voyages.flat()) expect(picture).toMatch(tower);
  });

  test('the ship starts near the left edge, and no miss moves her', () => {
    const flags = voyages.slice(0, 9).map((voyage) => voyage.map((it) => it.search(/\|==?>/) % size.width));
    expect(flags[0]?.[0]).toBeLessThanOrEqual(size.width / 4);
    for (const columns of flags) expect(columns).toEqual(flags[0]);
  });

  test('the risen kraken is never cut off', () => {
    const wholeArms = /\(_\/\(_\/.{3,9}\\_\)\\_\)|\/\(\/\(\|\)\\\)\\/;
    for (const picture of voyages.slice(8).flat()) expect(picture).toMatch(wholeArms);
  });

  test('each emblem and each difficulty has its own picture', () => {
    const emblems = stemsIn('emblems').map((emblem) => still({...size, scene: 'subjects', emblem}));
    expect(new Set(emblems).size).toBe(emblems.length);
    expect(new Set(upTo(5).map((stage) => still({...size, scene: 'difficulty', stage}))).size).toBe(5);
  });

  test.each(scenes)('%s comes alive when the clock runs', (scene) => {
    expect(new Set(upTo(8).map((tick) => still({...size, scene, time: tick * 160}))).size).toBeGreaterThan(1);
  });
});

test('a right guess in a still picture repaints under 2,000 bytes', () => {
  for (const stage of upTo(9)) {
    const painter = createPainter(true);
    const [, ...hits] = upTo(6).map((hit) => {
      const shot = {
        scene: 'voyage',
        width: 80,
        height: 13,
        time: Infinity,
        stage,
        progress: hit / 5,
      } as const;
      return painter.paint(drawScene(gallery, shot).join('\n'), {columns: 80, rows: 13}).length;
    });
    expect(Math.max(...hits), `stage ${stage}`).toBeLessThan(2000);
  }
});

test('every shipped subject has an emblem', () => {
  expect(stemsIn('emblems')).toEqual(expect.arrayContaining(stemsIn('../words/en/subjects')));
});

test('each stage has a short caption of its own', () => {
  const captions = (readArt('captions.txt') ?? '').trimEnd().split('\n');
  expect([captions.length, new Set(captions).size]).toEqual([10, 10]);
  for (const caption of captions) expect(caption).toMatch(/^[A-Z][ -~]{1,36}[.!]$/);
});
