import type {ReactElement} from 'react';
import stringWidth from 'string-width';
import type {View} from '../../engine/view.ts';
import {noPlate, plate} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import {useAnimation} from '../hooks/use-animation.ts';
import {setLarge} from '../large-letters.ts';
import {boardLines, type Slot, type Spacing, slotsOf, widthOf} from '../slots.ts';
import {LargeWord} from './large-word.tsx';
import {Lines} from './lines.tsx';

const flashLength = 480;

type Piece = readonly [paint: (text: string) => string, text: string];

/** Neighbours in one paint are painted together, as each change of colour costs time on every key. */
function painted(pieces: readonly Piece[]): string {
  let line = '';
  let run = '';
  for (const [place, [paint, text]] of pieces.entries()) {
    run += text;
    if (pieces[place + 1]?.[0] === paint) continue;
    line += paint(run);
    run = '';
  }
  return line;
}

type PlateProps = {readonly slots: readonly Slot[]; readonly blank: string; readonly isFlashing: boolean};

/** The board as text on a brass plate. Letters stand apart where there is room. */
function Plate({slots, blank, isFlashing}: PlateProps): ReactElement {
  const {size} = useToolkit();
  const paints = size.isCompact ? noPlate : plate;
  const width = Math.min(size.columns - 1, 120);
  // A real full stop must not pass for Classic's blank.
  const faceOf = (text: string, kind: Slot['kind']): string =>
    kind === 'letter' && text === blank ? `(${text})` : text;
  const spacingOf = (gap: number): Spacing => ({
    letter: (text, kind) => stringWidth(faceOf(text, kind)) + gap,
    space: 2,
  });
  const spaced = boardLines(slots, spacingOf(1), width);
  const gap = spaced.splitsWord || spaced.lines.length > Math.max(2, size.rows / 6) ? 0 : 1;
  const {lines} = gap ? spaced : boardLines(slots, spacingOf(0), width);
  const widths = lines.map((line) => widthOf(line, spacingOf(gap)));
  const plateWidth = Math.min(size.columns, Math.max(...widths) + 8 - gap);

  function piecesOf({text, kind}: Slot): Piece[] {
    if (kind === 'note') return [[paints.note, text]];
    if (kind === 'space') return [[paints.letter, '  ']];
    const paint =
      kind === 'found' ? paints[isFlashing ? 'flash' : 'found'] : paints[kind === 'blank' ? kind : 'letter'];
    return [
      [paint, faceOf(text, kind)],
      [paints.letter, ' '.repeat(gap)],
    ];
  }

  const rows = lines.map((line, index) => {
    const margins = Math.max(0, plateWidth - (widths[index] ?? 0));
    const margin = (count: number): Piece => [paints.letter, ' '.repeat(count)];
    return painted([
      margin(Math.ceil(margins / 2)),
      ...line.flatMap(piecesOf),
      margin(Math.floor(margins / 2)),
    ]);
  });
  const edge = (block: string): string[] => (size.isCompact ? [] : [paints.edge(block.repeat(plateWidth))]);
  return <Lines lines={[...edge('▄'), ...rows, ...edge('▀')]} width={plateWidth} />;
}

type Props = {readonly view: View; readonly blank: string; readonly justFound: string | null};

/** The word as it stands, as large as the window allows. */
export function Board({view, blank, justFound}: Props): ReactElement {
  const {size, gallery} = useToolkit();
  const isFlashing = useAnimation(view.board, flashLength) < Infinity;
  const slots = slotsOf(view, blank, justFound);
  const setting = setLarge(slots, size, gallery);
  return setting ? (
    <LargeWord setting={setting} isFlashing={isFlashing} />
  ) : (
    <Plate slots={slots} blank={blank} isFlashing={isFlashing} />
  );
}
