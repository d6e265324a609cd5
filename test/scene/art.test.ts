import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {art} from '../../source/messages/en/art.ts';
import {drawScene, longestReaction, type Shot, sceneNames, watersNames} from '../../source/scene/index.ts';
import type {Step} from '../../source/scene/layout.ts';
import {parseSheet} from '../../source/scene/sheet.ts';
import {cellsChanged, colourless, gallery, plainPicture, readArt, sizes, stemsIn, upTo} from './shipped.ts';

const withScenery = (steps: Step[]): Step[] =>
  steps.flatMap((step) => (step.kind === 'include' ? withScenery(gallery.scenery(step)) : [step]));
const steps = withScenery(stemsIn('scenes').flatMap((name) => gallery.layout(name).steps));
const scenes = sceneNames.filter((name) => gallery.hasLayout(name));
const endings = [0, 1, 2] as const;
const drawings = steps.filter((step) => step.kind === 'draw');

test('every scene has a full and a small layout', () => {
  const required = stemsIn('scenes').filter(
    (stem) =>
      !scenes.some((name) => ['medium', 'upright', 'large'].some((size) => stem === `${name}-${size}`)),
  );
  expect(required.sort()).toEqual(scenes.flatMap((name) => [name, `${name}-small`]).sort());
});

test('all scenery is included somewhere', () => {
  const layouts = ['scenes', 'scenery'].flatMap((folder) =>
    stemsIn(folder).map((stem) => readArt(`${folder}/${stem}.txt`)),
  );
  const included = layouts.join('').match(/(?<=^include )\S+/gm);
  expect(included).toEqual(expect.arrayContaining(stemsIn('scenery')));
});

test('every sprite is drawn somewhere, and keeps time with the 160 ms tick', () => {
  const drawn = new Set(drawings.map(({sheet, sprite}) => `${sheet}/${sprite}`));
  const sheets = [
    ...stemsIn('sprites').map((stem) => ({stem, file: `sprites/${stem}.txt`})),
    ...watersNames.map((waters) => ({stem: 'waters', file: `waters/${waters}.txt`})),
  ];
  for (const {stem, file} of sheets) {
    for (const [name, {frames}] of parseSheet(file, readArt(file) ?? '', gallery.palette())) {
      expect(drawn).toContain(`${stem}/${name}`);
      expect(frames.filter(({duration}) => duration % 160)).toEqual([]);
    }
  }
});

test('everything a layout names exists, and reactions are short', () => {
  for (const step of steps) if (step.kind === 'palette') gallery.palette(step);
  for (const step of drawings) {
    const durations = watersNames.map((waters) => gallery.sprite(step, {waters}).duration);
    if (step.options.on) expect(Math.max(...durations)).toBeLessThanOrEqual(longestReaction);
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
    reaction: fc.record({
      kind: fc.constantFrom('hit', 'miss'),
      age: fc.nat(longestReaction),
      from: fc.double(),
    }),
    waters: fc.constantFrom(...watersNames),
    ending: fc.constantFrom(...endings),
    words: fc.constant(art.words),
  });
  const property = fc.property(shots, (shot) => {
    const lines = colourless(drawScene(gallery, shot));
    expect(lines.map((line) => line.length)).toEqual(Array(shot.height).fill(shot.width));
    expect(lines.join('')).toMatch(/^[ -~]+$/);
  });
  fc.assert(property, {seed: 1, numRuns: 300});
});

describe.each(sizes)('at $width by $height, without colour', ({plainly, width, height}) => {
  const size = {width, height};

  test('each emblem and each difficulty has its own picture', () => {
    const emblems = stemsIn('emblems').map((emblem) => plainPicture({...size, scene: 'subjects', emblem}));
    expect(new Set(emblems).size).toBe(emblems.length);
    expect(new Set(upTo(5).map((stage) => plainPicture({...size, scene: 'difficulty', stage}))).size).toBe(5);
  });

  test.each(['win', 'loss'] as const)('a %s differs plainly with the waters and the ending', (scene) => {
    const pictures = watersNames.flatMap((waters) =>
      endings.map((ending) => plainPicture({...size, scene, waters, ending})),
    );
    const changes = pictures.flatMap((one, at) =>
      pictures.slice(0, at).map((other) => cellsChanged(one, other)),
    );
    expect(Math.min(...changes)).toBeGreaterThanOrEqual(plainly);
  });

  test.each(scenes)('%s comes alive when the clock runs', (scene) => {
    const moments = upTo(8).map((tick) => plainPicture({...size, scene, time: tick * 160}));
    expect(new Set(moments).size).toBeGreaterThan(1);
  });

  test('words twice as long as the English are shown whole', () => {
    const shots: Partial<Shot>[] = [
      {stage: 8},
      {stage: 8, progress: 1},
      {scene: 'secret'},
      {scene: 'triumph'},
      {scene: 'stats'},
      ...upTo(5).map((stage) => ({scene: 'difficulty', stage}) as const),
      ...endings.flatMap((ending) => [{scene: 'win', ending} as const, {scene: 'loss', ending} as const]),
    ];
    const said = shots.flatMap((shot) => {
      const texts: string[] = [];
      const words = new Proxy<Record<string, string>>(art.words, {
        get(english, key: string) {
          texts.push(`é${key}`.padEnd((english[key] ?? '').length * 2, '!'));
          return texts.at(-1);
        },
      });
      const picture = plainPicture({...size, ...shot, words});
      for (const text of texts) expect(picture).toContain(text);
      return texts;
    });
    expect(said.length).toBeGreaterThan(8);
  });
});

test('every shipped subject has an emblem', () => {
  expect(stemsIn('emblems')).toEqual(expect.arrayContaining(['learn', ...stemsIn('../words/en/subjects')]));
});

test('whatever a picture says is in the catalogue', () => {
  const keys = steps.flatMap((step) => (step.kind === 'say' ? [step.key] : []));
  expect(Object.keys(art.words)).toEqual(expect.arrayContaining(keys));
});

test('captions and endings are short sentences, no two alike', () => {
  const [captions, lastWords] = [art.captions.flat(), [...art.endings.won, ...art.endings.lost]];
  expect(new Set([...captions, ...lastWords]).size).toBe(36);
  for (const caption of captions) expect(caption).toMatch(/^[A-Z][ -~]{1,36}[.!]$/);
  for (const ending of lastWords) expect(ending).toMatch(/^[A-Z][ -~]{1,42}[.!]$/);
});
