import {refuse} from './art-file.ts';
import {blankCanvas, type Canvas, toLines, wash} from './canvas.ts';
import type {Gallery} from './gallery.ts';
import {drawLayers, type Layer} from './layer.ts';
import type {Anchor, Drawing, Layout, Place, Saying, Step} from './layout.ts';
import type {Options} from './options.ts';
import type {Palette} from './palette.ts';
import {type PlannedStep, planOf} from './plan.ts';
import {clamp, halfAt, shareAfloat, shipColumn} from './route.ts';
import {type Sprite, stretched} from './sheet.ts';
import type {Shot} from './shot.ts';
import {speechSprite} from './speech.ts';

/** The sea's share of the rows that a tall window adds. The sky has the rest. */
const seaShare = 0.45;
/** A picture smaller than this does not even look for a large layout, so it reads none of the large art. */
const leastLarge = {width: 100, height: 18};
/** Each leg of the chart takes this percentage of the width. */
const legShare = 10;
const alignShares = {left: 0, centre: 0.5, right: 1};

/** A picture in the making. A `palette` statement changes its last two fields. */
type Painting = {
  readonly gallery: Gallery;
  readonly shot: Shot;
  readonly layout: Layout;
  readonly anchors: Record<Anchor, number>;
  readonly canvas: Canvas;
  readonly layers: Layer[];
  palette: Palette;
  paletteName: string;
};

function chooseLayout(gallery: Gallery, {scene, width, height}: Shot): Layout {
  const mayBeLarge = width >= leastLarge.width && height >= leastLarge.height;
  for (const size of ['-large', '', '-upright', '-medium'].slice(mayBeLarge ? 0 : 1)) {
    if (size && !gallery.hasLayout(scene + size)) continue;
    const layout = gallery.layout(scene + size);
    if (width >= layout.needs[0] && height >= layout.needs[1]) return layout;
  }
  return gallery.layout(`${scene}-small`);
}

function findAnchors(layout: Layout, {width, height, progress}: Shot): Record<Anchor, number> {
  const [seaRows, usualHeight] = layout.horizon;
  const rise = height >= layout.lane[1] ? layout.lane[0] : 0;
  const lane = height - seaRows - Math.floor(Math.max(0, height - rise - usualHeight) * seaShare);
  return {
    left: 0,
    centre: Math.floor(width / 2),
    right: width,
    ship: shipColumn(layout, width, progress),
    top: 0,
    horizon: lane - rise,
    lane,
    bottom: height - 1,
  };
}

function locate({anchors, shot, layout}: Painting, {anchor, offset}: Place, half?: number, leg = 0): number {
  if (typeof anchor === 'number') return Math.floor((shot.width * (anchor + leg * legShare)) / 100) + offset;
  // A sprite that is diving stays where the ship was before the last guess.
  const isLeftBehind = anchor === 'ship' && half !== undefined && half !== halfAt(shot.progress);
  return (isLeftBehind ? shipColumn(layout, shot.width, shot.reaction?.from) : anchors[anchor]) + offset;
}

function isCued({half, on}: Options, shot: Shot): boolean {
  if (half && shareAfloat(half, shot) === 0) return false;
  return on === undefined || (on === shot.reaction?.kind && Number.isFinite(shot.time));
}

function spriteFor({gallery, shot, palette}: Painting, step: Step & (Drawing | Saying)): Sprite | undefined {
  if (step.kind === 'draw') return gallery.sprite(step, shot);
  const {ink} = step.options;
  if (ink && !palette.has(ink)) refuse(step.line, `ink "${ink}" is not in the palette`);
  const words = shot.words?.[step.key];
  return typeof words === 'string' && words ? speechSprite(words, step.options) : undefined;
}

function addSprite(painting: Painting, step: Step & (Drawing | Saying), leg: number, half?: number): void {
  const {shot, layers, palette, paletteName} = painting;
  const {options} = step;
  let sprite = spriteFor(painting, step);
  // A reaction runs on its own clock, and plays only once.
  const time = options.on ? (shot.reaction?.age ?? 0) : shot.time;
  if (!sprite || (options.on && time >= sprite.duration)) return;
  const column = locate(painting, step.x, half, leg);
  if (options.stretch) sprite = stretched(sprite, locate(painting, step.x, half, leg + 1) - column + 1);
  const x = column - Math.ceil((sprite.width - 1) * alignShares[options.align ?? 'left']);
  layers.push({
    sprite,
    palettes: [sprite.inks?.variants.get(paletteName) ?? sprite.inks?.base, palette],
    // Words move aside rather than run off an edge.
    x: step.kind === 'say' ? clamp(x, Math.max(0, shot.width - sprite.width)) : x,
    y: locate(painting, step.y),
    afloat: half && !options.on ? shareAfloat(half, shot) : 1,
    time,
    options,
  });
}

function paintStep(painting: Painting, {step, cues, leg}: PlannedStep): void {
  const {gallery, shot, canvas, anchors} = painting;
  if (!cues.every((cue) => isCued(cue, shot))) return;
  if (step.kind === 'palette') {
    painting.palette = gallery.palette(step);
    painting.paletteName = step.name;
  } else if (step.kind === 'draw' || step.kind === 'say') {
    addSprite(painting, step, leg, step.options.half ?? cues.find(({half}) => half)?.half);
  } else if (step.kind === 'sky') wash(canvas, step.colours, 0, anchors.horizon);
  else wash(canvas, step.colours, anchors.horizon, shot.height);
}

/** Exactly `height` lines of `width` cells. Only a bad art file makes it throw. */
export function drawScene(gallery: Gallery, shot: Shot): string[] {
  const layout = chooseLayout(gallery, shot);
  const canvas = blankCanvas(shot.width, shot.height);
  const anchors = findAnchors(layout, shot);
  const palette = gallery.palette();
  const painting: Painting = {gallery, shot, layout, anchors, canvas, layers: [], palette, paletteName: ''};
  for (const planned of planOf(gallery, layout, shot)) paintStep(painting, planned);
  drawLayers(canvas, painting.layers);
  return toLines(canvas);
}
