import {refuse} from './art-file.ts';
import {blankCanvas, type Canvas, toLines, wash} from './canvas.ts';
import type {Gallery} from './gallery.ts';
import {drawLayer} from './layer.ts';
import type {Anchor, Drawing, Layout, Place, Saying, Step} from './layout.ts';
import type {Options} from './options.ts';
import type {Palette} from './palette.ts';
import {type PlannedStep, planOf} from './plan.ts';
import {halfAt, isCrossing, passingColumn, shareAfloat, shipColumn} from './route.ts';
import type {Sprite} from './sheet.ts';
import type {Shot} from './shot.ts';
import {speechColumn, speechSprite} from './speech.ts';

/** The sea's share of the rows that a tall window adds. The sky has the rest. */
const seaShare = 0.45;
/** A picture smaller than this does not even look for a large layout, so it reads none of the large art. */
const leastLarge = {width: 100, height: 18};

/** A picture in the making. A `palette` statement changes its last two fields. */
type Painting = {
  readonly gallery: Gallery;
  readonly shot: Shot;
  readonly layout: Layout;
  readonly anchors: Record<Anchor, number>;
  readonly canvas: Canvas;
  palette: Palette;
  paletteName: string;
};

function chooseLayout(gallery: Gallery, {scene, width, height}: Shot): Layout {
  const mayBeLarge = width >= leastLarge.width && height >= leastLarge.height;
  for (const name of [...(mayBeLarge ? [`${scene}-large`] : []), scene, `${scene}-medium`]) {
    if (name !== scene && !gallery.hasLayout(name)) continue;
    const layout = gallery.layout(name);
    if (width >= layout.needs[0] && height >= layout.needs[1]) return layout;
  }
  return gallery.layout(`${scene}-small`);
}

function findAnchors(layout: Layout, shot: Shot): Record<Anchor, number> {
  const {width, height, progress} = shot;
  const [seaRows, usualHeight] = layout.horizon;
  return {
    left: 0,
    centre: Math.floor(width / 2),
    right: width,
    ship: shipColumn(layout, width, progress),
    passing: passingColumn(shot),
    top: 0,
    horizon: height - seaRows - Math.floor(Math.max(0, height - usualHeight) * seaShare),
    bottom: height - 1,
  };
}

function locate({anchors, shot, layout}: Painting, {anchor, offset}: Place, half?: number): number {
  if (typeof anchor === 'number') return Math.floor((shot.width * anchor) / 100) + offset;
  // A sprite that is diving stays where the ship was before the last guess.
  const isLeftBehind = anchor === 'ship' && half !== undefined && half !== halfAt(shot.progress);
  return (isLeftBehind ? shipColumn(layout, shot.width, shot.reaction?.from) : anchors[anchor]) + offset;
}

function isCued({half, on}: Options, shot: Shot): boolean {
  if (on === 'cross') return isCrossing(shot);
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

function paintSprite(painting: Painting, step: Step & (Drawing | Saying), half?: number): void {
  const {shot, canvas, palette, paletteName} = painting;
  const {options} = step;
  const sprite = spriteFor(painting, step);
  // A reaction runs on its own clock, and plays only once.
  const time = options.on ? (shot.reaction?.age ?? 0) : shot.time;
  if (!sprite || (options.on && time >= sprite.duration)) return;
  const column = locate(painting, step.x, half);
  drawLayer(canvas, {
    sprite,
    palettes: [sprite.inks?.variants.get(paletteName) ?? sprite.inks?.base, palette],
    x: step.kind === 'say' ? speechColumn(column, sprite.width, shot.width, options) : column,
    y: locate(painting, step.y),
    afloat: half && !options.on ? shareAfloat(half, shot) : 1,
    time,
    options,
  });
}

function paintStep(painting: Painting, {step, cues}: PlannedStep): void {
  const {gallery, shot, canvas, anchors} = painting;
  if (!cues.every((cue) => isCued(cue, shot))) return;
  if (step.kind === 'palette') {
    painting.palette = gallery.palette(step);
    painting.paletteName = step.name;
  } else if (step.kind === 'draw' || step.kind === 'say') {
    paintSprite(painting, step, step.options.half ?? cues.find(({half}) => half)?.half);
  } else if (step.kind === 'sky') wash(canvas, step.colours, 0, anchors.horizon);
  else wash(canvas, step.colours, anchors.horizon, shot.height);
}

/** Exactly `height` lines of `width` cells. Only a bad art file makes it throw. */
export function drawScene(gallery: Gallery, shot: Shot): string[] {
  const layout = chooseLayout(gallery, shot);
  const canvas = blankCanvas(shot.width, shot.height);
  const anchors = findAnchors(layout, shot);
  const painting = {gallery, shot, layout, anchors, canvas, palette: gallery.palette(), paletteName: ''};
  for (const planned of planOf(gallery, layout, shot)) paintStep(painting, planned);
  return toLines(canvas);
}
