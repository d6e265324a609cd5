import {type Canvas, type Inks, stamp} from './canvas.ts';
import type {Options} from './options.ts';
import {frameAt, type Sprite} from './sheet.ts';

export type Layer = {
  sprite: Sprite;
  palettes: Inks;
  x: number;
  y: number;
  /** The share of its rows that is above water: less than 1 while it dives or comes up. */
  afloat: number;
  time: number;
  options: Options;
};

/** The milliseconds that a sprite with `enter=` takes to move one cell. */
const entrancePace = 160;

/** How far to shift each repeated row. The steps are uneven, so that the copies do not line up in columns. */
const stagger = (row: number): number => row * row * 7 + row * 23;

function slide({drift, enter = 0}: Options, time: number): number {
  if (!Number.isFinite(time)) return 0;
  const toGo = Math.max(0, Math.abs(enter) - Math.floor(time / entrancePace));
  return (drift ? Math.trunc(time / drift) : 0) + Math.sign(enter) * toGo;
}

function isHidden({after = 0, blink}: Options, time: number): boolean {
  if (!Number.isFinite(time)) return false;
  return time < after || (blink !== undefined && Math.floor((time - after) / blink) % 4 === 3);
}

function drawRow(canvas: Canvas, layer: Layer, left: number, bottom: number, time: number): void {
  const {sprite, options} = layer;
  const frame = frameAt(sprite, time);
  if (!frame) return;
  const lift = options.bob && Number.isFinite(time) ? Math.floor(time / options.bob) % 2 : 0;
  const rows = Math.ceil(Math.min(options.rows ?? Infinity, frame.mask.length) * layer.afloat);
  const mirrorWidth = options.flip ? sprite.width : undefined;
  const {across} = options;
  const isPattern = across !== undefined;
  const draw = (x: number): void =>
    stamp(canvas, frame, layer.palettes, {left: x, bottom: bottom - lift, rows, mirrorWidth, isPattern});

  if (across === undefined) draw(left);
  else {
    const first = (left % across) - Math.ceil(sprite.width / across) * across;
    for (let x = first; x < canvas.width; x += across) draw(x);
  }
}

/** Draws a sprite and all its copies, which is how a larger window gets more sky and sea. */
function drawLayer(canvas: Canvas, layer: Layer): void {
  const {options, y, time} = layer;
  if (isHidden(options, time)) return;
  const left = layer.x + slide(options, time);
  const step = options.down ?? -(options.up ?? 0);
  const room = step > 0 ? canvas.height - 1 - y : y;
  const copies = step === 0 ? 0 : Math.max(0, Math.floor(room / Math.abs(step)));
  for (let row = 0; row <= copies; row++) {
    const shift = options.across ? stagger(row) : 0;
    drawRow(canvas, layer, left + shift, y + row * step, time + (options.delay ?? 0) + shift * entrancePace);
  }
}

/** The row above the highest that a layer ever reaches. */
const rowAbove = ({sprite, y, options}: Layer): number =>
  y - Math.min(options.rows ?? Infinity, sprite.height) - (options.bob ? 1 : 0);

/** Patterns and reactions hide nothing, or a landmark would flicker as they pass. */
function hides(near: Layer, far: Layer): boolean {
  if (near.options.across || near.options.on) return false;
  const isColumnClear = near.x > far.x + far.sprite.width || far.x > near.x + near.sprite.width;
  return !isColumnClear && near.y > rowAbove(far) && far.y > rowAbove(near);
}

/** Draws from back to front, but leaves out whole any `far` layer that one in front of it would touch. */
export function drawLayers(canvas: Canvas, layers: readonly Layer[]): void {
  const shown: Layer[] = [];
  for (const layer of layers.toReversed()) {
    if (!layer.options.far || !shown.some((near) => hides(near, layer))) shown.push(layer);
  }
  for (const layer of shown.reverse()) drawLayer(canvas, layer);
}
