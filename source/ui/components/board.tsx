import type {ReactElement} from 'react';
import stringWidth from 'string-width';
import type {View} from '../../engine/view.ts';
import {useToolkit} from '../contexts.ts';
import {useAnimation} from '../hooks/use-animation.ts';
import type {Setting} from '../large-letters.ts';
import {boardLines, type Lines, type Slot} from '../slots.ts';
import type {Tone} from '../theme.ts';
import {Drawing, inked} from './drawing.tsx';
import {LargeWord} from './large-word.tsx';

const flashLength = 480;

type Tones = Readonly<Record<'letter' | 'blank' | 'found' | 'flash' | 'note', Tone>>;

const onPlate: Tones = {
  letter: 'engraved',
  blank: 'engraved',
  found: 'engraved',
  flash: 'cheer',
  note: 'scratched',
};

/** A compact window has no rows for the plate's edges, and without them the blanks would not show on it. */
const offPlate: Tones = {letter: 'strong', blank: 'chosen', found: 'cheer', flash: 'flash', note: 'quiet'};

type Piece = {readonly tone: Tone; readonly text: string};

/** Neighbours in one tone are painted together, as each change of colour costs time on every key. */
function painted(pieces: readonly Piece[]): string {
  let line = '';
  let run = '';
  pieces.forEach(({tone, text}, place) => {
    run += text;
    if (pieces[place + 1]?.tone === tone) return;
    line += inked(tone, run);
    run = '';
  });
  return line;
}

type PlateProps = {readonly slots: readonly Slot[]; readonly blank: string; readonly isFlashing: boolean};

/** The board as text on a brass plate. Letters stand apart where there is room. */
function Plate({slots, blank, isFlashing}: PlateProps): ReactElement {
  const {size} = useToolkit();
  const tones = size.isCompact ? offPlate : onPlate;
  // A real full stop must not pass for Classic's blank.
  const faces = slots.map((slot) =>
    slot.kind === 'letter' && slot.text === blank ? {...slot, text: `(${blank})`} : slot,
  );
  const setWith = (gap: number): Lines & {gap: number} => ({
    gap,
    ...boardLines(
      faces,
      {letter: (text) => stringWidth(text) + gap, space: 2},
      Math.min(size.columns - 1, 120),
    ),
  });
  const spaced = setWith(1);
  const {gap, lines, widths} =
    spaced.splitsWord || spaced.lines.length > Math.max(2, size.rows / 6) ? setWith(0) : spaced;
  const width = Math.min(size.columns, Math.max(...widths) + 8 - gap);
  const brass = (count: number): Piece => ({tone: tones.letter, text: ' '.repeat(count)});

  function piecesOf({text, kind}: Slot): Piece[] {
    if (kind === 'note') return [{tone: tones.note, text}];
    if (kind === 'space') return [brass(2)];
    const tone =
      kind === 'found' && isFlashing ? 'flash' : kind === 'missed' || kind === 'fog' ? 'letter' : kind;
    return [{tone: tones[tone], text}, brass(gap)];
  }

  const rows = lines.map((line, row) => {
    const margin = Math.max(0, width - (widths[row] ?? 0)) / 2;
    return painted([brass(Math.ceil(margin)), ...line.flatMap(piecesOf), brass(margin)]);
  });
  const edge = (block: string): string[] => (size.isCompact ? [] : [inked('brass', block.repeat(width))]);
  return <Drawing lines={[...edge('▄'), ...rows, ...edge('▀')]} width={width} />;
}

type Props = Omit<PlateProps, 'isFlashing'> & {readonly view: View; readonly setting: Setting | null};

/** The word as it stands, as large as the window allows. */
export function Board({view, setting, ...plate}: Props): ReactElement {
  const isFlashing = useAnimation(view.board, flashLength) < Infinity;
  return setting ? (
    <LargeWord setting={setting} isFlashing={isFlashing} />
  ) : (
    <Plate {...plate} isFlashing={isFlashing} />
  );
}
