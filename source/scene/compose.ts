import {blankCanvas, toLines, wash} from './canvas.ts';
import type {Gallery} from './gallery.ts';
import {drawLayer} from './layer.ts';
import type {Anchor, Layout, Options, Range} from './layout.ts';
import type {Shot} from './shot.ts';

/** The sea's share of the rows that a tall window adds. The sky has the rest. */
const seaShare = 0.45;

const clamp = (value: number | undefined, most: number): number => Math.min(most, Math.max(0, value || 0));

function chooseLayout(gallery: Gallery, {scene, width, height}: Shot): Layout {
  const fits = ({needs}: Layout): boolean => width >= needs[0] && height >= needs[1];
  const full = gallery.layout(scene);
  if (fits(full)) return full;
  const medium = gallery.hasLayout(`${scene}-medium`) && gallery.layout(`${scene}-medium`);
  return medium && fits(medium) ? medium : gallery.layout(`${scene}-small`);
}

function findAnchors(layout: Layout, {width, height, progress}: Shot): Record<Anchor, number> {
  const [seaRows, usualHeight] = layout.horizon;
  const [start, margin] = layout.route;
  return {
    left: 0,
    centre: Math.floor(width / 2),
    right: width,
    ship: start + Math.round(clamp(progress, 1) * Math.max(0, width - margin - start)),
    top: 0,
    horizon: height - seaRows - Math.floor(Math.max(0, height - usualHeight) * seaShare),
    bottom: height - 1,
  };
}

const within = (value: number, range?: Range): boolean => !range || (value >= range[0] && value <= range[1]);

function applies({stages, widths, heights, half, on}: Options, shot: Shot): boolean {
  if (!within(Math.round(clamp(shot.stage, 9)), stages)) return false;
  if (!within(shot.width, widths) || !within(shot.height, heights)) return false;
  if (half && half !== (clamp(shot.progress, 1) < 0.5 ? 1 : 2)) return false;
  return on === undefined || (on === shot.reaction?.kind && Number.isFinite(shot.time));
}

/** Exactly `height` lines of `width` cells. Only a bad art file makes it throw. */
export function drawScene(gallery: Gallery, shot: Shot): string[] {
  const layout = chooseLayout(gallery, shot);
  const anchors = findAnchors(layout, shot);
  const canvas = blankCanvas(shot.width, shot.height);
  let palette = gallery.palette();
  for (const step of layout.steps) {
    const {options} = step;
    if (!applies(options, shot)) continue;
    if (step.kind === 'palette') palette = gallery.palette(step);
    else if (step.kind === 'draw') {
      const sprite = gallery.sprite(step, shot.emblem);
      // A reaction runs on its own clock, and plays only once.
      const time = options.on ? (shot.reaction?.age ?? 0) : shot.time;
      if (options.on && time >= sprite.duration) continue;
      const x = anchors[step.x.anchor] + step.x.offset;
      const y = anchors[step.y.anchor] + step.y.offset;
      drawLayer(canvas, {sprite, palette, x, y, time, options});
    } else if (step.kind === 'sky') wash(canvas, step.colours, 0, anchors.horizon);
    else wash(canvas, step.colours, anchors.horizon, shot.height);
  }
  return toLines(canvas);
}
